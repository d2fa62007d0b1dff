/** With a true minus sign. */
export function figure(n: number): string {
  return n < 0 ? `−${-n}` : String(n);
}

export function signed(n: number): string {
  return n < 0 ? figure(n) : `+${n}`;
}

export function counted(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? '' : 's'}`;
}

export function listOf(names: readonly string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Never rounds a chance to certainty or to nothing. */
export function percent(chance: number): string {
  if (chance < 1e-12) return '0%';
  if (chance > 1 - 1e-12) return '100%';
  if (chance < 0.005) return '<1%';
  return chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

export function gold(amount: number): string {
  return `${Math.round(amount * 100) / 100} gp`;
}

/** For matching what is typed: no case, no accents, and the plain forms of minus and apostrophe. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[−–]/g, '-').replace(/’/g, "'").toLowerCase();
}

export function withCommas(limit: number): string {
  return limit.toLocaleString('en-US');
}
