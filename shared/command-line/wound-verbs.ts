import { refuse } from '../base/refusal';
import { SAVES } from '../model/abilities';
import type { Remedy } from '../model/care-schema';
import { CURES, FIXED_CURES, RAISING_SPELL_IDS, RAISING_SPELLS, type RaisingSpell } from '../model/cures';
import { DAMAGE_KINDS } from '../model/damage-kinds';
import { creatureOf } from '../model/roster';
import { takesSkillToBind } from '../rules/recovery/aid';
import { rulesOf } from '../rules/rule-sets/built-in';
import { AGAINST, saveTyped } from './dice-verbs';
import { oneNamed, targetsOf, theOnly } from './names';
import { lacking, one, pattern, POINTS, pointsTyped, type Verb } from './verb';

export const REMEDY = String.raw`${FIXED_CURES.map((id) => CURES[id].word).join('|')}|hands \d+`;

export function remedyTyped(typed = ''): Remedy {
  const cure = FIXED_CURES.find((id) => CURES[id].word === typed.toLowerCase());
  return cure ? { cure } : { cure: 'hands', level: Number(typed.split(' ')[1]) };
}

function raising(spell: RaisingSpell): Verb {
  const { name, word, usualLevel } = RAISING_SPELLS[spell];
  return {
    forms: [[`${word} ${usualLevel}`, `${name}, by the caster’s level`]],
    pattern: pattern(String.raw`${word} (\d+)( anyway)?`),
    command: ([, level, anyway], aim) => ({
      type: 'raise',
      who: one(aim),
      spell,
      casterLevel: Number(level),
      ...(anyway && { despiteRace: true }),
    }),
  };
}

export const WOUND_VERBS: Verb[] = [
  {
    forms: [],
    pattern: pattern(
      String.raw`-?(${POINTS})(/2)?(?: ?(?!save|half|vs\b)([a-z]+))?(?: (?:saves? )?(vs\.?|saves?(?= (?:${SAVES.join('|')})\b))(?: ${AGAINST}(?: (?:for )?(?:half|(none|negates)))?)?| (?:saved?|saves|half)(?: (.+))?)?`,
    ),
    command(
      [whole = '', amount, half, kindTyped, versus, against, modifier = 0, negates, saved],
      { who, halved, state },
    ) {
      const kinds = DAMAGE_KINDS.join(', ');
      const kind = kindTyped
        ? (theOnly(kindTyped, DAMAGE_KINDS, (name) => name) ??
          refuse(`“${kindTyped}” is no kind of damage: ${kinds}.`))
        : 'cut';
      const savers = saved ? targetsOf(saved, state).who : [];
      const all = half !== undefined || (/(saved?|saves|half)$/i.test(whole) && !saved && !versus);
      return {
        type: 'damage',
        who: [...new Set([...who, ...savers])],
        amount: pointsTyped(amount),
        kind,
        halved: all ? who : [...halved, ...savers],
        ...(versus && {
          save: { against: saveTyped(against), modifier: Number(modifier), negates: !!negates },
        }),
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
      const skilled = who.some((id) => takesSkillToBind(creatureOf(state, id), rulesOf(state)));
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
    forms: [['slay', 'Slay outright; add “by” and the cause']],
    pattern: pattern('(?:slay|kill)(?: (?:by|of|with) (.+))?'),
    command: ([, cause], { who }) => ({ type: 'slay', who, ...(cause && { cause }) }),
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
