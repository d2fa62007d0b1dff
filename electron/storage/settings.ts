import { newId } from '@vigil/rules/base/fields';
import pLimit from 'p-limit';
import * as z from 'zod';
import { parsed } from './damage';
import { Folder } from './folder';

const bounds = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() });
export type Bounds = z.infer<typeof bounds>;

/** Each falls back alone, since no preference is worth failing to start for. */
const settingsSchema = z.object({
  lastCampaign: newId.nullable().catch(null),
  secondFolder: z.string().nullable().catch(null),
  theme: z.enum(['system', 'dark', 'light']).catch('system'),
  zoom: z.number().min(-4).max(6).catch(0),
  gmWindow: bounds.nullable().catch(null),
  playerWindow: bounds.nullable().catch(null),
});
export type Preferences = z.infer<typeof settingsSchema>;

const [FILE, SPARE] = ['settings.json', 'settings.spare.json'];

/** What belongs to this computer and to no campaign. It is kept twice, since it alone knows the second folder. */
export class Settings {
  private readonly queue = pLimit(1);

  private constructor(
    private readonly folder: Folder,
    public now: Preferences,
    /** There were settings, and neither copy could be read. */
    readonly lost: boolean,
  ) {}

  static async open(root: string): Promise<Settings> {
    const folder = new Folder(root);
    const read = async (name: string): Promise<Preferences> =>
      settingsSchema.parse(parsed(await folder.read(name)));
    const found = await read(FILE)
      .catch(() => read(SPARE))
      .catch(() => null);
    const lost =
      !found && (await folder.names().catch(() => [FILE])).some((name) => name === FILE || name === SPARE);
    return new Settings(folder, found ?? settingsSchema.parse({}), lost);
  }

  set(changes: Partial<Preferences>): Promise<void> {
    this.now = { ...this.now, ...changes };
    return this.queue(async () => {
      for (const name of [FILE, SPARE]) await this.folder.write(name, JSON.stringify(this.now));
    });
  }

  written(): Promise<void> {
    return this.queue(() => {});
  }
}
