import { Refusal } from '@vigil/rules/campaign/refusal';
import { codeOf } from './storage/durable-file';

const READ_ONLY = 'the folder is read-only, or Vigil is not allowed into it';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: READ_ONLY,
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EBUSY: 'another program is holding the file',
  ENOENT: 'a file or folder that it needs is not there',
  EIO: 'the disk reported a fault',
};

/** Any failure in words for the GM. */
export function explain(error: unknown, doing = 'do that'): string {
  if (error instanceof Refusal) return error.message;
  const cause =
    CAUSES[codeOf(error) ?? ''] ??
    `of an unexpected fault (${error instanceof Error ? error.message : String(error)})`;
  return `Vigil could not ${doing} because ${cause}. Nothing has changed.`;
}
