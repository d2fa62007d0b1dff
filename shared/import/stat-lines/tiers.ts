// Figures that vary with Hit Dice: “8 Hit Dice: 13, 12 Hit Dice: 9”, or “13 (7-8 HD), 11 (9-10 HD)”.

const DICE = '(?<![\\d,])(\\d\\d?)(?:\\+\\d)?(?:(?:-| to | or )(\\d\\d?)(?:\\+\\d)?)?(\\+)?';
const HIT_DICE = new RegExp(`(?:${DICE} )?\\b(?:hit dice|hit die|HD)(?=[:\\t*]| +\\d)`, 'gi');
const BEFORE_VALUE = new RegExp(`${DICE} ?HD ?[:=] ?`, 'gi');
const AFTER_VALUE = new RegExp(` ?\\(${DICE} ?(?:HD|hit di[ce]e?)\\)`, 'gi');
const OPENS_LINE = new RegExp(`^${DICE} ?(?:HD|hp) ?[:=]`, 'i');
const VARYING = /^[:*_\s|]{1,40}((?:\d\d?(?:\+\d)?(?:-|,? or |, | to )){1,9}\d\d?)/;
const OPENS_VALUE = /(?:\n|\b(?:thac[0o]|xp|value|morale|ml|damage|dmg|attacks?))[:*_| \t]{0,30}$/i;
const ANOTHER_TIER = /^: ?[\d,]{1,7}[,;\n] ?\d\d?(?:-\d\d?)? (?:hit dice|HD):/i;
const LONGEST_BLOCK = 2000;
const LONGEST_TIER = 40;

/** A value by Hit Dice in a stat line, once its tiers are closed up. */
export const TIERED = '(?:[,;]?\\s?\\d[-+\\d]{0,6}HD: ?\\d{1,6}(?:,\\d{3})?){1,20}';

/** Under Hit Dice that vary, “12 Hit Dice:” is part of a value. As “12HD:” it cannot be taken for a label. */
export function withTiersClosedUp(text: string): string {
  let [least, most, labelEnd, tierEnd] = [0, 0, -Infinity, -Infinity];
  return text.replace(HIT_DICE, (found: string, low: string | undefined, _high, _more, at: number) => {
    const end = at + found.length;
    const ahead = text.slice(end, end + 100);
    const opens = (): boolean =>
      OPENS_VALUE.test(text.slice(Math.max(0, at - 40), at)) &&
      ((Number(low) >= least && Number(low) <= most) || ANOTHER_TIER.test(ahead));
    const follows = (): boolean =>
      at - tierEnd < LONGEST_TIER && !/\b(?:class|AC)\b/i.test(text.slice(tierEnd, at));
    if (low && ahead.startsWith(':') && at - labelEnd < LONGEST_BLOCK && (follows() || opens())) {
      tierEnd = end;
      return found.replace(/ (?:hit \w+|HD)$/i, 'HD');
    }
    // Such as the “(8 HD)” after a THAC0.
    if (low && !ahead.startsWith(':') && !/^\s{1,40}\d/.test(ahead)) return found;
    const figures = (VARYING.exec(ahead)?.[1] ?? '').match(/(?<![+\d])\d+/g)?.map(Number) ?? [];
    [least, most, labelEnd, tierEnd] = [Math.min(...figures), Math.max(...figures), end, -Infinity];
    return found;
  });
}

export function opensWithTier(line: string): boolean {
  return OPENS_LINE.test(line);
}

/** Null unless the value is given by Hit Dice, and for these. */
export function valueAt(hitDice: number, printed: string): string | null {
  const covers = ([, low, high = low, more]: RegExpExecArray): boolean =>
    hitDice >= Number(low) && (more !== undefined || hitDice <= Number(high));
  const endOf = (tier: RegExpExecArray | undefined): number => (tier ? tier.index + tier[0].length : 0);
  const before = [...printed.matchAll(BEFORE_VALUE)];
  const tiers = before.length > 0 ? before : [...printed.matchAll(AFTER_VALUE)];
  const at = tiers.findIndex(covers);
  if (at < 0) return null;
  const value =
    tiers === before
      ? printed.slice(endOf(tiers[at]), tiers[at + 1]?.index)
      : printed.slice(endOf(tiers[at - 1]), tiers[at]?.index);
  return value.replace(/^[,;/ ]{1,3}(?:or )?|[,;/ ]{1,3}$/g, '') || null;
}
