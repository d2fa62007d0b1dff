import type { Handlers } from '../campaign/handler';
import { tell } from '../campaign/play';
import { refuse } from '../campaign/refusal';
import { creatureOf } from '../campaign/roster';
import type { Campaign } from '../campaign/schema';
import { bandName, bandOf, isolate } from './bands';
import { declare, keepSpell, setSituation } from './declarations';
import { addMonsters, changeSide, endFight, joinFight, startFight, withdraw } from './fight';
import { reorderTie, rollInitiative, rollSurprise, setDie, setSurprise } from './initiative';
import { endRound, runRounds } from './rounds';
import { turnTo } from './turns';

function requireRound(state: Campaign, round: number): void {
  if (round !== state.round) refuse(`That was for round ${round}, and this is round ${state.round}.`);
}

export const fightCommands = {
  startFight(state, { name, troops }, play) {
    startFight(state, name, play);
    addMonsters(state, troops, play);
  },
  addMonsters(state, { troops }, play) {
    if (!state.fight) startFight(state, '', play);
    addMonsters(state, troops, play);
  },
  joinFight: (state, { who }, play) => joinFight(state, who, play),
  leaveFight(state, { who }, play) {
    for (const id of who) {
      bandOf(state, id);
      tell(play, creatureOf(state, id), 'leftFight', {});
    }
    withdraw(state, who, play);
  },
  changeSide(state, { who, side }, play) {
    const bands = isolate(state, who);
    for (const band of bands) play.log({ type: 'sideChanged', name: bandName(state, band), side });
    changeSide(state, bands, side, play);
  },
  setHidden(state, { who, hidden }, play) {
    for (const creature of who.map((id) => creatureOf(state, id))) {
      creature.hidden = hidden;
      tell(play, creature, 'hid', { hidden });
    }
  },
  split(state, { who }, play) {
    const banded = who.filter((id) => bandOf(state, id).members.length > 1);
    if (banded.length === 0) refuse('Nobody chosen shares a turn.');
    // From the last, so that each new row lands above the one before it.
    for (const id of banded.toReversed()) isolate(state, [id]);
    play.log({ type: 'split', names: banded.map((id) => creatureOf(state, id).name) });
  },
  declare: (state, { who, action }, play) => declare(state, who, action, play),
  setSituation: (state, { who, situation, on }, play) => setSituation(state, who, situation, on, play),
  keepSpell: (state, { who }, play) => keepSpell(state, who, play),
  setDie: (state, { who, die }, play) => setDie(state, who, die, play),
  reorderTie: (state, { who, by }, play) => reorderTie(state, who, by, play),
  rollSurprise: (state, { modifiers }, play) => rollSurprise(state, modifiers, play),
  setSurprise: (state, { side }, play) => setSurprise(state, side, play),
  rollInitiative(state, { round }, play) {
    requireRound(state, round);
    rollInitiative(state, play);
  },
  turnTo: (state, { who, pass }, play) => turnTo(state, who, pass, play),
  endRound(state, { round }, play) {
    requireRound(state, round);
    endRound(state, play);
  },
  runRounds: (state, _, play) => runRounds(state, play),
  endFight: (state, _, play) => endFight(state, play),
} satisfies Partial<Handlers>;
