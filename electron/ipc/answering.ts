import { complaint } from '@vigil/rules/base/fields';
import { Refusal, refuse } from '@vigil/rules/base/refusal';
import { REQUESTS, type Attachment, type Method, type Reply } from '@vigil/rules/ipc';
import type { IpcMainInvokeEvent } from 'electron';
import { explain } from '../faults/explain';
import { logFault } from '../faults/fault-log';
import { isFromGm } from '../windows/security';
import { backupHandlers } from './backup-handlers';
import type { Handlers, Parts } from './handlers';
import { libraryHandlers } from './library-handlers';
import { playHandlers } from './play-handlers';
import { sharingHandlers } from './sharing-handlers';

const LONGEST_REQUEST = 20e6;
const UNREADABLE = 'Vigil cannot read that request.';

function read(method: unknown, json: unknown): [Method, unknown] {
  if (typeof method !== 'string' || !Object.hasOwn(REQUESTS, method) || typeof json !== 'string')
    refuse(UNREADABLE);
  if (json.length > LONGEST_REQUEST) refuse('That is more than Vigil takes at once (20 MB).');
  let unchecked: unknown;
  try {
    unchecked = JSON.parse(json);
  } catch {
    refuse(UNREADABLE);
  }
  const params = REQUESTS[method as Method].safeParse(unchecked);
  return params.success ? [method as Method, params.data] : refuse(complaint(params.error));
}

export type Answering = (event: IpcMainInvokeEvent, ...message: unknown[]) => Promise<Reply<unknown>>;

export function answering(parts: Parts): Answering {
  const handlers: Handlers = {
    ...libraryHandlers(parts),
    ...backupHandlers(parts),
    ...playHandlers(parts),
    ...sharingHandlers(parts),
  };
  return async (event, unchecked, json, attachment) => {
    try {
      if (!isFromGm(event, parts.windows.gm?.webContents)) refuse('Only the GM’s window may ask that.');
      const [method, params] = read(unchecked, json);
      const { campaign, bytes } = (attachment ?? {}) as Attachment;
      if (campaign !== undefined && campaign !== parts.campaigns.openId)
        refuse('That was for a campaign which is no longer open.');
      return { ok: true, value: (await handlers[method](params as never, bytes)) ?? null };
    } catch (error) {
      const fault = !(error instanceof Refusal);
      if (fault) await logFault(String(unchecked), error);
      return { ok: false, reason: explain(error), fault };
    }
  };
}
