import { decodeHTMLStrict } from 'entities/decode';
import * as z from 'zod';
import { refuse } from '../../base/refusal';

/** Both tools' forms sometimes save a number as text. */
const numeric = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() ? Number(value) : value;

export const decimal = z.preprocess(numeric, z.number());
export const integer = z.preprocess(numeric, z.int32());
export const integerOr = (usual: number): z.ZodType<number> =>
  integer.nullish().transform((value) => value ?? usual);
export const flag = z.boolean().nullish().transform(Boolean);
export const label = z.string().transform((name) => decodeHTMLStrict(name).trim());

export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  // The length is checked first and the first bad item ends it, so that a huge list is refused without being read.
  const untilOneFails = (items: unknown[], context: z.RefinementCtx): Item[] => {
    const read: Item[] = [];
    for (const [at, unchecked] of items.entries()) {
      const result = item.safeParse(unchecked);
      if (!result.success) {
        context.addIssue({ code: 'custom', path: [at, ...(result.error.issues[0]?.path ?? [])] });
        return z.NEVER;
      }
      read.push(result.data);
    }
    return read;
  };
  return z
    .array(z.unknown())
    .max(1000)
    .transform(untilOneFails)
    .nullish()
    .transform((items) => items ?? []);
}

/** For what Vigil only counts, to say that it is left out. */
export const howMany = z
  .unknown()
  .optional()
  .transform((items) => (Array.isArray(items) ? items.length : 0));

export function shaped<T>(json: unknown, schema: z.ZodType<T>, tool: string): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.map(String).join('.');
  return refuse(`That ${tool} file has a missing or unreadable “${path}”. Export it again from ${tool}.`);
}
