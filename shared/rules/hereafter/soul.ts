import { refuse } from '../../base/refusal';
import type { Creature } from '../../model/creature-schema';
import { PATHS, type PathId } from '../../model/paths';
import { tell, type Play } from '../../model/play';
import type { Soul } from '../../model/soul-schema';

const NO_PATH = { path: null, figure: '', manner: null, checklist: [], day: null, ending: null };

export function soulOf(creature: Creature): Soul {
  return creature.soul ?? { rites: false, graveGoods: '', effigies: '', notes: '', ...NO_PATH };
}

function setOutOn(path: PathId | null, creature: Creature): Partial<Soul> {
  if (path === null) return NO_PATH;
  const { checklist, manners } = PATHS[path];
  const manner = path === 'hall' ? (manners?.[creature.death?.inBattle ? 0 : 1] ?? null) : null;
  return { ...NO_PATH, path, manner, checklist: checklist.items.map((text) => ({ text, mark: null })) };
}

export function carriesGraveGoods(soul: Soul): boolean {
  return soul.rites && soul.graveGoods.trim() !== '';
}

export function recordSoul(creature: Creature, changes: Partial<Soul>, play: Play): void {
  if (!creature.death) refuse(`${creature.name} is not dead.`);
  const before = soulOf(creature);
  const newPath = changes.path !== undefined && changes.path !== before.path;
  const soul = { ...before, ...(newPath && setOutOn(changes.path ?? null, creature)), ...changes };
  const path = soul.path && PATHS[soul.path];
  if (!path && (changes.figure || changes.checklist?.length || typeof changes.day === 'number'))
    refuse(`${creature.name}’s soul is on no path.`);
  if (soul.ending !== null && !path?.endings.includes(soul.ending)) refuse('That path has no such ending.');
  if (soul.manner !== null && !path?.manners?.includes(soul.manner))
    refuse('That path has no such beginning.');
  if (soul.ending === 'departs' && soul.checklist.some(({ mark }) => mark !== true)) {
    refuse(`${creature.name} cannot depart until every wrong is righted.`);
  }
  const was = before.checklist.map((item) => ({ ...item }));
  creature.soul = soul;
  tell(play, creature, 'soulRecorded', { path: soul.path, changes, was });
}
