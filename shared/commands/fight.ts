import * as z from 'zod';
import { id, text, whole } from '../base/fields';
import { refuse } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { actionSchema, attacks, initiativeDie, newTroops, side, situation } from '../model/fight-schema';
import { tell } from '../model/play';
import { creatureOf } from '../model/roster';
import { endRound, runRounds } from '../rules/clock/rounds';
import { bandName, bandsHolding, isolate, isolateEach } from '../rules/combat/bands';
import { declare, keepSpell, setSituation } from '../rules/combat/declarations';
import { addMonsters, changeSide, endFight, joinFight, leaveFight, startFight } from '../rules/combat/fight';
import { reorderTie, rollInitiative, setDie } from '../rules/combat/initiative';
import { keepTurns } from '../rules/combat/kept-turns';
import { introduce } from '../rules/combat/numbering';
import { rollSurprise, setSurprise, surpriseSome } from '../rules/combat/surprise';
import { passCount, turnTo } from '../rules/combat/turns';
import { wait } from '../rules/combat/waiting';
import { command, format1, targets } from './definition';

function requireRound(state: Campaign, round: number): void {
  if (round !== state.round) refuse(`That was for round ${round}, and this is round ${state.round}.`);
}

export const fightCommands = {
  startFight: command(
    { name: text('The fight’s name'), troops: newTroops, format1 },
    (state, { name, troops, format1 }, play) => {
      startFight(state, name, play);
      addMonsters(state, troops, play, format1);
    },
  ),

  addMonsters: command({ troops: newTroops.min(1), format1 }, (state, { troops, format1 }, play) => {
    if (!state.fight) startFight(state, '', play);
    addMonsters(state, troops, play, format1);
  }),

  joinFight: command({ who: targets }, (state, { who }, play) => joinFight(state, who, play)),

  leaveFight: command({ who: targets }, (state, { who }, play) => leaveFight(state, who, play)),

  changeSide: command({ who: targets, side }, (state, { who, side }, play) => {
    const bands = isolate(state, who);
    for (const band of bands) play.log({ type: 'sideChanged', name: bandName(state, band), side });
    changeSide(state, bands, side, play);
  }),

  setHidden: command({ who: targets, hidden: z.boolean() }, (state, { who, hidden }, play) => {
    for (const creature of who.map((id) => creatureOf(state, id))) {
      creature.hidden = hidden;
      tell(play, creature, 'hid', { hidden });
    }
    if (!hidden) introduce(state, who, play);
  }),

  split: command({ who: targets }, (state, { who }, play) => {
    const bands = bandsHolding(state, who);
    const banded = who.filter((_, i) => bands[i]?.members.length !== 1);
    if (banded.length === 0) refuse('Nobody chosen shares a turn.');
    // From the last, so that each new row lands above the one before it.
    isolateEach(state, banded.toReversed());
    play.log({ type: 'split', names: banded.map((id) => creatureOf(state, id).name) });
  }),

  declare: command({ who: targets, action: actionSchema.nullable() }, (state, { who, action }, play) =>
    declare(state, who, action, play),
  ),

  setSituation: command({ who: targets, situation, on: z.boolean() }, (state, { who, situation, on }, play) =>
    setSituation(state, who, situation, on, play),
  ),

  keepSpell: command({ who: id }, (state, { who }, play) => keepSpell(state, who, play)),

  setDie: command({ who: id, die: initiativeDie.nullable() }, (state, { who, die }, play) =>
    setDie(state, who, die, play),
  ),

  reorderTie: command({ who: id, by: z.literal([-1, 1]) }, (state, { who, by }, play) =>
    reorderTie(state, who, by, play),
  ),

  rollSurprise: command(
    { modifiers: z.record(side, whole('A surprise modifier', -10, 10)) },
    (state, { modifiers }, play) => rollSurprise(state, modifiers, play),
  ),

  setSurprise: command({ side: side.nullable() }, (state, { side }, play) => setSurprise(state, side, play)),

  surpriseSome: command({ who: targets, surprised: z.boolean() }, (state, { who, surprised }, play) =>
    surpriseSome(state, who, surprised, play),
  ),

  rollInitiative: command({ round: z.int() }, (state, { round }, play) => {
    requireRound(state, round);
    rollInitiative(state, play);
  }),

  /** `way` is for a turn that is still to come: `on` takes it on its count, and `now` takes a held one on the present count. */
  turnTo: command(
    { who: id, pass: z.int(), way: z.enum(['on', 'now']).optional() },
    (state, { who, pass, way }, play) => turnTo(state, who, pass, way === 'now', play),
  ),

  passCount: command({}, (state, _, play) => passCount(state, play)),

  /** Only a correction gives it. */
  keepTurns: command({ had: attacks, present: attacks, due: attacks }, (state, played, play) =>
    keepTurns(state, played, play),
  ),

  wait: command(
    { who: targets, until: whole('The count', -30, 99).nullable() },
    (state, { who, until }, play) => wait(state, who, until, play),
  ),

  endRound: command({ round: z.int() }, (state, { round }, play) => {
    requireRound(state, round);
    endRound(state, play);
  }),

  runRounds: command({}, (state, _, play) => runRounds(state, play)),

  endFight: command({}, (state, _, play) => endFight(state, play)),
};
