import { signed } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Command } from '../commands/commands';
import { turnCommand } from '../commands/next-step';
import { ITEM_IDS, SITUATION_IDS, SITUATIONS, WEAPONS, type AttackRate } from '../model/actions';
import type { Action } from '../model/fight-schema';
import { creatureOf } from '../model/roster';
import { casting, SPELL_NAMES, spellOf } from '../rules/character/spellcasting';
import { bandOf } from '../rules/combat/bands';
import { turnOrder, type Turn } from '../rules/combat/turn-order';
import { requireRolled } from '../rules/combat/turns';
import { turnInHand } from '../rules/combat/waiting';
import { closest, oneNamed, theOnly } from './names';
import { lacking, pattern, type Aim, type Verb } from './verb';
import { REMEDY, remedyTyped } from './wound-verbs';

const GEAR = [...WEAPONS.map(({ name }) => name), ...ITEM_IDS];
const WIELDING = String.raw`([^+]+?)(?: (\d+))?(?: ?\+(\d))?(?: (?:x|(?=\d/))([123]|[35]/2))?`;

function wielded([, typed = '', speed, plus = '0', rate = '1']: (string | undefined)[]): Action {
  const name = speed
    ? typed
    : (theOnly(typed, GEAR, (gear) => gear) ??
      refuse(`Vigil does not know “${typed}”. Put its speed after it.`));
  const item = ITEM_IDS.find((id) => id === name);
  if (item && !speed) return { kind: 'item', item };
  const known = WEAPONS.find((weapon) => weapon.name === name);
  return {
    kind: 'weapon',
    name,
    speed: Number(speed ?? known?.speed),
    plus: Number(plus),
    rate: rate as AttackRate,
  };
}

function declaring(
  forms: Verb['forms'],
  source: string,
  action: (parts: (string | undefined)[], aim: Aim) => Action | null,
): Verb {
  return {
    forms,
    pattern: pattern(source),
    command: (parts, aim) => ({ type: 'declare', who: aim.who, action: action(parts, aim) }),
  };
}

/** A weapon's name is enough, once a target has been named and nothing else fits. */
export const BARE_WEAPON = declaring([], WIELDING, wielded);

export function isGear(typed: string): boolean {
  const [, name = '', speed] = BARE_WEAPON.pattern.exec(typed) ?? [];
  return name.length >= 3 && !speed && closest(name, GEAR, (gear) => gear).length > 0;
}

export const GEAR_FORMS: Verb['forms'] = [
  ...WEAPONS.map(({ name, speed }): Verb['forms'][number] => [name, `Declare it: speed ${speed}`]),
  ...ITEM_IDS.map((item): Verb['forms'][number] => [`use ${item}`, 'Declare it']),
];

function turnAimedAt({ state, who: [first = ''] }: Aim): Turn {
  requireRolled(state);
  return (
    turnInHand(turnOrder(state), first) ??
    refuse(`${creatureOf(state, first).name} has no turn left in this round.`)
  );
}

function waiting(aim: Aim, count: string | undefined): Command {
  const from = count?.startsWith('+')
    ? (turnAimedAt(aim).total ?? refuse('Name the count, such as “wait 12”.'))
    : 0;
  return { type: 'wait', who: aim.who, until: count ? from + Number(count) : null };
}

export const FIGHT_VERBS: Verb[] = [
  declaring(
    [['use long sword +1 3/2', 'Declare a weapon or item, with any plus and rate (x2)']],
    `use ${WIELDING}`,
    wielded,
  ),
  declaring(
    [
      [
        'cast fireball',
        'Declare a spell; for one that Vigil lacks, add its casting time, or 2r for two rounds',
      ],
    ],
    String.raw`cast (?:(.+) )?(\d+)( ?r(?:ounds?)?)?`,
    ([, name = 'a spell', n, long]) => ({
      kind: 'spell',
      name,
      time: long ? 0 : Number(n),
      rounds: long ? Number(n) : 0,
    }),
  ),
  declaring([], 'cast(?: (.*?)(?: (?:at|on) .+)?)?', ([, typed = ''], { state, who }) => {
    const name = theOnly(typed, SPELL_NAMES, (one) => one);
    const spell = name && spellOf(creatureOf(state, who[0] ?? ''), name);
    if (spell) return casting(spell);
    return refuse(
      /^(?:cure \w+ w|c[lmsc]w\b|heal\b)/i.test(typed)
        ? 'Declare a cure with its patient: “will clw kin”.'
        : 'Add the casting time: “cast sleep 1”, or “cast bless 1r” for a round.',
    );
  }),
  declaring(
    [
      ['will bind', 'Declare binding; add the patient'],
      ['will clw', 'Declare a cure; add the patient'],
    ],
    `will (?:bind|(spirits)|(${REMEDY}))(?: (?:on )?(.+))?`,
    ([, spirits, remedy, named], { state, who }) => {
      const patient = named
        ? oneNamed(named, state)
        : remedy && who.length === 1 && who[0]
          ? who[0]
          : refuse('Name the patient.');
      return remedy
        ? { kind: 'cure', patient, remedy: remedyTyped(remedy) }
        : { kind: spirits ? 'spirits' : 'bind', patient };
    },
  ),
  {
    forms: [['do flee +2', 'Declare anything else, with its modifier']],
    pattern: pattern(String.raw`do (.+?)(?: ([+-]?\d+))?`),
    command([, name = '', typed = '0'], aim) {
      const { who, state } = aim;
      const modifier = Number(typed);
      const hasTurn = turnInHand(turnOrder(state), who[0] ?? '')?.acting;
      if (hasTurn && /^(wait|delay|hold)$/i.test(name))
        return waiting(aim, modifier > 0 ? `+${modifier}` : undefined);
      return { type: 'declare', who, action: { kind: 'other', name, modifier } };
    },
  },
  {
    forms: [['wait', 'Hold the action until called; add a count, or +3']],
    pattern: pattern(String.raw`(?:wait|delay)(?: (?:until )?([+-]?\d+))?`),
    command: ([, count], aim) => waiting(aim, count),
  },
  {
    forms: [['act', 'Take the turn now']],
    pattern: pattern('act(?: now)?'),
    command: (_, aim) => turnCommand(turnAimedAt(aim)),
  },
  declaring([['pass', 'Declare nothing']], 'pass', () => null),
  {
    forms: SITUATION_IDS.map((id) => [id, `Initiative ${signed(SITUATIONS[id])}; again to take it off`]),
    pattern: pattern(SITUATION_IDS.join('|')),
    command([typed], { who, state }) {
      const situation = SITUATION_IDS.find((id) => id === typed?.toLowerCase()) ?? 'waiting';
      return {
        type: 'setSituation',
        who,
        situation,
        on: !who.every((id) => bandOf(state, id).situations.includes(situation)),
      };
    },
  },
  {
    forms: [['init 4', 'Set the initiative die']],
    pattern: pattern(String.raw`i(?:nit)? ?(\d+)`),
    command([, die], { who, state }) {
      if (new Set(who.map((id) => bandOf(state, id))).size > 1) refuse('Set one die at a time.');
      return {
        type: 'setDie',
        who: who[0] ?? '',
        die: Number(die) || 10,
      };
    },
  },
  lacking('init', 'Add the die: “init 4”.'),
  {
    forms: [['split', 'Give each a turn and a row']],
    pattern: pattern('split'),
    command: (_, { who }) => ({ type: 'split', who }),
  },
  {
    forms: [['join', 'Join the fight']],
    pattern: pattern('join'),
    command: (_, { who }) => ({ type: 'joinFight', who }),
  },
  {
    forms: [['leave', 'Leave the fight']],
    pattern: pattern('leave|remove'),
    command: (_, { who }) => ({ type: 'leaveFight', who }),
  },
  {
    forms: [['keep', 'Keep a spell despite a hit']],
    pattern: pattern('keep'),
    command: (_, { who }) => ({ type: 'keepSpell', who: who[0] ?? '' }),
  },
  {
    forms: [
      ['hide', 'Hide from the players’ window'],
      ['reveal', 'Reveal to the players'],
    ],
    pattern: pattern('(hide)|reveal'),
    command: ([, hide], { who }) => ({ type: 'setHidden', who, hidden: !!hide }),
  },
  {
    forms: [
      ['ally', 'Fight on the party’s side'],
      ['foe', 'Fight on the foes’ side'],
    ],
    pattern: pattern('(ally)|foe'),
    command: ([, ally], { who }) => ({ type: 'changeSide', who, side: ally ? 'party' : 'foes' }),
  },
];
