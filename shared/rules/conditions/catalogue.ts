import { diceOf, flat, type Expression } from '../../dice/expression';
import type { ConditionTerms, Toll } from '../../model/condition-schema';
import type { ConditionKind } from '../../model/conditions';
import type { Monster } from '../../model/fight-schema';
import { spanOf, type Span } from '../../model/time';

// The figures are those of the Player's Handbook, the Dungeon Master's Guide and the Monstrous Manual.

/** How each kind behaves unless its terms say otherwise. */
export const KIND_DEFAULTS: Partial<Record<ConditionKind, Partial<ConditionTerms>>> = {
  poison: { again: 'adds', endedBy: ['neutralize-poison'] },
  disease: { again: 'nothing', endedBy: ['cure-disease', 'heal'] },
  paralysis: { again: 'adds', bars: ['acting'] },
  ring: { again: 'nothing' },
};

function of(kind: ConditionKind, name: string, terms: Partial<ConditionTerms> = {}): ConditionTerms {
  return { name, kind, ...KIND_DEFAULTS[kind], ...terms };
}

const rounds = (amount: number | Expression, perLevel?: number): Span => spanOf(amount, 'round', perLevel);
const turns = (amount: number | Expression, perLevel?: number): Span => spanOf(amount, 'turn', perLevel);
const hours = (amount: number | Expression): Span => spanOf(amount, 'hour');
const hurts = (points: number | Expression): Toll => ({
  damage: typeof points === 'number' ? flat(points) : points,
});
const regrows = (points: number): Toll => ({ heals: flat(points), leavesBurns: true });
const DEATH: Toll = { dies: true };

/** So many hit points each round, lost or gained. */
export function eachRound(hp: number, leavesBurns = false): ConditionTerms['every'] {
  return { span: rounds(1), toll: hp < 0 ? hurts(-hp) : leavesBurns ? regrows(hp) : { heals: flat(hp) } };
}

type Poison = [
  wayIn: 'wound' | 'swallowed' | 'touch',
  onset: Span | null,
  failed: Partial<ConditionTerms>,
  saved?: Toll,
];
const then = (outcome: Toll): Partial<ConditionTerms> => ({ outcome });

// prettier-ignore
export const POISON_TABLE = {
  A: ['wound', turns(diceOf(1, 3)), then(hurts(15))],
  B: ['wound', rounds(diceOf(2, 6)), then(hurts(20)), hurts(diceOf(1, 3))],
  C: ['wound', rounds(diceOf(1, 4, 1)), then(hurts(25)), hurts(diceOf(2, 4))],
  D: ['wound', rounds(diceOf(1, 2)), then(hurts(30)), hurts(diceOf(2, 6))],
  E: ['wound', null, then(DEATH), hurts(20)],
  F: ['wound', null, then(DEATH)],
  G: ['swallowed', hours(diceOf(2, 6)), then(hurts(20)), hurts(10)],
  H: ['swallowed', hours(diceOf(1, 4)), then(hurts(20)), hurts(10)],
  I: ['swallowed', rounds(diceOf(2, 6)), then(hurts(30)), hurts(15)],
  J: ['swallowed', rounds(diceOf(1, 4)), then(DEATH), hurts(20)],
  K: ['touch', rounds(diceOf(2, 4)), then(hurts(5))],
  L: ['touch', rounds(diceOf(2, 4)), then(hurts(10))],
  M: ['touch', rounds(diceOf(1, 4)), then(hurts(20)), hurts(5)],
  N: ['touch', rounds(1), then(DEATH), hurts(25)],
  O: ['wound', rounds(diceOf(2, 12)), { bars: ['acting'], lasts: hours(diceOf(2, 6)) }],
  P: ['wound', hours(diceOf(1, 3)), { halvesScores: true, bars: ['healing'], lasts: spanOf(diceOf(1, 3), 'day') }],
} satisfies Record<string, Poison>;
export type PoisonClass = keyof typeof POISON_TABLE;
export const POISON_CLASSES = Object.keys(POISON_TABLE) as PoisonClass[];

export function poisonOf(letter: PoisonClass): ConditionTerms {
  const [, onset, failed, lesser]: Poison = POISON_TABLE[letter];
  const save = { against: 'poison', modifier: 0, ...(lesser && { lesser }) } as const;
  return of('poison', `Poison ${letter}`, { save, ...(onset && { onset }), ...failed });
}

const paralysing = (name: string, lasts: Span, terms?: Partial<ConditionTerms>): ConditionTerms =>
  of('paralysis', name, { lasts, save: { against: 'paralysis', modifier: 0 }, ...terms });

/** Of a monster whose own length is not known. */
export const PARALYSIS = of('paralysis', 'Paralysis', {
  save: { against: 'paralysis', modifier: 0 },
  again: 'nothing',
});

/** `level` is the lowest that can cast it, for the GM to change. */
const spell = (name: string, level: number, lasts: Span, terms?: Partial<ConditionTerms>): ConditionTerms =>
  of('effect', name, { lasts, ...(lasts.perLevel && { level }), ...terms });

const WASTING = of('disease', 'Wasting', {
  spares: 'paladins',
  onset: turns(diceOf(1, 6)),
  lasts: spanOf(diceOf(1, 3), 'week'),
  every: { span: hours(1), toll: { loses: { ability: 'str', points: 1, downTo: 2 } } },
});
const WARD = { modifiers: { ac: -2, saves: 2 }, onlyAgainst: 'evil' };

/** By the words that a GM types for them. */
export const SPELLS = {
  bless: spell('Bless', 1, rounds(6), { modifiers: { toHit: 1, morale: 1 } }),
  prayer: spell('Prayer', 5, rounds(0, 1), { modifiers: { toHit: 1, damage: 1, saves: 1 }, foesToo: true }),
  aid: spell('Aid', 3, rounds(1, 1), { modifiers: { toHit: 1, saves: 1 }, tempHp: diceOf(1, 8) }),
  haste: spell('Haste', 5, rounds(3, 1), { situation: 'hasted', attacks: 'twice' }),
  slow: spell('Slow', 5, rounds(3, 1), {
    situation: 'slowed',
    attacks: 'half',
    modifiers: { toHit: -4, ac: 4 },
  }),
  held: spell('Held', 3, rounds(0, 2), { bars: ['acting'] }),
  sleep: spell('Sleep', 1, rounds(0, 5), { bars: ['acting'] }),
  web: spell('Web', 3, turns(0, 2), { bars: ['acting'] }),
  protection: spell('Protection from evil', 1, rounds(0, 3), WARD),
  'wizard protection': spell('Protection from evil', 1, rounds(0, 2), WARD),
  light: spell('Light', 1, turns(6, 1), { kind: 'light' }),
  'wizard light': spell('Light', 1, turns(0, 1), { kind: 'light' }),
} satisfies Record<string, ConditionTerms>;

export const AFFLICTIONS = {
  'ghoul touch': paralysing('Ghoul’s touch', rounds(diceOf(1, 6, 2)), { spares: 'elves' }),
  'ghast touch': paralysing('Ghast’s touch', rounds(diceOf(1, 6, 4))),
  'crawler touch': paralysing('Carrion crawler’s touch', turns(diceOf(2, 6))),
  'centipede bite': of('poison', 'Giant centipede’s bite', {
    save: { against: 'poison', modifier: 4 },
    bars: ['acting'],
    lasts: hours(diceOf(2, 6)),
  }),
  'shadow touch': of('effect', 'Shadow’s touch', {
    again: 'adds',
    lasts: turns(diceOf(2, 4)),
    modifiers: { str: -1 },
    killsAtZero: true,
  }),
  rot: of('disease', 'Mummy rot', {
    lasts: spanOf(diceOf(1, 6), 'month'),
    bars: ['cures'],
    slowsHealing: 10,
    every: { span: spanOf(1, 'month'), toll: { loses: { ability: 'cha', points: 2, forGood: true } } },
    outcome: DEATH,
  }),
  'rat bite': { ...WASTING, chance: 5, save: { against: 'poison', modifier: 0 } },
  wasting: WASTING,
  poisoned: of('effect', 'Poison', { every: eachRound(-1), endedBy: ['neutralize-poison'] }),
} satisfies Record<string, ConditionTerms>;

export const REGENERATION = {
  regeneration: of('effect', 'Regeneration', { every: eachRound(1, true) }),
  'ring of regeneration': of('ring', 'Ring of regeneration', { every: { span: turns(1), toll: regrows(1) } }),
  'troll regeneration': of('effect', 'Regeneration', {
    every: eachRound(3, true),
    onset: rounds(3),
    whenHurt: true,
  }),
} satisfies Record<string, ConditionTerms>;

/** Only a troll waits three rounds. */
export function regenerationOf({ name, regenerates }: Monster): ConditionTerms {
  const terms = REGENERATION[/troll|scrag/i.test(name) ? 'troll regeneration' : 'regeneration'];
  return { ...terms, every: eachRound(regenerates, true) };
}

/** `each` is what its length is counted in: a candle's inches, or a lantern's pints. */
export const LIGHTS = {
  torch: { name: 'Torch', each: turns(3), usual: 1, counted: null },
  lantern: { name: 'Lantern', each: hours(6), usual: 1, counted: 'pint' },
  candle: { name: 'Candle', each: turns(1), usual: 6, counted: 'inch' },
} as const;
export type Light = keyof typeof LIGHTS;

export function burningTime(light: Light, count: number = LIGHTS[light].usual): Span {
  const { amount, unit } = LIGHTS[light].each;
  return spanOf(amount.bonus * count, unit);
}
