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
  ETIMEDOUT: 'it does not answer',
  EIO: 'the disk reported a fault',
};

export function causeOf(error: unknown): string {
  // Windows gives this for a file that another program has open, and Vigil has by then written beside it.
  if (codeOf(error) === 'EPERM' && (error as NodeJS.ErrnoException).syscall === 'rename')
    return 'another program, such as a spreadsheet, has the file open, or the file is read-only';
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
