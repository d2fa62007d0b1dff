import { refuse } from '../base/refusal';
import type { Command } from '../commands/commands';
import type { Save } from '../model/abilities';
import type { Campaign } from '../model/campaign-schema';
import { parsePoints } from '../model/printed-damage';
import { withParting } from '../rules/combat/attacks';
import { findBand } from '../rules/combat/bands';
import { attackOf } from '../rules/combat/progress';
import { lastSpoils, worthOfFoes } from '../rules/combat/spoils';
import { closest, targetsOf } from './names';
import { lacking, one, pattern, POINTS, type Aim, type Verb } from './verb';

const SAVE_WORDS: Record<Save, string> = {
  poison: 'poison',
  paralysis: 'paralysis paralyzation paralysation',
  death: 'death',
  wand: 'wands rods staff staves rsw',
  petrification: 'petrification polymorph stone',
  breath: 'breath dragon',
  spell: 'spells magic',
};
const WORDS = Object.entries(SAVE_WORDS).flatMap(([save, words]) =>
  words.split(' ').map((word) => ({ word, save: save as Save })),
);

export const MODIFIER = String.raw`(?: ?(?:at )?([+-]\d+))?`;
export const AGAINST = String.raw`([a-z]+)(?: (?:weapon|magic|ray))?${MODIFIER}`;

export function saveTyped(typed = ''): Save {
  const [save, other] = new Set(closest(typed, WORDS, ({ word }) => word).map((fit) => fit.save));
  return save && !other
    ? save
    : refuse('Name the save: poison, paralysis, death, wand, petrification, breath or spell.');
}

/** With no name before it, the selection attacks; or, if that is on the target's side, whoever has the turn. */
function attackersOf({ who, named, state }: Aim, targets: string[]): string[] {
  const sideOf = (id = ''): unknown => findBand(state.fight, id)?.side;
  const acting = state.fight?.turn?.acted.map((key) => attackOf(key).who) ?? [];
  const meant = named || (who.length > 0 && (acting.length === 0 || sideOf(who[0]) !== sideOf(targets[0])));
  if (!meant && acting.length === 0) refuse('Who attacks? Start with a name: “gnolls attack bran”.');
  return meant ? withParting(state, who) : acting.filter((id) => state.creatures[id]);
}

function attacking([, rest = '']: (string | undefined)[], aim: Aim): Command {
  let names = rest;
  const taken = (source: string): string | undefined => {
    const [found = '', value] = new RegExp(` ${source}`, 'i').exec(names) ?? [];
    names = names.replace(found, '');
    return value;
  };
  const ac = taken(String.raw`ac ?(-?\d+)(?= |$)`);
  const damage = taken('for (.+)$');
  const modifier = Number(taken(String.raw`(?:at )?([+-]\d+)$`) ?? 0);
  const targets = targetsOf(names, aim.state).who;
  return {
    type: 'attack',
    who: attackersOf(aim, targets),
    targets,
    modifier,
    ...(ac && { ac: Number(ac) }),
    ...(damage && { damage }),
  };
}

/** A sign adds to what the foes are worth, and a plain figure is the whole. */
function awarding(typed: string, state: Campaign): Command {
  const spoils = lastSpoils(state);
  const figure = Number(typed.replaceAll(',', ''));
  return {
    type: 'adjustSpoils',
    extra: /^[+-]/.test(typed) ? spoils.extra + figure : figure - worthOfFoes(spoils),
  };
}

export const DICE_VERBS: Verb[] = [
  {
    forms: [['attack bran', 'Roll every attack and its damage; add +2, “ac 5” or “for 1d8”']],
    pattern: pattern('(?:attacks?|att?|atk) (.+)'),
    unaimed: true,
    command: attacking,
  },
  { ...lacking('attacks?', 'Name the target: “attack bran”.'), unaimed: true },
  {
    forms: [['save breath', 'Roll saves; add a modifier, such as -2']],
    pattern: pattern(String.raw`saves?(?: (?:vs\.?|against))?(?: ${AGAINST})?`),
    command: ([, against, modifier = 0], { who }) => ({
      type: 'save',
      who,
      against: saveTyped(against),
      modifier: Number(modifier),
    }),
  },
  {
    forms: [['roll 3d6', 'Roll any dice; add x10, or what it is for']],
    pattern: pattern(String.raw`roll (d%|\d+-\d+|${POINTS})(?: ?[x×*] ?(\d+))?(?: (.+))?`),
    alone: true,
    command: ([, dice = '', times = 1, about = '']) => ({
      type: 'roll',
      dice:
        parsePoints(dice.toLowerCase().replace('%', '100')) ??
        refuse(`“${dice}” is no roll. Type one such as 3d6+1.`),
      times: Number(times),
      about,
    }),
  },
  { ...lacking('roll', 'Add the dice: “roll 3d6”.'), alone: true },
  {
    forms: [['morale', 'Check morale; add a modifier, a rating, or “waived”']],
    pattern: pattern(String.raw`morale(?: (\d+))?${MODIFIER}(?: (waived?))?|(rally|rallies)`),
    command: ([, rating, modifier = 0, waived, rallies], { who }) => ({
      type: 'morale',
      who,
      modifier: Number(modifier),
      ...(rating && { rating: Number(rating) }),
      ...((waived ?? rallies) && { waived: true }),
    }),
  },
  {
    forms: [['leader', 'Mark the leader, whose fall calls for morale; again to take it off']],
    pattern: pattern('leader|leads'),
    command: (_, aim) => ({
      type: 'setLeader',
      who: one(aim),
      leads: !aim.state.fight?.leaders?.includes(one(aim)),
    }),
  },
  {
    forms: [
      ['flee', 'Flee the fight, and count for XP'],
      ['surrender', 'Surrender or be taken, and count for XP'],
    ],
    pattern: pattern('(flees?|fled)|surrenders?|taken|captured'),
    command: ([, flees], { who }) => ({ type: 'quit', who, fate: flees ? 'fled' : 'taken' }),
  },
  {
    forms: [['surprise', 'Roll for surprise; add modifiers, as “party -2 foes +1”']],
    pattern: pattern(String.raw`(?:roll )?surprise((?: (?:party|foes) ?[+-]\d+){0,2})`),
    alone: true,
    command([, typed = '']) {
      const of = (side: string): number => Number(new RegExp(`${side} ?(\\S+)`, 'i').exec(typed)?.[1] ?? 0);
      return { type: 'rollSurprise', modifiers: { party: of('party'), foes: of('foes') } };
    },
  },
  {
    forms: [
      ['surprised', 'Surprised, whatever befalls the side'],
      ['alert', 'Not surprised, whatever befalls the side'],
    ],
    pattern: pattern('(surprised)|alert'),
    command: ([, surprised], { who }) => ({ type: 'surpriseSome', who, surprised: !!surprised }),
  },
  {
    forms: [['xp +100', 'Add to the last fight’s XP, or with no sign set it']],
    pattern: pattern(String.raw`xp ?([+-]?\d[\d,]*)`),
    alone: true,
    command: ([, typed = ''], { state }) => awarding(typed, state),
  },
  {
    forms: [['share half', 'A share of the last fight’s XP: full, half or none']],
    pattern: pattern('share (?:(1|full)|(half|1/2)|0|none)'),
    command: ([, full, half], { who }) => ({
      type: 'adjustSpoils',
      shares: { who, share: full ? 1 : half ? 0.5 : 0 },
    }),
  },
];
