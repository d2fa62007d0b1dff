import type { Text } from './checksum';
import type { Folder } from './folder';

/** Where one campaign's files are. Sealed files never change, so any sound copy will do. */
export interface Places {
  campaign: Folder;
  backups: Folder;
  /** The campaign's folder within the second folder, and this computer's within that. */
  second: { everyone: Folder; own: Folder } | null;
  /** Sealed files that are still in memory, by name. */
  memory?: ReadonlyMap<string, Text>;
}

const COMPUTER = /^computer-[0-9a-f]+$/;

/** Each computer backs up into a folder of its own. Format 1 had them all in the one around those. */
export async function secondFoldersOf({ second }: Places): Promise<Folder[]> {
  if (!second) return [];
  const computers = (await second.everyone.names()).filter((name) => COMPUTER.test(name));
  const others = computers
    .map((name) => second.everyone.child(name))
    .filter(({ path }) => path !== second.own.path);
  return [second.own, ...others, second.everyone];
}

/** The nearest first. The second folder is not touched unless the others will not do, and may be out of reach. */
export async function* foldersOf(places: Places): AsyncGenerator<Folder> {
  yield places.campaign;
  yield places.backups;
  yield* await secondFoldersOf(places).catch(() => []);
}

export function onThisComputer(places: Places): Places {
  return { ...places, second: null };
}
