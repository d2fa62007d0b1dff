import type { Id } from '../base/fields';
import { refuse, unlessRefused, type Refusal } from '../base/refusal';
import type { Command } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { CLOCK_VERBS } from './clock-verbs';
import { conditionVerbs, EFFECT_VERBS } from './condition-verbs';
import { DAY_VERBS } from './day-verbs';
import { DICE_VERBS } from './dice-verbs';
import { BARE_WEAPON, FIGHT_VERBS, isGear } from './fight-verbs';
import { HEALER_VERBS } from './healer-verbs';
import { MONSTERS, monstersTyped } from './monster-line';
import { Ambiguity, closest, exactlyNamed, targetsOf, type Targets } from './names';
import { REMEDY_VERBS } from './remedy-verbs';
import { TOWN_VERBS } from './town-verbs';
import type { Context, Verb } from './verb';
import { WOUND_VERBS } from './wound-verbs';

export const VERBS: Verb[] = [...WOUND_VERBS, ...EFFECT_VERBS, ...DAY_VERBS, ...FIGHT_VERBS];

/** These are tried only where a line makes no other sense, so that `aid 5` is still a blow to Aidan. */
export function yieldingVerbs(state: Pick<Campaign, 'ownConditions'>): Verb[] {
  return [
    ...CLOCK_VERBS,
    ...DICE_VERBS,
    ...REMEDY_VERBS,
    ...HEALER_VERBS,
    ...TOWN_VERBS,
    ...conditionVerbs(state),
  ];
}
export const LONGEST_LINE = 300;

/** A command, or only a choice of targets, or why the line is neither. `named` is whom it names. */
export type Reading = { command: Command | null; named: Id[] } | { problem: string };

export function tidied(line: string): string {
  return line
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/\b(\d+d\d+) ?([+-]) ?(?=\d)/gi, '$1$2')
    .trimStart();
}

/** Every way to cut the line into targets and what is done to them, the shortest targets first. */
export function cuts(line: string): [targets: string, verbText: string][] {
  const words = line.split(' ');
  return words.map((_, i) => [words.slice(0, i).join(' '), words.slice(i).join(' ')]);
}

/** The one whose whole name the line is, unless it also holds points: `gnoll 1` is Gnoll 1, and `gnoll -1` is a blow. */
function wholeName(line: string, state: Campaign): Creature | undefined {
  const named = /^[\d+-]+$/.test(line) ? undefined : exactlyNamed(line, state);
  if (!named || /[+/=]|\s-/.test(line.replace(named.name, ''))) return undefined;
  const [, name = '', points] = /^(.+) (\d+)$/.exec(line) ?? [];
  const other = points && unlessRefused(() => exactlyNamed(name, state));
  if (other && !other.death)
    refuse(
      `Type “${name} -${points}” to deal ${points} to ${other.name}, or “${name}${points}” to select ${named.name}.`,
    );
  return named;
}

function selected({ state, selection }: Context): Targets {
  if (selection.length === 0) refuse('Select someone first, or start with a name.');
  // Those whom the last blow killed may still be selected beside the living.
  const living = selection.filter((id) => !state.creatures[id]?.death);
  return { who: living.length > 0 ? living : selection, halved: [] };
}

type Lookup = (text: string, named: boolean) => Verb | undefined;

const usualVerb: Lookup = (text, named) =>
  VERBS.find(({ pattern }) => pattern.test(text)) ?? (named && isGear(text) ? BARE_WEAPON : undefined);

/** The cuts worth trying, in order. A whole name that begins the line is that name before it is a verb: `will clw`. */
function likelyCuts(line: string, state: Campaign): [targets: string, verbText: string][] {
  const all = cuts(line).filter(([names]) => !names.endsWith(','));
  const [first = ''] = line.split(' ');
  const isName = /^\p{L}/u.test(first) && unlessRefused(() => exactlyNamed(first, state));
  return isName ? [...all.slice(1), ...all.slice(0, 1)] : all;
}

/** What follows the most names that the line can be read to begin with. */
function afterNames(line: string, state: Campaign): [names: string, rest: string] | undefined {
  return cuts(line).findLast(([names]) => names && unlessRefused(() => targetsOf(names, state)));
}

/**
 * The first cut that makes a command, or null if no part of the line is a verb. If every cut fails, it refuses with
 * the failure that came nearest: a verb's, then an ambiguous name's, then an unknown name's.
 */
function commandIn(line: string, context: Context, verbIn: Lookup): Reading | null {
  const { state } = context;
  const aboutNames: Refusal[] = [];
  const aboutVerbs: Refusal[] = [];
  for (const [names, verbText] of likelyCuts(line, state)) {
    const verb = verbIn(verbText, names !== '');
    if (!verb) continue;
    const chosen = (): Targets =>
      verb.alone || (verb.unaimed && context.selection.length === 0)
        ? { who: [], halved: [] }
        : selected(context);
    const targets = unlessRefused(() => (names ? targetsOf(names, state) : chosen()), aboutNames);
    if (!targets) continue;
    const parts = [...(verb.pattern.exec(verbText) ?? [])];
    const command = unlessRefused(
      () => verb.command(parts, { ...targets, state, newId: context.newId, named: names !== '' }),
      aboutVerbs,
    );
    if (command) return { command, named: names ? targets.who : [] };
  }
  const nearest = aboutVerbs[0] ?? aboutNames.find((about) => about instanceof Ambiguity);
  if (nearest) throw nearest;
  if (!aboutNames[0]) return null;
  if (verbIn !== usualVerb && !verbIn(line, false)) return null;
  const [names, rest = ''] = afterNames(line, state) ?? [];
  const [word] = /^\p{L}\S*/u.exec(rest) ?? [];
  if (word && !names?.endsWith(',')) refuse(`“${word}” is neither a command nor a name.`);
  throw aboutNames[0];
}

/** A line of names alone chooses them. */
function choiceIn(line: string, state: Campaign): Reading | null {
  const refusals: Refusal[] = [];
  const named = unlessRefused(() => targetsOf(line, state).who, refusals);
  if (refusals[0] instanceof Ambiguity) throw refusals[0];
  return named?.length ? { command: null, named } : null;
}

function whyUnreadable(line: string, state: Campaign): string {
  const [monster] = closest(line, Object.values(state.bestiary), ({ name }) => name);
  if (monster) return `No ${monster.name.toLowerCase()} is here. Type “1x ${line}” to add one.`;
  const [, rest] = afterNames(line, state) ?? [];
  return rest
    ? `“${rest}” is not a number of points or a command.`
    : `“${line}” is not a number, a name or a command.`;
}

function read(line: string, context: Context): Reading {
  const { state } = context;
  if (line.length > LONGEST_LINE) refuse(`A line can be ${LONGEST_LINE} characters at most.`);
  const [, count, monsters = ''] = MONSTERS.exec(line) ?? [];
  if (count) return { command: monstersTyped(count, monsters, context), named: [] };
  const named = wholeName(line, state);
  if (named) return { command: null, named: [named.id] };
  const refusals: Refusal[] = [];
  const yielding: Lookup = (text, named) =>
    yieldingVerbs(state).find(({ pattern, alone }) => !(alone && named) && pattern.test(text));
  return (
    unlessRefused(() => commandIn(line, context, usualVerb) ?? choiceIn(line, state), refusals) ??
    commandIn(line, context, yielding) ??
    refuse(refusals[0]?.message ?? whyUnreadable(line, state))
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
