import { counted, listOf, withCommas } from '@vigil/rules/base/phrases';
import { checked, parsed, unlessDamaged } from './damage';
import { EMPTY_INDEX, indexSchema, type Head, type History, type Index, type Segment } from './format';
import { entriesIn } from './logs';
import type { Places } from './places';
import { readSealed, type SealedFile } from './sealed';
import { filesOfShelf, shelfName } from './shelves';

export interface Part extends SealedFile {
  /** For telling the GM what is lost with it. */
  holds: string;
  /** Nothing is lost with it, since it can be made again from the others. */
  rebuildable?: boolean;
}

const decodeIndex = (text: string): Index => checked(indexSchema, parsed(text));

export function readIndex(places: Places, head: Head): Promise<Index | undefined> {
  return readSealed(places, { file: head.index }, decodeIndex).catch(unlessDamaged);
}

export function logPart(segment: Segment): Part {
  const { file, sum, first, last } = segment;
  return {
    file,
    sum,
    judge: (text) => entriesIn(segment, text),
    holds: `entries ${withCommas(first)} to ${withCommas(last)} of the log`,
  };
}

/** The files without which the present state cannot be put together. */
function shelfParts(head: Head): Part[] {
  return Object.keys(head.shelves).flatMap((shelf) =>
    filesOfShelf(head, shelf).map((sealed) => ({ ...sealed, holds: `the ${shelfName(shelf)}` })),
  );
}

export function historyParts({ upgrades, index: { segments } }: Pick<History, 'upgrades' | 'index'>): Part[] {
  return [
    ...upgrades.map(({ file, next }) => ({
      file,
      holds: `what undo needs for the log before entry ${withCommas(next)}`,
    })),
    ...segments.map(logPart),
  ];
}

/** Every sealed file that a head names, itself or through its index. */
export function partsOf(head: Head, index: Index | undefined): Part[] {
  return [
    { file: head.index, judge: decodeIndex, holds: 'the index of the log', rebuildable: true },
    ...shelfParts(head),
    ...historyParts({ upgrades: head.upgrades, index: index ?? EMPTY_INDEX }),
  ];
}

export function listOfParts(parts: Part[]): string {
  const all = [...new Set(parts.map(({ holds }) => holds))];
  return listOf(all.length > 4 ? [...all.slice(0, 3), counted(all.length - 3, 'more part')] : all);
}
