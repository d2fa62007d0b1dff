import { join } from 'node:path';
import { newId } from '@vigil/rules/base/fields';
import pLimit from 'p-limit';
import * as z from 'zod';
import { readJson, writeJson } from './durable-file';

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

/** What belongs to this computer and to no campaign. */
export class Settings {
  private readonly queue = pLimit(1);

  private constructor(
    private readonly path: string,
    public now: Preferences,
  ) {}

  static async open(root: string): Promise<Settings> {
    const path = join(root, 'settings.json');
    return new Settings(
      path,
      settingsSchema.parse({ ...((await readJson(path).catch(() => null)) as object) }),
    );
  }

  set(changes: Partial<Preferences>): Promise<void> {
    this.now = { ...this.now, ...changes };
    return this.queue(() => writeJson(this.path, this.now));
  }

  written(): Promise<void> {
    return this.queue(() => {});
  }
}
