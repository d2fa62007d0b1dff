import * as z from 'zod';
import { LIMITS } from './limits';

/** The hyphen keeps an id from ever being the name of an inherited property, such as `constructor`. */
export const id = z.string().regex(/^[a-z0-9]{1,24}(-[a-z0-9]{1,24}){1,4}$/, 'That is not an id.');
export type Id = string;

/** For something new. It leaves room for the ids made from it, such as those of a band's monsters. */
export const newId = z.string().regex(/^[a-z0-9]{1,24}-[a-z0-9]{1,24}$/, 'That is not a new id.');

export function whole(label: string, min: number, max: number): z.ZodInt {
  const error = `${label} must be a whole number from ${min} to ${max}.`.replace(/ -(?=\d)/g, ' −');
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export function text(label: string, max: number = LIMITS.name): z.ZodString {
  return z
    .string({ error: `${label} must be text.` })
    .max(max, { error: `${label} can be ${max} characters at most.` });
}

export function name(label: string): z.ZodString {
  return text(label)
    .trim()
    .min(1, { error: `${label} cannot be empty.` });
}

export function list<T extends z.ZodType>(label: string, item: T, max: number): z.ZodArray<T> {
  return z.array(item).max(max, { error: `There can be ${max} ${label} at most.` });
}

export const day = whole('The day', -LIMITS.day, LIMITS.day);

/** A schema's complaint as a sentence. Our own messages name their field; zod's need the path. */
export function complaint(error: z.ZodError): string {
  const [issue] = error.issues;
  if (!issue || issue.message.endsWith('.')) return issue?.message ?? 'Vigil cannot read that.';
  const where = issue.path.map(String).join('.');
  return `Vigil cannot read that (${where && `${where}: `}${issue.message}).`.slice(0, 300);
}
