import { apply } from '@vigil/rules/commands/apply';
import { commandSchema } from '@vigil/rules/commands/commands';
import { ownDice } from '@vigil/rules/dice/own-dice';
import { tableDice } from '@vigil/rules/dice/sources';
import { isMilestone } from '@vigil/rules/forecast/milestones';
import { playOut } from '@vigil/rules/forecast/playing';
import { forecast } from '@vigil/rules/forecast/recovery';
import { triage } from '@vigil/rules/forecast/triage';
import { pastDaysIn } from '@vigil/rules/history/past-days';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import { sceneOf } from '@vigil/rules/players/scene';
import { bleedingOf, isPastDeathPoint } from '@vigil/rules/rules/near-death/status';
import { rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
import { lineOf } from '@vigil/rules/text/words';
import fc from 'fast-check';
import { applyPatches } from 'immer';
import { expect, test } from 'vitest';
import { commandFor, moves, SEEDED, settings } from './random-play';
import { Table } from './table';

function play(setting, someMoves) {
  const first = new Table(setting).state;
  const done = [];
  let state = first;
  for (const one of someMoves) {
    const command = commandSchema.safeParse(commandFor(state, one));
    const outcome = command.success && apply(state, command.data, tableDice(state.dice));
    if (outcome?.kind !== 'done') continue;
    done.push(outcome);
    state = outcome.state;
  }
  return { first, done, state };
}

const holds = (property) =>
  fc.assert(
    fc.property(settings, moves, (setting, some) => void property(play(setting, some), setting, some)),
    SEEDED,
  );
const run = (state, command) => apply(state, command, tableDice(state.dice));

/** The same campaign with the fight over and nobody bleeding, so that days can pass. */
function atPeace(state) {
  let now = state.fight ? run(state, { type: 'endFight' }).state : state;
  const who = bleedingOf(now).map(({ id }) => id);
  if (who.length > 0)
    now = run(now, { type: 'bind', bindings: who.map((id) => ({ who: id, by: null })) }).state;
  for (const { id } of bleedingOf(now))
    now = run(now, { type: 'cure', who: [id], remedy: { cure: 'heal' } }).state;
  return now;
}

test('random play reaches deaths, raisings, weakness, poison, drain, healers, town life and long rests', () => {
  const seen = new Set(
    fc
      .sample(fc.tuple(settings, moves), SEEDED)
      .flatMap((pair) => play(...pair).done.flatMap(({ events }) => events.map(({ type }) => type))),
  );
  expect(
    [
      'died',
      'raised',
      'weakened',
      'conLost',
      'bled',
      'sank',
      'weeklyBonus',
      'turnBegan',
      'spellLanded',
      'timePassed',
      'timerEnded',
      'tookHold',
      'saveRolled',
      'scoreLost',
      'regenerated',
      'levelDrained',
      'remedied',
      'treated',
      'curesCast',
      'fellDue',
      'pursuitEnded',
      'billPaid',
      'nightEnded',
      'attacked',
      'moraleChecked',
      'quit',
      'xpShared',
    ].filter((type) => !seen.has(type)),
  ).toEqual([]);
});

test('undoing everything gives the first state, and redoing it the last', () => {
  holds(({ first, done, state }) => {
    const stored = JSON.parse(JSON.stringify(done.map(({ patches, inverse }) => ({ patches, inverse }))));
    expect(stored.reduceRight((now, { inverse }) => applyPatches(now, inverse), state)).toStrictEqual(first);
    expect(stored.reduce((now, { patches }) => applyPatches(now, patches), first)).toStrictEqual(state);
  });
});

test('the same seed gives the same play', () => {
  holds(({ done }, setting, some) => expect(play(setting, some).done).toEqual(done));
});

test('another seed gives other dice', () => {
  const hp = (seed) => new Table({ seed }).type('20x ogre').said;
  expect(hp('one')).not.toEqual(hp('two'));
});

test('hp never pass the maximum, nobody lives past his death point, and every state can be saved and shown', () => {
  holds(({ done }) => {
    for (const { state, events } of done) {
      for (const creature of Object.values(state.creatures)) {
        expect(creature.hp).toBeLessThanOrEqual(creature.maxHp);
        expect(!creature.death && isPastDeathPoint(creature, rulesOf(state))).toBe(false);
      }
      expect(campaignSchema.safeParse(JSON.parse(JSON.stringify(state))).error).toBeUndefined();
      const shown = JSON.stringify([
        events.map((event) => lineOf(event, state.dateSystem)),
        sceneOf(state),
        triage(state).map(({ odds }) => odds.map(({ alive }) => `${alive}`)),
      ]);
      expect(shown).not.toMatch(/undefined|NaN|\[object/);
    }
  });
});

test('ending 14 days equals ending one day 14 times', () => {
  holds(({ state }) => {
    const start = atPeace(state);
    let byOnes = start;
    for (let day = 0; day < 14; day++)
      byOnes = run(byOnes, { type: 'endDays', days: 1, watchful: false }).state;
    expect(run(start, { type: 'endDays', days: 14, watchful: false }).state).toStrictEqual(byOnes);
  });
});

test('the forecast equals what happens when the days are played', () => {
  let exact = 0;
  holds(({ state }) => {
    const start = atPeace(state);
    const days = { type: 'endDays', days: 80, watchful: false };
    // Where the days roll dice, one play is held against days that are given the same dice.
    const own = ownDice(0);
    const same = { drawn: () => 0, answer: (die) => ({ face: own(die), real: true }) };
    const unscarred = { ...start, options: { ...start.options, permanentDamage: false } };
    const { events, state: end } = apply(unscarred, days, same);
    const { rolled, diaries } = playOut(start, 0, { diaryFor: 80 });
    if (!rolled) exact++;
    const past = pastDaysIn([{ day: start.day, events }], start.day, end.day - 1);
    for (const [who, { records, milestones }] of rolled
      ? diaries
      : forecast(start, { atLeast: 80 }).prognoses) {
      expect(records.slice(0, 80)).toEqual(
        past.map((day) => day.records.find((record) => record.who === who)),
      );
      expect(milestones.filter(({ day }) => day < end.day).map(({ what }) => what)).toEqual(
        events.flatMap((event) => (isMilestone(event) && event.who === who ? event.type : [])),
      );
    }
  });
  expect(exact).toBeGreaterThan(20);
});
