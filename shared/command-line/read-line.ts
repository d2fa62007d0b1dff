import type { Command } from '../campaign/commands';
import type { Id } from '../campaign/fields';
import { refuse, unlessRefused, type Refusal } from '../campaign/refusal';
import type { Campaign } from '../campaign/schema';
import { HIT_DICE_HELP, parseHitDice } from '../combat/hit-dice';
import { bareMonster } from '../combat/starting-bestiary';
import { capitalised } from '../log/phrases';
import { DAY_VERBS } from './day-verbs';
import { BARE_WEAPON, FIGHT_VERBS, isGear } from './fight-verbs';
import { Ambiguity, closest, exactlyNamed, targetsOf, theOnly, type Targets } from './names';
import type { Verb } from './verb';
import { WOUND_VERBS } from './wound-verbs';

export const VERBS: Verb[] = [...WOUND_VERBS, ...DAY_VERBS, ...FIGHT_VERBS];
export const LONGEST_LINE = 300;
export const MONSTERS = /^(\d+) ?[x×] ?(.*)$/i;

export interface Context {
  state: Campaign;
  selection: Id[];
  /** For anything that the line adds. */
  newId: Id;
}

/** A command, or only a choice of targets, or why the line is neither. `named` is whom it names. */
export type Reading = { command: Command | null; named: Id[] } | { problem: string };

export function tidied(line: string): string {
  return line
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/\b(\d+d\d+) ?([+-]) ?(?=\d)/gi, '$1$2')
    .trimStart();
}

function monstersTyped(count: number, typed: string, { state, newId }: Context): Command {
  const [, rest = '', flags = ''] = /^(.*?)((?: (?:hidden|ally))*)$/i.exec(typed) ?? [];
  if (count < 1 || !rest) refuse('Give a number and a monster, such as “6x goblin”.');
  const bestiary = Object.values(state.bestiary);
  const find = (name: string): (typeof bestiary)[number] | undefined =>
    theOnly(name, bestiary, (entry) => entry.name) ??
    (/s$/i.test(name) ? theOnly(name.slice(0, -1), bestiary, (entry) => entry.name) : undefined);

  const sized =
    closest(rest, bestiary, ({ name }) => name).length > 0
      ? null
      : /^(.+?) (?:hp ?)?(\d[\d+\-/d]*) ?(hp|hd)?$/i.exec(rest);
  const [, name = rest, figure = '', unit = ''] = sized ?? [];
  const hitDice =
    sized && (unit.toLowerCase() === 'hd' || (!unit && /[+/d]/i.test(figure)) ? figure : `${figure} hp`);
  if (hitDice && !parseHitDice(hitDice)) refuse(HIT_DICE_HELP);
  const known = find(name);
  if (!known && !hitDice)
    refuse(
      `The bestiary has no “${name}”. Add its hit points to make one on the spot: “${count}x ${name} 12”.`,
    );
  const monster = { ...(known ?? bareMonster(capitalised(name), '')), ...(hitDice && { hitDice }) };
  const side = /ally/i.test(flags) ? 'party' : 'foes';
  return {
    type: 'addMonsters',
    troops: [{ id: newId, monster, count, hp: [], side, hidden: /hidden/i.test(flags) }],
  };
}

/** Every way to cut the line into targets and what is done to them, the shortest targets first. */
export function cuts(line: string): [targets: string, deed: string][] {
  const words = line.split(' ');
  return words.map((_, i) => [words.slice(0, i).join(' '), words.slice(i).join(' ')]);
}

function read(line: string, context: Context): Reading {
  const { state, selection } = context;
  if (line.length > LONGEST_LINE) refuse(`A line can be ${LONGEST_LINE} characters at most.`);
  const monsters = MONSTERS.exec(line);
  if (monsters) return { command: monstersTyped(Number(monsters[1]), monsters[2] ?? '', context), named: [] };
  const exact = /^[\d+-]+$/.test(line) ? null : exactlyNamed(line, state);
  if (exact && !/[+/=]|\s-/.test(line.replace(exact.name, ''))) return { command: null, named: [exact.id] };

  // Those whom the last blow killed may still be selected beside the living.
  const living = selection.filter((id) => !state.creatures[id]?.death);
  const chosen = (): Targets =>
    selection.length > 0
      ? { who: living.length > 0 ? living : selection, halved: [] }
      : refuse('Select someone first, or start with a name.');
  const aboutNames: Refusal[] = [];
  const aboutDeeds: Refusal[] = [];
  for (const [names, deed] of cuts(line)) {
    const verb =
      VERBS.find(({ pattern }) => pattern.test(deed)) ?? (names && isGear(deed) ? BARE_WEAPON : null);
    const targets = verb && unlessRefused(() => (names ? targetsOf(names, state) : chosen()), aboutNames);
    const command =
      targets &&
      unlessRefused(
        () => verb.command([...(verb.pattern.exec(deed) ?? [])], { ...targets, state }),
        aboutDeeds,
      );
    if (command) return { command, named: names ? targets.who : [] };
  }
  const refusal = aboutDeeds[0] ?? aboutNames.find((about) => about instanceof Ambiguity) ?? aboutNames[0];
  if (refusal) throw refusal;

  const named = unlessRefused(() => targetsOf(line, state).who, aboutNames);
  if (named?.length) return { command: null, named };
  if (aboutNames[0] instanceof Ambiguity) throw aboutNames[0];
  const [monster] = closest(line, Object.values(state.bestiary), ({ name }) => name);
  if (monster) refuse(`No ${monster.name.toLowerCase()} is here. Type “1x ${line}” to add one.`);
  const [, deed] =
    cuts(line).findLast(([names]) => names && unlessRefused(() => targetsOf(names, state))) ?? [];
  return refuse(
    deed
      ? `“${deed}” is not a number of points or a command.`
      : `“${line}” is not a number, a name or a command.`,
  );
}

export function readLine(line: string, context: Context): Reading {
  const refusals: Refusal[] = [];
  return (
    unlessRefused(() => read(tidied(line).trim(), context), refusals) ?? {
      problem: refusals[0]?.message ?? '',
    }
  );
}
