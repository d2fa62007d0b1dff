import { DAY_NUMBERS } from '@vigil/rules/calendar/date-system';
import { ownFirst } from './backups';
import { unlessDamaged } from './damage';
import type { Head } from './format';
import { readHead } from './head';
import type { Json } from './migrations';
import type { Places } from './places';
import { applyChanges, isLarge, readLayer, readShelf, shelfName } from './shelves';

/**
 * A lost shelf is no reason to lose the campaign. The newest backup's stands in, or else an empty one, under
 * whichever of its later files can still be read.
 */
export async function standInFor(
  shelf: string,
  head: Head,
  places: Places,
): Promise<{ record: Json; loss: string }> {
  const damaged = `The file of the ${shelfName(shelf)} is damaged`;
  let [record, covered, loss]: [Json, string[], string] = [
    isLarge(shelf) ? {} : { ...DAY_NUMBERS },
    [],
    `${damaged} and has no backup, so what it held is lost.`,
  ];
  for (const { folder, name } of await ownFirst([places.backups]).catch(() => [])) {
    const older = (await readHead(folder, name).catch(() => null))?.head;
    if (older?.format !== head.format || older.lineage.serial > head.lineage.serial) continue;
    const files = older.shelves[shelf] ?? [];
    const found = await readShelf(places, files).catch(unlessDamaged);
    if (!found) continue;
    [record, covered] = [found.record, files];
    loss = `${damaged}, so changes to it since ${new Date(older.savedAt).toLocaleString()} may be lost.`;
    break;
  }
  for (const [i, file] of (head.shelves[shelf] ?? []).entries()) {
    const changes = !covered.includes(file) && (await readLayer(places, file, i).catch(unlessDamaged));
    if (changes && i === 0) record = changes.set;
    else if (changes) applyChanges(record, changes);
  }
  return { record, loss };
}
