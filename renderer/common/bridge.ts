import type { Bridge, Enclosed, Method, Params, Replies, Reply } from '@vigil/rules/ipc';
import { notices } from './notices.svelte';

declare global {
  interface Window {
    vigil: Bridge;
  }
}

export function request<M extends Method>(
  method: M,
  params: Params<M>,
  enclosed?: Enclosed,
): Promise<Reply<Replies[M]>> {
  return window.vigil.request(method, JSON.stringify(params), enclosed) as Promise<Reply<Replies[M]>>;
}

/** The same, for callers with nothing to add: a failure is shown to the GM and comes back as undefined. */
export async function ask<M extends Method>(
  method: M,
  params: Params<M>,
  enclosed?: Enclosed,
): Promise<Replies[M] | undefined> {
  const reply = await request(method, params, enclosed);
  if (reply.ok) return reply.value;
  notices.complain(reply.reason);
  return undefined;
}
