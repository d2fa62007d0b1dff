import { dequal } from 'dequal';
import { capitalised, folded, signed } from '../base/phrases';
import { refuse, unlessRefused } from '../base/refusal';
import type { CommandOf } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import type { ConditionTerms } from '../model/condition-schema';
import { sameName } from '../model/conditions';
import { creatureOf } from '../model/roster';
import { CASTING_TIMES } from '../model/spells';
import { formatSpan } from '../model/time';
import { casterLevelOf } from '../rules/character/spellcasting';
import { doerOf } from '../rules/combat/bands';
import {
  AFFLICTIONS,
  eachRound,
  POISON_CLASSES,
  poisonOf,
  REGENERATION,
  SPELLS,
} from '../rules/conditions/catalogue';
import { termsWords } from '../text/condition-words';
import { theOnly } from './names';
import { LENGTH, LENGTH_IN_WORDS, nameTyped, pattern, spanTyped, type Verb } from './verb';

type Words = Record<string, ConditionTerms>;

const BUILT_IN: Words = { ...SPELLS, ...AFFLICTIONS, ...REGENERATION };

/** The words that are verbs before they are anyone's name. */
const FIRST_WORDS: Words = {
  haste: SPELLS.haste,
  slow: SPELLS.slow,
  bless: SPELLS.bless,
  held: SPELLS.held,
  hold: SPELLS.held,
  poison: AFFLICTIONS.poisoned,
  poisoned: AFFLICTIONS.poisoned,
  regen: REGENERATION.regeneration,
  regeneration: REGENERATION.regeneration,
};

const OTHER_WORDS: Words = {
  'hold person': SPELLS.held,
  rotting: AFFLICTIONS.rot,
  'regen ring': REGENERATION['ring of regeneration'],
  ...Object.fromEntries(
    POISON_CLASSES.flatMap((letter) =>
      ['venom', 'poison', 'poison class'].map((word) => [`${word} ${letter}`, poisonOf(letter)]),
    ),
  ),
};

const TERMS = String.raw`(?: (?:level|lvl) ?(\d+))?(?: (?:for )?(${LENGTH}))?(?: ([+-]\d+))?((?: onset (?:${LENGTH})| failed| saved| save ?[+-]\d+){0,3})`;

/** What the GM may say besides the condition's name. `hp` is for each round, and `modifier` is for the save. */
export type Typed = Partial<Record<'level' | 'length' | 'hp' | 'onset' | 'verdict' | 'modifier', string>>;

function typedIn([level, length, hp, rest = '']: (string | undefined)[]): Typed {
  const part = (source: string): string | undefined => new RegExp(` ${source}(?= |$)`, 'i').exec(rest)?.[1];
  return {
    level,
    length,
    hp,
    onset: part(`onset (${LENGTH})`),
    verdict: part('(failed|saved)'),
    modifier: part(String.raw`save ?([+-]\d+)`),
  };
}

export function afflicting(
  base: ConditionTerms,
  { level, length, hp, onset, verdict, modifier }: Typed,
  who: string[],
): CommandOf<'afflict'> {
  if (hp && !/^[+-]?\d+$/.test(hp)) refuse('Hit points a round are a whole number, such as −2 or +1.');
  const { lasts, every, ...rest } = base;
  const terms: ConditionTerms = rest;
  if (level && !(length ? spanTyped(length) : lasts)?.perLevel && !lasts?.perLevel)
    refuse(`${base.name} does not go by the caster’s level.`);
  if (level) terms.level = Number(level);
  // A length of 0 is until it is ended.
  if (length ? !/^0+r?$/i.test(length) : lasts) terms.lasts = length ? spanTyped(length) : lasts;
  if (hp ? Number(hp) !== 0 : every)
    terms.every = hp ? eachRound(Number(hp), every?.toll.leavesBurns) : every;
  if (onset) terms.onset = spanTyped(onset);
  if ((verdict || modifier) && !base.save)
    refuse(`${base.name} allows no save here. Give it only to those who failed.`);
  if (modifier && base.save) terms.save = { ...base.save, modifier: base.save.modifier + Number(modifier) };
  return {
    type: 'afflict',
    who,
    terms,
    ...(verdict && { verdict: /failed/i.test(verdict) ? 'failed' : 'saved' }),
  };
}

/** An apostrophe and its s may be left out: "ghoul touch". */
const spelt = (name: string): string => folded(name).replace(/'s\b/g, '').replace(/\s+/g, ' ');
const escaped = (word: string): string =>
  word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/['’]s\b/g, "(?:['’]?s)?");

function conditionVerb(words: Words, forms: Verb['forms']): Verb {
  const known = new Map(Object.entries(words).map(([word, terms]) => [spelt(word), terms]));
  const spellings = Object.keys(words).flatMap((word) => [word, folded(word)]);
  return {
    forms,
    pattern: pattern(
      `(${spellings
        .sort((a, b) => b.length - a.length)
        .map(escaped)
        .join('|')})${TERMS}`,
    ),
    command([, word = '', ...terms], { who, state }) {
      // One of the GM's own takes the place of a built-in one of its name.
      const own = Object.values(state.ownConditions).find(({ name }) => spelt(name) === spelt(word));
      const base =
        own ??
        known.get(spelt(word)) ??
        known.get(spelt(word).replace(/s /, ' ')) ??
        refuse(`No condition is called “${word}”.`);
      return afflicting(base, typedIn(terms), who);
    },
  };
}

const formsOf = (words: Words): Verb['forms'] =>
  Object.entries(words).map(([word, terms]) => [word, capitalised(termsWords(terms) || terms.name)]);
const named = (all: ConditionTerms[]): Words => Object.fromEntries(all.map((terms) => [terms.name, terms]));

const plainEffect = (name: string): ConditionTerms => ({
  name,
  kind: /^light$/i.test(name) ? 'light' : 'effect',
});

export const EFFECT_VERBS: Verb[] = [
  conditionVerb(FIRST_WORDS, []),
  {
    forms: [['effect burning 3 -2', 'An effect of your own: name, length, hp a round']],
    pattern: pattern(
      String.raw`effect (.+?)(?: (?:for )?(${LENGTH_IN_WORDS}))?(?: ([+-]\d+))?(?: onset (${LENGTH}))?`,
    ),
    command: ([, name = '', length, hp, onset], { who }) =>
      afflicting(plainEffect(nameTyped(name)), { length, hp, onset }, who),
  },
  {
    forms: [['end haste', 'End a condition']],
    pattern: pattern('end (.+)'),
    command([, typed = ''], { who, state }) {
      const names = new Set(who.flatMap((id) => creatureOf(state, id).conditions.map(({ name }) => name)));
      const meant = BUILT_IN[typed.toLowerCase()]?.name ?? '';
      const name = theOnly(typed, [...names], (one) => one) ?? (names.has(meant) ? meant : undefined);
      return { type: 'endEffect', who, name: name ?? refuse(`Nothing called “${typed}” is running there.`) };
    },
  },
];

const TIMED: Words = Object.fromEntries(
  CASTING_TIMES.flatMap(({ name, lasts }) =>
    lasts ? [[name, { ...plainEffect(capitalised(name)), lasts }]] : [],
  ),
);

/** A spell of which Vigil knows only the length. That goes by the level of whoever has declared it. */
function timedSpellVerb(): Verb {
  const verb = conditionVerb(TIMED, []);
  return {
    ...verb,
    command(parts, aim) {
      const command = verb.command(parts, aim);
      if (command.type !== 'afflict' || !command.terms.lasts?.perLevel || command.terms.level) return command;
      const { state } = aim;
      const band = Object.values(state.fight?.bands ?? {}).find(
        ({ action }) => action?.kind === 'spell' && sameName(action, command.terms),
      );
      const level = band
        ? casterLevelOf(doerOf(state, band))
        : refuse(`Add the caster’s level: “${parts[1]} level 5”.`);
      return { ...command, terms: { ...command.terms, level } };
    },
  };
}

const BUILT_IN_VERBS: Verb[] = [
  conditionVerb({ ...named(Object.values(BUILT_IN).toReversed()), ...BUILT_IN, ...OTHER_WORDS }, [
    ['venom b', 'A poison of class A to P; add “failed”, “saved” or “save -2”'],
    ...formsOf(BUILT_IN),
  ]),
  timedSpellVerb(),
  {
    forms: [],
    pattern: pattern(`(venom|${Object.keys({ ...FIRST_WORDS, ...BUILT_IN }).join('|')})(?: (.+))?`),
    command: ([, word = '', rest]) =>
      refuse(
        /venom/i.test(word)
          ? 'Name a class of poison from A to P: “venom b”.'
          : `“${rest}” is no length. After “${word}” type one such as 5, 1d6+2 or 3 turns, or “level 7”.`,
      ),
  },
];

const ownVerbs = new WeakMap<object, Verb[]>();

export function conditionVerbs({ ownConditions }: Pick<Campaign, 'ownConditions'>): Verb[] {
  const own = named(Object.values(ownConditions));
  const verbs = ownVerbs.get(ownConditions) ?? [
    ...(Object.keys(own).length > 0 ? [conditionVerb(own, formsOf(own))] : []),
    ...BUILT_IN_VERBS,
  ];
  ownVerbs.set(ownConditions, verbs);
  return verbs;
}

function differences(base: ConditionTerms, { level, lasts, every, onset, save }: ConditionTerms): Typed {
  const { damage, heals } = every?.toll ?? {};
  const modifier = (save?.modifier ?? 0) - (base.save?.modifier ?? 0);
  return {
    level: level && level !== base.level ? `${level}` : undefined,
    length: dequal(lasts, base.lasts) ? undefined : lasts ? formatSpan(lasts) : '0',
    hp: dequal(every, base.every) ? undefined : damage ? `-${damage.bonus}` : `+${heals?.bonus ?? 0}`,
    onset: onset && !dequal(onset, base.onset) ? formatSpan(onset) : undefined,
    modifier: modifier === 0 ? undefined : signed(modifier),
  };
}

/** What to type to give these terms again: the words that come nearest, and how they differ from those. */
export function wordsFor({ terms, verdict }: CommandOf<'afflict'>, state: Campaign): string {
  const all: [string, ConditionTerms][] = [
    ...Object.entries(named(Object.values(state.ownConditions))),
    ...Object.entries(BUILT_IN),
    ...Object.entries(TIMED),
    ...POISON_CLASSES.map((letter): [string, ConditionTerms] => [`venom ${letter}`, poisonOf(letter)]),
    [`effect ${terms.name}`, plainEffect(terms.name)],
  ];
  const lines = all.flatMap(([word, base]) => {
    if (base.name !== terms.name) return [];
    const typed = differences(base, terms);
    const { level, length, hp, onset, modifier } = typed;
    const parts = [
      word,
      level && `level ${level}`,
      length,
      hp,
      onset && `onset ${onset}`,
      modifier && `save ${modifier}`,
      verdict,
    ];
    const exact = dequal(unlessRefused(() => afflicting(base, typed, []))?.terms, terms);
    return { line: parts.filter(Boolean).join(' '), distance: (exact ? 0 : 100) + (length ? 1 : 0) };
  });
  return lines.sort((a, b) => a.distance - b.distance)[0]?.line ?? '';
}
