import type { Attachment, Bridge, Method, Params, Replies, Reply } from '@vigil/rules/ipc';
import { notices } from '../ui/notices.svelte';

declare global {
  interface Window {
    vigil: Bridge;
  }
}

export function request<M extends Method>(
  method: M,
  params: Params<M>,
  attachment?: Attachment,
): Promise<Reply<Replies[M]>> {
  return window.vigil.request(method, JSON.stringify(params), attachment) as Promise<Reply<Replies[M]>>;
}

/** The same, for callers with nothing to add: a failure is shown to the GM and comes back as undefined. */
export async function ask<M extends Method>(
  method: M,
  params: Params<M>,
  attachment?: Attachment,
): Promise<Replies[M] | undefined> {
  const reply = await request(method, params, attachment);
  if (reply.ok) return reply.value;
  notices.complain(reply.reason);
  return undefined;
}
