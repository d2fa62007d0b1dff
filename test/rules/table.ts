import { complaint } from '@vigil/rules/base/fields';
import { readLine } from '@vigil/rules/command-line/read-line';
import { apply } from '@vigil/rules/commands/apply';
import { commandSchema } from '@vigil/rules/commands/commands';
import { createCampaign } from '@vigil/rules/commands/new-campaign';
import { nextStep } from '@vigil/rules/commands/next-step';
import { tableDice } from '@vigil/rules/dice/sources';
import { bandName, jointName } from '@vigil/rules/rules/combat/bands';
import { attackOf } from '@vigil/rules/rules/combat/progress';
import { turnOrder } from '@vigil/rules/rules/combat/turn-order';
import { lineOf } from '@vigil/rules/text/words';

export const PARTY = [
  { name: 'Kinthalas', maxHp: 12, con: 11, str: 16 },
  { name: 'Brannoc', maxHp: 62, con: 16, level: 7, str: 18, strPercentile: 76, dex: 16, ac: 2 },
  { name: 'Odo', group: 'priest', maxHp: 36, con: 15, level: 6, wis: 14, healingSlots: 3 },
];

export function charactersOf(party) {
  return party.map((sheet, i) => ({ id: `pc-${i}`, sheet: { group: 'warrior', level: 1, ...sheet } }));
}

/** A table throws a refusal as a plain Error. Any other kind is a fault. */
export function isAccepted(play: () => unknown): boolean {
  try {
    play();
    return true;
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return false;
  }
}

/** A campaign played through `apply`, by typed lines where it can be. Dice that a test does not give are seeded. */
export class Table {
  state;
  events = [];
  outcome;
  said: string[] = [];
  private ids = 0;

  constructor({
    rules = 'redemption',
    options = {},
    party = PARTY,
    dice = 'automatic',
    seed = 'table',
  } = {}) {
    this.state = createCampaign({ name: 'Test', rules, dice, today: null }, seed);
    this.run({ type: 'setOptions', options }).run({ type: 'addCharacters', characters: charactersOf(party) });
  }

  /** Throws the reason if it is refused. */
  run(unchecked, ...faces: number[]) {
    const command = commandSchema.safeParse(unchecked);
    if (!command.success) throw new Error(complaint(command.error));
    const seeded = tableDice(this.state.dice);
    const outcome = apply(this.state, command.data, {
      ...seeded,
      answer: (ask) => (faces.length > 0 ? { face: faces.shift(), real: true } : seeded.answer(ask)),
    });
    if (outcome.kind !== 'done')
      throw new Error(outcome.kind === 'refused' ? outcome.reason : 'It waits for dice.');
    if (faces.length > 0) throw new Error(`Dice were left over: ${faces}`);
    this.state = outcome.state;
    this.events = outcome.events;
    this.outcome = outcome;
    this.said = outcome.events
      .map((event) => lineOf(event, this.state.dateSystem))
      .flatMap(({ text, sums = [] }) => [text, ...sums]);
    return this;
  }

  read(line: string, selected: string[] = []) {
    return readLine(line, {
      state: this.state,
      selection: selected.map((name) => this.who(name).id),
      newId: `troop-${++this.ids}`,
    });
  }

  type(line: string, ...faces: number[]) {
    const reading = this.read(line);
    if ('problem' in reading) throw new Error(reading.problem);
    return this.run(reading.command, ...faces);
  }

  space(...faces: number[]) {
    return this.run(nextStep(this.state), ...faces);
  }

  startFight() {
    return this.run({ type: 'startFight', name: '', troops: [] });
  }

  endRound(...faces: number[]) {
    return this.run({ type: 'endRound', round: this.state.round }, ...faces);
  }

  endDays(days: number, watchful = false) {
    return this.run({ type: 'endDays', days, watchful });
  }

  overrule(name: string, changes) {
    return this.run({ type: 'overrule', who: this.who(name).id, changes });
  }

  who(name: string) {
    return Object.values(this.state.creatures).find((creature) => creature.name === name);
  }

  /** The turns that can be taken, as "count name". */
  get order() {
    return turnOrder(this.state).flatMap((turn) =>
      turn.able ? `${turn.total ?? 'end'} ${bandName(this.state, turn.band)}` : [],
    );
  }

  get acting() {
    const { fight, creatures } = this.state;
    return jointName(fight.turn?.acted.flatMap((key) => creatures[attackOf(key).who] ?? []) ?? []) || null;
  }

  /** Presses Space until the round ends, and returns whose turns came, the present one first. */
  restOfRound() {
    const turns = [];
    for (const { round } = this.state; this.state.round === round; this.space())
      if (this.acting) turns.push(this.acting);
    return turns;
  }
}
