import { isBlank } from './cell';

export interface Power {
  heading: string;
  text: string;
  /** The GM made its column Special, so its heading may say more than that. */
  chosen?: boolean;
}

type PowerSort = 'attack' | 'defence' | 'resistance';

/** Words that mean nothing without their column's heading. */
const UNCLEAR = /^(?:\d+ ?%?|yes|true|special|see below|standard)$/i;
const NO_POWER = /^(?:standard|normal|nil|none|no|false|0 ?%?)\.?$/i;

export function powerSortOf(heading: string): PowerSort {
  const letters = heading.toLowerCase().replace(/[([].*|[^a-z]/gs, '');
  if (/^mr$|^magic(?:al)?res/.test(letters)) return 'resistance';
  return /^sd$|defen[cs]|immun|resist|vulnerab|weakness/.test(letters) && !letters.includes('attack')
    ? 'defence'
    : 'attack';
}

export function underHeading({ heading, text, chosen }: Power): string {
  return heading && (chosen || UNCLEAR.test(text)) ? `${heading}: ${text}` : text;
}

/** A fight looks for what a hit carries only as far as the word `defences:`, so the attacks come first. */
export function specialOf(powers: Power[]): string {
  const [only, second] = powers;
  if (only && !second && !only.chosen && /^specials?$/i.test(only.heading)) return only.text;
  const real = powers.filter((power) => !isBlank(power) && !NO_POWER.test(power.text.normalize('NFKC')));
  const joined = (sort: PowerSort, words: (power: Power) => string): string =>
    [...new Set(real.filter(({ heading }) => powerSortOf(heading) === sort).map(words))].join('; ');

  const attacks = joined('attack', underHeading);
  const defences = joined('defence', (power) =>
    /^sd$|defen[cs]/i.test(power.heading) ? power.text : underHeading({ ...power, chosen: true }),
  );
  const resistance = joined('resistance', ({ text }) => `magic resistance ${text.replace(/^\d+$/, '$&%')}`);
  const guards = [defences, resistance].filter(Boolean).join('; ');
  const hasWords = !/^(?:magic resistance [^a-z]+)?$/i.test(guards);
  return [attacks, hasWords ? `defences: ${guards}` : guards].filter(Boolean).join('; ');
}
