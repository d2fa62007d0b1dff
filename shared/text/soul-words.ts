import type { CreatureEvents } from '../model/events';
import { PATHS } from '../model/paths';

export function soulNews({ path, changes, was }: CreatureEvents['soulRecorded']): string[] {
  const story = path && PATHS[path];
  const items = (changes.checklist ?? []).filter(
    (item) => !was.some(({ text, mark }) => text === item.text && mark === item.mark),
  );
  return [
    changes.path !== undefined && (story?.name ?? 'no path'),
    changes.path !== undefined && was.length > 0 && 'the earlier checklist is dropped',
    changes.rites !== undefined && (changes.rites ? 'buried with proper rites' : 'no rites'),
    changes.graveGoods !== undefined && `grave goods: ${changes.graveGoods || 'none'}`,
    changes.effigies !== undefined && `effigies: ${changes.effigies || 'none'}`,
    changes.figure !== undefined &&
      `${story?.figure?.toLowerCase() ?? 'the name'}: ${changes.figure || 'unknown'}`,
    changes.manner,
    changes.day !== undefined &&
      `${story?.date.toLowerCase() ?? 'the date'} ${changes.day === null ? 'cleared' : 'set'}`,
    changes.notes !== undefined && 'notes changed',
    changes.checklist && changes.checklist.length < was.length && 'an item struck out',
    ...items.map(
      ({ text, mark }) =>
        `${text}: ${mark === null ? 'open' : (story?.checklist[mark ? 'yes' : 'no'] ?? 'marked')}`,
    ),
    changes.ending !== undefined && `the ending: ${changes.ending ?? 'open again'}`,
  ].filter((news) => typeof news === 'string');
}
