import * as z from 'zod';
import { day, list, name, text } from '../base/fields';
import { LIMITS } from '../base/limits';
import { PATH_IDS } from './paths';

/** Every path is this one record, filled in from its row of the table. */
export const soulSchema = z.strictObject({
  rites: z.boolean(),
  graveGoods: text('The grave goods', LIMITS.note),
  effigies: text('The effigies', LIMITS.note),
  path: z.enum(PATH_IDS).nullable(),
  figure: text('The name'),
  manner: text('The manner').nullable(),
  checklist: list('items', z.strictObject({ text: name('An item'), mark: z.boolean().nullable() }), 100),
  day: day.nullable(),
  notes: text('The notes', LIMITS.note),
  ending: text('The ending').nullable(),
});
export type Soul = z.infer<typeof soulSchema>;
