import { counted, listOf, withCommas } from '@vigil/rules/base/phrases';
import { checked, parsed, unlessDamaged } from './damage';
import { EMPTY_INDEX, indexSchema, type Head, type History, type Index } from './format';
import type { Places } from './places';
import { readSealed, type SealedFile } from './sealed';
import { shelfName } from './shelves';

export interface Part extends SealedFile {
  /** For telling the GM what is lost with it. */
  holds: string;
  /** Nothing is lost with it, since it can be made again from the others. */
  rebuildable?: boolean;
}

export function readIndex(places: Places, head: Head): Promise<Index | undefined> {
  return readSealed(places, { file: head.index }, (text) => checked(indexSchema, parsed(text))).catch(
    unlessDamaged,
  );
}

/** The files without which the present state cannot be put together. */
export function shelfParts(head: Head): Part[] {
  return Object.entries(head.shelves).flatMap(([shelf, files]) =>
    files.map((file) => ({ file, holds: `the ${shelfName(shelf)}` })),
  );
}

export function historyParts({ upgrades, index: { segments } }: Pick<History, 'upgrades' | 'index'>): Part[] {
  return [
    ...upgrades.map(({ file, next }) => ({
      file,
      holds: `what undo needs for the log before entry ${withCommas(next)}`,
    })),
    ...segments.map(({ file, sum, first, last }) => ({
      file,
      sum,
      holds: `entries ${withCommas(first)} to ${withCommas(last)} of the log`,
    })),
  ];
}

/** Every sealed file that a head names, itself or through its index. */
export function partsOf(head: Head, index: Index | undefined): Part[] {
  return [
    { file: head.index, holds: 'the index of the log', rebuildable: true },
    ...shelfParts(head),
    ...historyParts({ upgrades: head.upgrades, index: index ?? EMPTY_INDEX }),
  ];
}

export function listOfParts(parts: Part[]): string {
  const all = [...new Set(parts.map(({ holds }) => holds))];
  return listOf(all.length > 4 ? [...all.slice(0, 3), counted(all.length - 3, 'more part')] : all);
}
