import * as z from 'zod';
import { day, id, text } from '../base/fields';
import { commandSchema } from '../commands/commands';

const entryNumber = z.int().min(0);

export const correctionSchema = z.strictObject({
  change: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('replace'), at: entryNumber, command: commandSchema }),
    z.strictObject({ kind: z.literal('insert'), at: entryNumber, command: commandSchema }),
    z.strictObject({ kind: z.literal('strike'), at: entryNumber }),
    z.strictObject({ kind: z.literal('dice'), at: entryNumber }),
    /** Puts a command before the time that ended that day: at its dawn, in the middle of a long advance. */
    z.strictObject({ kind: z.literal('day'), day, command: commandSchema }),
  ]),
  /** What is done for anyone whom the change leaves bleeding as a day ends. Binding, unless this says otherwise. */
  leaveUnaided: z.boolean().optional(),
  /** Faces that the GM sets, by `dieId`. */
  faces: z.record(z.string().max(200), z.int({ error: 'A die shows a whole number.' })),
});
export type Correction = z.infer<typeof correctionSchema>;

export const querySchema = z.strictObject({
  /** Only entries older than this one. */
  before: entryNumber.optional(),
  text: text('A search', 200).optional(),
  who: z.strictObject({ id, name: text('The name') }).optional(),
  /** Only the entries in which fights began; or the whole of the fight that began in this one. */
  fight: z.union([z.literal('beginnings'), entryNumber]).optional(),
  from: day.optional(),
  to: day.optional(),
});
export type Query = z.infer<typeof querySchema>;
