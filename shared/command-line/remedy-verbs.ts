import { classesOf } from '../model/classes';
import { REMEDIES, REMEDY_SPELLS, type RemedySpell } from '../model/conditions';
import { healerNamed } from './healer-verbs';
import { pattern, type Verb } from './verb';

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
