import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { actionName, isSpell, speedOf, type Situation } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf } from '../../model/creature';
import type { Action, Band } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { isFeeble } from '../character/weakness';
import { requireBindable } from '../recovery/aid';
import { bandName, bandOf, fightOf, isolate, leaderOf, membersOf } from './bands';
import { rollMissingDice } from './initiative';
import { turnOrder } from './turn-order';

/** A new action can move a band between its count and the end of the round; the turn that it has or had goes with it. */
function keepTurns(state: Campaign, bands: Band[]): void {
  const fight = fightOf(state);
  const keys = new Map(bands.map(({ id }): [Id, string[]] => [id, []]));
  for (const { band, key } of turnOrder(snapshot(state))) keys.get(band.id)?.push(key);
  const move = (key: string): string => {
    const own = keys.get(key.split(':')[0] ?? '') ?? [];
    return own.includes(key) ? key : (own[0] ?? key);
  };
  fight.turn &&= move(fight.turn);
  if (fight.taken.some((key) => move(key) !== key)) fight.taken = [...new Set(fight.taken.map(move))];
}

export function declare(state: Campaign, who: Id[], action: Action | null, play: Play): void {
  const patient = action && 'patient' in action ? creatureOf(state, action.patient) : null;
  const bands = isolate(state, who);
  for (const band of bands) {
    const leader = leaderOf(state, band);
    if (patient && action?.kind === 'bind') requireBindable(patient, leader, play.rules);
    if (action?.kind === 'spirits' && !play.rules.spirits)
      refuse(`Spirits are no help under ${play.rules.name}.`);
    if (isSpell(action) && isFeeble(leader)) refuse(`${leader.name} is too feeble to cast spells.`);
    Object.assign(band, { action, roundsCast: 0, spellLost: false, aidGiven: false });
    if (action === null || action.kind === 'weapon' || action.kind === 'natural') {
      for (const member of membersOf(state, band)) member.usualAction = action;
    }
    play.log({
      type: 'declared',
      name: bandName(state, band),
      action: action && `${actionName(action)}${patient ? ` on ${patient.name}` : ''}`,
      speed: action && speedOf(action),
    });
    const doubt = incapacityOf(leader) ?? (isSpell(action) && leader.spellsLost ? 'spellsLost' : null);
    if (action && doubt) tell(play, leader, 'warned', { hindrance: doubt });
  }
  if (fightOf(state).phase === 'act') {
    rollMissingDice(state, bands, play);
    keepTurns(state, bands);
  }
}

export function setSituation(
  state: Campaign,
  who: Id[],
  situation: Situation,
  on: boolean,
  play: Play,
): void {
  for (const band of isolate(state, who)) {
    band.situations = [...band.situations.filter((other) => other !== situation), ...(on ? [situation] : [])];
    play.log({ type: 'situationSet', name: bandName(state, band), situation, on });
  }
}

export function keepSpell(state: Campaign, who: Id, play: Play): void {
  const band = bandOf(state, who);
  if (!band.spellLost) refuse(`${bandName(state, band)} has lost no spell.`);
  band.spellLost = false;
  play.log({ type: 'spellKept', name: bandName(state, band) });
}
