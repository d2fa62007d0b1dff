import pLimit from 'p-limit';
import * as z from 'zod';
import type { Folder } from '../storage/folder';
import type { Places } from '../storage/places';

const FILE = 'checks.json';

const findingSchema = z.object({
  /** The folder that was checked, so that a new second folder does not inherit the old one's. */
  path: z.string(),
  wholeAt: z.int().nullable(),
  mended: z.int(),
  problem: z.string().nullable(),
  /** The files whose loss the GM has been told of. */
  lost: z.array(z.string()),
  backups: z.array(z.string()),
});
type Finding = z.infer<typeof findingSchema>;

/** What the last check of each folder found. It is kept beside the campaign's backups, and losing it costs only the dates. */
export class Findings {
  private readonly queue = pLimit(1);
  private readonly known = new Map<string, Promise<Finding[]>>();

  private allOf({ backups }: Places): Promise<Finding[]> {
    const all =
      this.known.get(backups.path) ??
      backups
        .read(FILE)
        .then((text) => z.array(findingSchema).parse(JSON.parse(text)))
        .catch(() => []);
    this.known.set(backups.path, all);
    return all;
  }

  async of(places: Places, { path }: Folder): Promise<Finding> {
    return (
      (await this.allOf(places)).find((finding) => finding.path === path) ?? {
        path,
        wholeAt: null,
        mended: 0,
        problem: null,
        lost: [],
        backups: [],
      }
    );
  }

  async lost(places: Places): Promise<Set<string>> {
    return new Set((await this.allOf(places)).flatMap(({ lost }) => lost));
  }

  record(places: Places, folder: Folder, change: Partial<Finding>): Promise<void> {
    return this.queue(async () => {
      const before = await this.of(places, folder);
      const all = [
        ...(await this.allOf(places)).filter(({ path }) => path !== folder.path),
        { ...before, ...change },
      ];
      this.known.set(places.backups.path, Promise.resolve(all));
      await places.backups.write(FILE, JSON.stringify(all)).catch(() => {});
    });
  }
}
