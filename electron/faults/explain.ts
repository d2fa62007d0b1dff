import { Refusal } from '@vigil/rules/base/refusal';
import { codeOf } from './codes';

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

export function causeOf(error: unknown): string {
  return (
    CAUSES[codeOf(error) ?? ''] ??
    `of an unexpected fault (${error instanceof Error ? error.message : String(error)})`
  );
}

/** Any failure in words for the GM. */
export function explain(error: unknown, doing = 'do that'): string {
  return error instanceof Refusal
    ? error.message
    : `Vigil could not ${doing} because ${causeOf(error)}. Nothing has changed.`;
}
