import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { complaint } from '@vigil/rules/base/fields';
import { LIMITS } from '@vigil/rules/base/limits';
import { unlessRefused, type Refusal } from '@vigil/rules/base/refusal';
import { apply } from '@vigil/rules/commands/apply';
import { commandSchema } from '@vigil/rules/commands/commands';
import { createCampaign } from '@vigil/rules/commands/new-campaign';
import { flat } from '@vigil/rules/dice/expression';
import { legalFace, type DiceSource } from '@vigil/rules/dice/sources';
import { oddsByRound } from '@vigil/rules/forecast/odds';
import { forecast } from '@vigil/rules/forecast/recovery';
import { readRuleSet } from '@vigil/rules/import/rule-set';
import { ABILITIES } from '@vigil/rules/model/abilities';
import { ruleSetId, type Campaign } from '@vigil/rules/model/campaign-schema';
import { barring, bedDaysOwed } from '@vigil/rules/model/conditions';
import { isUp } from '@vigil/rules/model/creature';
import type { Creature } from '@vigil/rules/model/creature-schema';
import { partyOf } from '@vigil/rules/model/roster';
import type { RuleSet } from '@vigil/rules/model/rule-set';
import { MINUTES_IN } from '@vigil/rules/model/time';
import { saveOf } from '@vigil/rules/rules/character/saves';
import { modifierOn, scoreOf } from '@vigil/rules/rules/character/scores';
import { thac0Of } from '@vigil/rules/rules/character/thac0';
import { AFFLICTIONS, poisonOf, REGENERATION } from '@vigil/rules/rules/conditions/catalogue';
import { statusOf } from '@vigil/rules/rules/near-death/status';
import { rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
import { injuryName } from '@vigil/rules/text/step-lines';
import * as z from 'zod';
import { scenarioSchema, type Scenario, type Step } from './format';

/** A fault of the scenario or the rules, after which later steps would mean nothing. */
class Derailed extends Error {}

/** Each is given the state that the last one left. Null asks for the state alone. */
type Commands = Generator<unknown, void, Campaign>;

/** The new state, or the reason for a refusal. */
function run(state: Campaign, commands: Commands | unknown[], faces: number[] = []): Campaign | string {
  const dice: DiceSource = {
    drawn: () => 0,
    answer(ask) {
      const face = faces.shift();
      return face === undefined ? null : { face: legalFace(face, ask), real: true };
    },
  };
  let now = state;
  const each: Iterator<unknown, unknown, Campaign> = commands[Symbol.iterator]();
  for (let next = each.next(now); !next.done; next = each.next(now)) {
    if (next.value === null) continue;
    const command = commandSchema.safeParse(next.value);
    if (!command.success) return complaint(command.error);
    const outcome = apply(now, command.data, dice);
    if (outcome.kind === 'refused') return outcome.reason;
    if (outcome.kind === 'waiting') {
      const needed = outcome.asks.map(({ name, reason, sides }) => `d${sides} for ${name} (${reason})`);
      throw new Derailed(`too few rolls: it needs ${needed.join(', ')}`);
    }
    now = outcome.state;
  }
  return now;
}

function named(state: Campaign, name: string): Creature {
  const creature = partyOf(state).find((member) => member.name === name);
  if (!creature) throw new Derailed(`nobody is called ${name}`);
  return creature;
}

function planCommands(state: Campaign, step: Step & { do: 'plan' }): unknown[] {
  const id = `physician-${step.physician}`;
  const keep = {
    type: 'keepPhysician',
    physician: { id, name: 'A physician', slots: step.physician, fee: 0, member: null },
  };
  // One whom the rules will not have as a physician leaves the patient without.
  const kept = typeof run(state, [keep]) !== 'string';
  const care = { activity: step.activity, fed: step.fed, physician: kept ? id : null, tends: step.tends };
  // A scenario's physician stays until its next plan, even past full health, so he is engaged for set days.
  const to = kept ? LIMITS.day : null;
  return [
    ...(kept ? [keep] : []),
    { type: 'plan', who: [named(state, step.who).id], from: state.day, to, care },
  ];
}

const AFFLICTED_WITH = {
  rotting: AFFLICTIONS.rot,
  wasting: AFFLICTIONS.wasting,
  'ring-of-regeneration': REGENERATION['ring of regeneration'],
};

/** One action holds only so much time, so a long step is as many as it takes. */
function* timeUntil(
  left: (state: Campaign) => number,
  most: number,
  command: (some: number) => object,
): Commands {
  for (let now = yield null, tries = 0; tries === 0 || left(now) > 0; tries++) {
    if (tries > 1000) throw new Derailed('the time never passes');
    now = yield { ...command(Math.min(most, left(now))), watchful: false };
  }
}

function commandsFor(state: Campaign, step: Step): Commands | unknown[] {
  const who = 'who' in step ? named(state, step.who).id : '';
  switch (step.do) {
    case 'damage':
      return [{ type: 'damage', who: [who], amount: flat(step.amount), kind: step.type, halved: [] }];
    case 'bind':
      return [
        { type: 'bind', bindings: [{ who, by: step.by === undefined ? null : named(state, step.by).id }] },
      ];
    case 'spirits':
      return [{ type: 'spirits', who: [who] }];
    case 'cure':
      return [{ type: 'cure', who: [who], remedy: { cure: 'other', points: flat(step.amount) } }];
    case 'cast':
      return [{ type: 'cure', who: [who], remedy: { cure: step.spell } }];
    case 'heal':
      return [{ type: 'cure', who: [who], remedy: { cure: 'heal' } }];
    case 'endRound':
      return [{ type: 'endRound', round: state.round }];
    case 'plan':
      return planCommands(state, step);
    case 'endDay':
      return timeUntil(
        ({ day }) => state.day + step.days - day,
        LIMITS.daysInOneStep,
        (days) => ({ type: 'endDays', days }),
      );
    case 'pass':
      return timeUntil(
        ({ minute }) => state.minute + step.minutes - minute,
        MINUTES_IN.year,
        (minutes) => ({ type: 'passTime', minutes }),
      );
    case 'poison':
      return [{ type: 'afflict', who: [who], terms: poisonOf(step.class) }];
    case 'afflict':
      return [{ type: 'afflict', who: [who], terms: AFFLICTED_WITH[step.with] }];
    case 'drain':
      return [{ type: 'drain', who: [who], levels: step.levels }];
    case 'remedy':
      return [{ type: 'remedy', who: [who], spell: step.spell, casterLevel: step.casterLevel }];
    case 'raise':
      return [{ type: 'raise', who, spell: step.spell, casterLevel: step.casterLevel }];
    case 'odds':
    case 'forecast':
      return [];
  }
}

function observe(state: Campaign, creature: Creature): Record<string, unknown> {
  const { hp, maxHp, con: baseCon, spellsLost, level } = creature;
  return {
    ...{ hp, maxHp, baseCon, spellsLost, level },
    bedDaysOwed: bedDaysOwed(creature),
    thac0: thac0Of(creature),
    savesOn: (['poison', 'wand', 'petrification', 'breath', 'spell'] as const).map(
      (against) => saveOf(creature, against).needs,
    ),
    canAct: (isUp(creature) || creature.fallen.state === 'acting') && !barring(creature, 'acting'),
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, scoreOf(creature, ability)])),
    status: statusOf(creature, rulesOf(state)),
    saves: modifierOn(creature, 'saves'),
    injuries: creature.injuries.map(injuryName),
  };
}

function playStep(state: Campaign, step: Step, report: (mismatch: string) => void): Campaign {
  const faces = [...step.rolls];
  const result = run(state, commandsFor(state, step), faces);
  const refused = typeof result === 'string';
  if (refused !== step.refused)
    throw new Derailed(refused ? `refused: ${result}` : 'it should have been refused');
  if (faces.length > 0) report(`too many rolls: ${faces.join(', ')} left over`);
  const after = refused ? state : result;

  if (step.do === 'odds') {
    const alive = oddsByRound(after, named(after, step.who), step.rounds).at(-1)?.alive ?? NaN;
    if (!(Math.abs(alive - step.alive) <= 1e-9))
      report(`${step.who} alive: expected ${step.alive}, got ${alive}`);
  }
  if (step.do === 'forecast') {
    const [days, [least, most]] = [forecast(after).healedIn ?? Infinity, step.fitIn];
    if (days < least || days > most) report(`forecast: expected ${least} to ${most} days, got ${days}`);
  }
  for (const [name, expected] of Object.entries(step.expect)) {
    const seen = observe(after, named(after, name));
    for (const [field, value] of Object.entries(expected)) {
      if (value !== seen[field] && !isDeepStrictEqual(value, seen[field])) {
        report(`${name} ${field}: expected ${JSON.stringify(value)}, got ${JSON.stringify(seen[field])}`);
      }
    }
  }
  return after;
}

const documents = new Map<string, RuleSet>();

/** Read once, however many scenarios name it. */
function ruleSetAt(path: string): RuleSet {
  const refusals: Refusal[] = [];
  if (!documents.has(path) && !existsSync(path))
    throw new Derailed(`the rules are neither built in nor a file: ${path}`);
  const document =
    documents.get(path) ??
    unlessRefused(() => readRuleSet(new TextDecoder().decode(readFileSync(path))), refusals);
  if (!document) throw new Derailed(refusals[0]?.message);
  documents.set(path, document);
  return document;
}

function setUp({ rules: named, options, party }: Scenario, folders: string[]): Campaign {
  const rules = ruleSetId.safeParse(named).data;
  const paths = folders.map((folder) => resolve(folder, named));
  const document = !rules && ruleSetAt(paths.find((path) => existsSync(path)) ?? named);
  // A monk is the priest who has no calling.
  const characters = party.map(
    ({ class: group, calling = group === 'priest' ? 'monk' : '', ...sheet }, i) => ({
      id: `pc-${i}`,
      sheet: { ...sheet, group, className: calling },
    }),
  );
  const founded = createCampaign(
    { name: 'Scenario', rules: rules ?? 'minus-ten', dice: 'real', today: null },
    '',
  );
  const state = run(founded, [
    ...(document
      ? [
          {
            type: 'keepRuleSet',
            id: 'rules-own',
            document: { ...document, name: `${document.name.slice(0, 70)} (file)` },
            use: true,
          },
        ]
      : []),
    { type: 'setOptions', options: { conRegeneration: false, massiveDamage: false, ...options } },
    ...characters.map((one) => ({ type: 'addCharacters', characters: [one] })),
  ]);
  if (typeof state === 'string') throw new Derailed(state);
  return state;
}

/** Plays one scenario through `apply`, and returns its mismatches. A rule set's file is looked for from each of `folders`. */
export function playScenario(unchecked: unknown, folders = [import.meta.dirname]): string[] {
  const scenario = scenarioSchema.safeParse(unchecked);
  if (!scenario.success) return [z.prettifyError(scenario.error).replace(/\s*\n\s*/g, ' ')];
  const mismatches: string[] = [];
  let place = 'party';
  const report = (mismatch: string): void => void mismatches.push(`${place}: ${mismatch}`);
  try {
    let state = setUp(scenario.data, folders);
    for (const [i, step] of scenario.data.steps.entries()) {
      place = `step ${i + 1} (${step.do})`;
      state = playStep(state, step, report);
    }
  } catch (error) {
    if (!(error instanceof Derailed)) throw error;
    report(error.message);
  }
  return mismatches;
}
