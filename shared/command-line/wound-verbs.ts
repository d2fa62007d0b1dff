import { capitalised } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Remedy } from '../model/care-schema';
import { CURES, FIXED_CURES, RAISING_SPELL_IDS, RAISING_SPELLS, type RaisingSpell } from '../model/cures';
import { DAMAGE_KINDS } from '../model/damage-kinds';
import type { Effect } from '../model/fight-schema';
import { creatureOf } from '../model/roster';
import { EFFECTS, PLAIN_EFFECT } from '../rules/conditions/effects';
import { rulesOf } from '../rules/near-death/rule-sets';
import { rulesFor } from '../rules/near-death/status';
import { oneNamed, targetsOf, theOnly } from './names';
import { lacking, one, pattern, POINTS, pointsTyped, type Verb } from './verb';

export const REMEDY = String.raw`${FIXED_CURES.map((id) => CURES[id].word).join('|')}|hands \d+`;

export function remedyTyped(typed = ''): Remedy {
  const cure = FIXED_CURES.find((id) => CURES[id].word === typed.toLowerCase());
  return cure ? { cure } : { cure: 'hands', level: Number(typed.split(' ')[1]) };
}

const EFFECT_WORDS: Record<string, Effect> = {
  ...EFFECTS,
  poison: EFFECTS.poisoned,
  regen: EFFECTS.regeneration,
  hold: EFFECTS.held,
};
const TERMS = String.raw`(?: (\d+)r?)?(?: ([+-]\d+))?`;

function effectOn(effect: Effect, rounds?: string, hp?: string): Effect {
  return { ...effect, ...(rounds && { rounds: Number(rounds) || null }), ...(hp && { hp: Number(hp) }) };
}

function raising(spell: RaisingSpell): Verb {
  const { name, word, usualLevel } = RAISING_SPELLS[spell];
  return {
    forms: [[`${word} ${usualLevel}`, `${name}, by the caster’s level`]],
    pattern: pattern(String.raw`${word} (\d+)`),
    command: ([, level], aim) => ({ type: 'raise', who: one(aim), spell, casterLevel: Number(level) }),
  };
}

export const WOUND_VERBS: Verb[] = [
  {
    forms: [],
    pattern: pattern(
      String.raw`-?(${POINTS})(/2)?(?: ?(?!save|half)([a-z]+))?(?: (?:saved?|saves|half)(?: (.+))?)?`,
    ),
    command([whole = '', amount, half, kindTyped, saved], { who, halved, state }) {
      const kinds = DAMAGE_KINDS.join(', ');
      const kind = kindTyped
        ? (theOnly(kindTyped, DAMAGE_KINDS, (name) => name) ??
          refuse(`“${kindTyped}” is no kind of damage: ${kinds}.`))
        : 'cut';
      const savers = saved ? targetsOf(saved, state).who : [];
      const all = half !== undefined || (/(saved?|saves|half)$/i.test(whole) && !saved);
      return {
        type: 'damage',
        who: [...new Set([...who, ...savers])],
        amount: pointsTyped(amount),
        kind,
        halved: all ? who : [...halved, ...savers],
      };
    },
  },
  {
    forms: [],
    pattern: pattern(String.raw`(?:\+ ?|cure |heal )(${POINTS})`),
    command: ([, points], { who }) => ({
      type: 'cure',
      who,
      remedy: { cure: 'other', points: pointsTyped(points) },
    }),
  },
  {
    forms: [['bind', 'Bind wounds']],
    pattern: pattern('bind(?: (waived?)| by (.+)| (.+))?'),
    command([, waived, healer, unclear], { who, state }) {
      if (unclear) refuse('Put the patient first and the healer last: “kin bind by odo”.');
      const skilled = who.some(
        (id) =>
          rulesFor(creatureOf(state, id), rulesOf(state)).skilledBinding && creatureOf(state, id).hp < 0,
      );
      if (skilled && !waived && !healer) refuse('Who binds? Add “by” and a name, or “waived” for no check.');
      const by = healer ? oneNamed(healer, state) : null;
      return { type: 'bind', bindings: who.map((id) => ({ who: id, by })) };
    },
  },
  {
    forms: [
      ...FIXED_CURES.map((id): Verb['forms'][number] => [CURES[id].word, CURES[id].name]),
      ['hands 5', 'Laying on hands, by the paladin’s level'],
    ],
    pattern: pattern(REMEDY),
    command: ([typed], { who }) => ({ type: 'cure', who, remedy: remedyTyped(typed) }),
  },
  {
    forms: [['spirits', 'A draught of spirits']],
    pattern: pattern('spirits'),
    command: (_, { who }) => ({ type: 'spirits', who }),
  },
  {
    forms: [['slay', 'Slay outright']],
    pattern: pattern('slay|kill'),
    command: (_, { who }) => ({ type: 'slay', who }),
  },
  ...RAISING_SPELL_IDS.map(raising),
  ...Object.values(RAISING_SPELLS).map(({ word, usualLevel }) =>
    lacking(word, `Add the caster’s level: “${word} ${usualLevel}”.`),
  ),
  lacking('(?:will )?hands', 'Add the paladin’s level: “hands 5”.'),
  ...['temp', 'hp'].map((word) => lacking(word, `Add the points: “${word} 5”.`)),
  {
    forms: [['temp 5', 'Temporary hit points']],
    pattern: pattern(String.raw`temp (\d+)`),
    command: ([, points], { who }) => ({ type: 'grantTempHp', who, points: Number(points) }),
  },
  {
    forms: Object.entries(EFFECTS).map(([word, { name }]) => [
      word,
      `${name}; add the rounds, and hp a round`,
    ]),
    pattern: pattern(`(${Object.keys(EFFECT_WORDS).join('|')})${TERMS}`),
    command: ([, word = '', rounds, hp], { who }) => ({
      type: 'addEffect',
      who,
      effect: effectOn(EFFECT_WORDS[word.toLowerCase()] ?? EFFECTS.bless, rounds, hp),
    }),
  },
  {
    forms: [['effect burning 3 -2', 'An effect of your own: name, rounds, hp a round']],
    pattern: pattern(`effect (.+?)${TERMS}`),
    command: ([, name = '', rounds, hp], { who }) => ({
      type: 'addEffect',
      who,
      effect: effectOn({ ...PLAIN_EFFECT, name: capitalised(name) }, rounds, hp),
    }),
  },
  {
    forms: [['end haste', 'End an effect']],
    pattern: pattern('end (.+)'),
    command([, typed = ''], { who, state }) {
      const names = new Set(who.flatMap((id) => creatureOf(state, id).effects.map(({ name }) => name)));
      return {
        type: 'endEffect',
        who,
        name:
          theOnly(typed, [...names], (name) => name) ??
          refuse(`No effect called “${typed}” is running there.`),
      };
    },
  },
  {
    forms: [['memorised', 'Clear the mark of lost spells']],
    pattern: pattern('memori[sz]ed'),
    command: (_, aim) => ({ type: 'overrule', who: one(aim), changes: { spellsLost: false } }),
  },
  {
    forms: [['hp 10', 'Set hit points by hand']],
    pattern: pattern(String.raw`(?:hp |= ?)(-?\d+)`),
    command: ([, hp], aim) => ({ type: 'overrule', who: one(aim), changes: { hp: Number(hp) } }),
  },
  {
    forms: [
      ['away', 'Away from the party'],
      ['back', 'Back with the party'],
    ],
    pattern: pattern('(away)|back'),
    command: ([, away], aim) => ({ type: 'overrule', who: one(aim), changes: { away: !!away } }),
  },
];
