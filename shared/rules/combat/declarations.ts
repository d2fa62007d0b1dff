import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { actionName, isRoutine, isSpell, speedOf, type Situation } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { hasAny, isListed } from '../../model/cure-lists';
import type { Action, Band } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { cureListOf } from '../character/spell-slots';
import { isFeeble } from '../character/weakness';
import { requireBindable } from '../recovery/aid';
import { curesLeft } from '../recovery/healers';
import { bandName, bandOf, doerOf, fightOf, isolate, membersOf } from './bands';
import { giveDeclaredAid } from './first-aid';
import { rollMissingDice } from './initiative';
import { turnOrder } from './turn-order';

export function adopt(state: Campaign, band: Band, action: Action | null): void {
  Object.assign(band, { action, next: null, roundsCast: 0, spellLost: false });
  if (!isRoutine(action)) return;
  const weaponOf = (its: Action | null): string | null => (its?.kind === 'weapon' ? its.name : null);
  for (const member of membersOf(state, band)) {
    if (weaponOf(member.usualAction) !== weaponOf(action)) delete member.usualDamage;
    member.usualAction = action;
  }
}

function requirePossible(state: Campaign, band: Band, action: Action | null, play: Play): void {
  const doer = doerOf(state, band);
  if (action?.kind === 'bind') requireBindable(creatureOf(state, action.patient), doer, play.rules);
  if (action?.kind === 'spirits' && !play.rules.spirits)
    refuse(`Spirits are no help under ${play.rules.name}.`);
  if (isSpell(action) && isFeeble(doer)) refuse(`${doer.name} is too feeble to cast spells.`);
}

function lacksCure(doer: Creature, action: Action | null): boolean {
  const cure = action?.kind === 'cure' ? action.remedy.cure : '';
  return isListed(cure) && hasAny(cureListOf(doer)) && curesLeft(doer)[cure] === 0;
}

function deedOf(state: Campaign, action: Action): string {
  return `${actionName(action)}${'patient' in action ? ` on ${creatureOf(state, action.patient).name}` : ''}`;
}

/**
 * Before his turn it moves his count, and on his turn it is what he does with it. After that it is for the next
 * round, unless he only changes weapons.
 */
export function declare(state: Campaign, who: Id[], action: Action | null, play: Play): void {
  const bands = isolate(state, who);
  const rolled = fightOf(state).phase === 'act';
  const firstTurns = rolled ? turnOrder(snapshot(state)).filter(({ pass }) => pass === 1) : [];
  const turns = new Map(firstTurns.map((turn) => [turn.band.id, turn]));
  for (const band of bands) {
    requirePossible(state, band, action, play);
    const [name, doer, turn] = [bandName(state, band), doerOf(state, band), turns.get(band.id)];
    if (action && (turn?.done || band.aidGiven) && !(isRoutine(action) && isRoutine(band.action))) {
      band.next = action;
      play.log({ type: 'declaredAhead', name, action: deedOf(state, action) });
      continue;
    }
    adopt(state, band, action);
    const speed = action && speedOf(action);
    play.log({ type: 'declared', name, action: action && deedOf(state, action), speed });
    const doubt =
      incapacityOf(doer) ??
      (isSpell(action) && doer.spellsLost ? 'spellsLost' : lacksCure(doer, action) ? 'noCure' : null);
    if (action && doubt) tell(play, doer, 'warned', { hindrance: doubt });
    if (turn?.acting && turn.able && speed !== null) giveDeclaredAid(state, band.id, play);
  }
  if (rolled) rollMissingDice(state, bands, play);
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
