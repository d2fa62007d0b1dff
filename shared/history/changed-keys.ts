import { dequal } from 'dequal';

/** The keys, of either, under which the two differ. */
export function changedKeys<T extends object>(was: T, now: T): (keyof T & string)[] {
  const keys = [...new Set([...Object.keys(was), ...Object.keys(now)])] as (keyof T & string)[];
  return keys.filter((key) => !dequal(was[key], now[key]));
}
