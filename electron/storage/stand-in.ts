import { refuse } from '@vigil/rules/base/refusal';
import { ownFirst } from './backups';
import { unlessDamaged } from './damage';
import type { Head } from './format';
import { readHead } from './head';
import type { Json } from './migrations';
import type { Places } from './places';
import { applyChanges, emptyShelf, filesOfShelf, readLayer, readShelf, shelfName } from './shelves';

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
  await places.second?.own
    .make()
    .catch(() =>
      refuse(
        `${damaged}, and the second folder, which may have a sound copy, is out of reach. Plug its drive in and try again. To go on without it, click Stop under Backups…`,
      ),
    );
  let [record, covered, loss]: [Json, string[], string] = [
    emptyShelf(shelf),
    [],
    `${damaged} and has no backup, so what it held is lost.`,
  ];
  for (const { folder, name } of await ownFirst([places.backups]).catch(() => [])) {
    const older = (await readHead(folder, name).catch(() => null))?.head;
    if (older?.format !== head.format || older.lineage.serial > head.lineage.serial) continue;
    const files = older.shelves[shelf] ?? [];
    const found = await readShelf(places, older, shelf).catch(unlessDamaged);
    if (!found) continue;
    [record, covered] = [found.record, files];
    loss = `${damaged}, so changes to it since ${new Date(older.savedAt).toLocaleString()} may be lost.`;
    break;
  }
  for (const [i, sealed] of filesOfShelf(head, shelf).entries()) {
    const changes =
      !covered.includes(sealed.file) && (await readLayer(places, sealed, i).catch(unlessDamaged));
    if (changes && i === 0) record = changes.set;
    else if (changes) applyChanges(record, changes);
  }
  return { record, loss };
}
