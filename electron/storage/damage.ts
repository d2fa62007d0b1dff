import { Refusal } from '@vigil/rules/base/refusal';
import type * as z from 'zod';

/** A file's own bad condition. Its message is words to follow the file's name, such as "is missing". */
export class Damaged extends Error {}

export class FromTheFuture extends Refusal {
  constructor() {
    super(
      'This campaign was saved by a newer version of Vigil. It has been left untouched: update Vigil to open it.',
    );
  }
}

/** For a `catch`. A disk that cannot be read just now is a fault, and passes through. */
export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Damaged)) throw error;
}

export function checked<T>(schema: z.ZodType<T>, content: unknown): T {
  const { success, data, error } = schema.safeParse(content);
  if (success) return data;
  const [issue] = error.issues;
  const explained = issue?.code === 'custom' && issue.path.length === 0 && issue.message.startsWith('It');
  throw new Damaged(
    explained ? `contradicts itself. ${issue.message.slice(0, -1)}` : 'is of the wrong shape',
  );
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Damaged('is empty, cut short or garbled');
  }
}
