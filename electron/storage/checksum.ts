import { hash } from 'node:crypto';

export type Text = string | Buffer;

/** 16 hex digits of SHA-256. It tells damage, and is no defence against forgery. */
export function checksum(text: Text): string {
  return hash('sha256', text).slice(0, 16);
}
