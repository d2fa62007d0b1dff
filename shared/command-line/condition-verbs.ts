import { capitalised, folded } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Command } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import { classesOf } from '../model/classes';
import type { ConditionTerms } from '../model/condition-schema';
import { REMEDIES, REMEDY_SPELLS, type RemedySpell } from '../model/conditions';
import { creatureOf } from '../model/roster';
import { formatSpan } from '../model/time';
import {
  AFFLICTIONS,
  eachRound,
  POISON_CLASSES,
  poisonOf,
  REGENERATION,
  SPELLS,
  type PoisonClass,
} from '../rules/conditions/catalogue';
import { termsWords } from '../text/condition-words';
import { healerNamed } from './healer-verbs';
import { theOnly } from './names';
import { LENGTH, pattern, spanTyped, type Verb } from './verb';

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
): Command {
  if (hp && !/^[+-]?\d+$/.test(hp)) refuse('Hit points a round are a whole number, such as −2 or +1.');
  const { lasts, every, ...rest } = base;
  const terms: ConditionTerms = rest;
  if (level && !lasts?.perLevel) refuse(`${base.name} does not go by the caster’s level.`);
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
    command([, word = '', ...terms], { who }) {
      const base =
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

export const EFFECT_VERBS: Verb[] = [
  conditionVerb(FIRST_WORDS, []),
  {
    forms: [['effect burning 3 -2', 'An effect of your own: name, length, hp a round']],
    pattern: pattern(`effect (.+?)${TERMS}`),
    command: ([, name = '', ...terms], { who }) =>
      afflicting(
        { name: capitalised(name), kind: /^light$/i.test(name) ? 'light' : 'effect' },
        typedIn(terms),
        who,
      ),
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

const BUILT_IN_VERBS: Verb[] = [
  conditionVerb({ ...named(Object.values(BUILT_IN).toReversed()), ...BUILT_IN, ...OTHER_WORDS }, [
    ['venom b', 'A poison of class A to P; add “failed”, “saved” or “save -2”'],
    ...formsOf(BUILT_IN),
  ]),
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

/** The GM's own come first, so that one of his can take a built-in one's name. */
export function conditionVerbs({ ownConditions }: Pick<Campaign, 'ownConditions'>): Verb[] {
  const own = named(Object.values(ownConditions));
  const verbs = ownVerbs.get(ownConditions) ?? [
    ...(Object.keys(own).length > 0 ? [conditionVerb(own, formsOf(own))] : []),
    ...BUILT_IN_VERBS,
  ];
  ownVerbs.set(ownConditions, verbs);
  return verbs;
}

/** What to type to give these terms again. */
export function wordsFor(terms: ConditionTerms, state: Campaign): string {
  const letter = POISON_CLASSES.find((one: PoisonClass) => poisonOf(one).name === terms.name);
  const all = [...Object.entries(named(Object.values(state.ownConditions))), ...Object.entries(BUILT_IN)];
  const alike = all.filter(([, { name }]) => name === terms.name);
  const [word = `effect ${terms.name}`, base] =
    alike.find(
      ([, one]) =>
        one.chance === terms.chance &&
        one.whenHurt === terms.whenHurt &&
        one.lasts?.perLevel === terms.lasts?.perLevel,
    ) ??
    alike[0] ??
    [];
  if (letter) return `venom ${letter}`;
  const { lasts, level, every } = terms;
  const length = lasts?.perLevel
    ? `level ${level ?? 1}`
    : lasts && formatSpan(lasts) !== (base?.lasts && formatSpan(base.lasts)) && formatSpan(lasts);
  const { damage, heals } = every?.span.unit === 'round' && !terms.whenHurt ? every.toll : {};
  const hp = (damage ?? heals)?.dice.length === 0 && (damage ? `-${damage.bonus}` : `+${heals?.bonus}`);
  return [word, length, hp].filter(Boolean).join(' ');
}

const REMEDY_WORDS: Record<RemedySpell, string> = {
  'slow-poison': 'slow poison',
  'neutralize-poison': 'neutrali[sz]e(?: poison)?',
  'cure-disease': 'cure disease',
  restoration: 'restoration|restore',
};

function remedyVerb(spell: RemedySpell): Verb {
  const { name, usualLevel } = REMEDIES[spell];
  const byLevel = spell === 'slow-poison' || spell === 'restoration';
  return {
    forms: [
      [
        `${name.toLowerCase()}${byLevel ? ` ${usualLevel}` : ''}`,
        `${name}${byLevel ? ', by the caster’s level' : ''}; add “by” and who casts it`,
      ],
    ],
    pattern: pattern(String.raw`(?:${REMEDY_WORDS[spell]})(?: (?:level )?(\d+))?(?: by (.+))?`),
    command([, level, healer], { who, state }) {
      const by = healer ? healerNamed(healer, state) : undefined;
      const member = state.creatures[by ?? ''];
      const priest = member
        ? classesOf(member).find(({ group }) => group === 'priest')
        : state.physicians[by ?? '']?.priest;
      return {
        type: 'remedy',
        who,
        spell,
        casterLevel: level ? Number(level) : priest?.level || usualLevel,
        ...(by && { by }),
      };
    },
  };
}

export const REMEDY_VERBS: Verb[] = [
  ...REMEDY_SPELLS.map(remedyVerb),
  {
    forms: [['drain', 'Drain a level; add how many']],
    pattern: pattern(String.raw`drain(?:ed)?(?: (\d+)(?: levels?)?)?`),
    command: ([, levels = '1'], { who }) => ({ type: 'drain', who, levels: Number(levels) }),
  },
];
