import { capitalised } from '../../base/phrases';

const SINGULARS: [RegExp, string][] = [
  [/(?<!o)(m)en$/i, '$1an'],
  [/(wom)en$/i, '$1an'],
  [/(g)eese$/i, '$1oose'],
  [/\b([ml])ice$/i, '$1ouse'],
  [/\b(ox)en$|(child)ren$/i, '$1$2'],
  [/(wi|kni)ves$/i, '$1fe'],
  [/(wol|el|dwar|thie|[ch]al)ves$/i, '$1f'],
  [/(cyclop)(?:es|ses)$/i, '$1s'],
  [/(octop|cact|fung|[cn]cub|potam|pegas|walr|homuncul|coloss|\bmag)(?:i|uses)$/i, '$1us'],
  [/(mantis|rhinoceros|hero|mosquito|dingo|buffalo)es$/i, '$1'],
  [/(medusa|larva|lamia|chima?era)e$/i, '$1'],
  [/(yeti|efreeti|djinni|\boni|\bemu|\bgnu)s$/i, '$1'],
  [/(zomb|pix|nix|brown|gen|kelp|selk|faer|valkyr)ies$/i, '$1ie'],
  [/ies$/i, 'y'],
  [/(ss|ch|sh|[^a]x)es$/i, '$1'],
  [/(?<![sui]|cyclop|rhinocero|chao)s$/i, ''],
];

/** What follows the noun, as in “men-at-arms” and “goblins on wolves”. */
const AFTER_NOUN =
  /[- ](?:of|at|with|in|on|from|under|near|behind|riding|carrying|wielding|wearing|(?:armed|mounted|led) \w+)[- ]|,| ?[([]|$/i;

function singular(name: string): string {
  const cut = name.search(AFTER_NOUN);
  const plural = name.slice(0, cut);
  const [ending, replacement] = SINGULARS.find(([pattern]) => pattern.test(plural)) ?? [/$/, ''];
  const one = plural.replace(ending, replacement);
  return (plural === plural.toUpperCase() ? one.toUpperCase() : one) + name.slice(cut);
}

export function isPlural(name: string): boolean {
  return singular(name) !== name;
}

/** A fight numbers its monsters, as in "Gnoll 3", so it wants the name of one. */
export function nameOfOne(name: string, several: boolean): string {
  return capitalised(several ? singular(name) : name);
}
