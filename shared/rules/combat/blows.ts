import type { Id } from '../../base/fields';
import { actionName, isSpell, speedOf } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf, isUp } from '../../model/creature';
import type { Band } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { bandsByMember, isolateEach } from './bands';
import { attackKey } from './progress';
import { byPlace, END_OF_ROUND, presentTurn, tied, turnOrder, type Turn } from './turn-order';

/** Those of these who were hit while casting lose their spells. */
export function spoilSpells(state: Campaign, hit: Id[], play: Play): void {
  if (hit.length === 0) return;
  const bands = bandsByMember(snapshot(state).fight);
  const casters = hit.filter((id) => {
    const [band, caster] = [bands.get(id), creatureOf(state, id)];
    if (!band?.action || band.spellLost || caster.death) return false;
    tell(play, caster, 'spellSpoiled', { spell: actionName(band.action) });
    return true;
  });
  for (const band of isolateEach(state, casters)) band.spellLost = true;
}

/** His spell is begun, and its count has yet to come. */
function isCasting({ fight }: Campaign, band: Band, own: Turn[], present: Turn | undefined): boolean {
  const [turn] = own;
  if (!band.action || !isSpell(band.action) || !turn || band.aidGiven) return false;
  if (fight?.phase === 'declare') return band.roundsCast > 0;
  if (speedOf(band.action) === null) return !(turn.able && present?.stage === END_OF_ROUND);
  // A correction can bring his count forward past the present one, and leave his turn to be played.
  if (present && byPlace(turn, present) < 0 && band.begun.some((place) => tied(place, turn))) return false;
  return !turn.done && !turn.acting && !(turn.able && present && tied(turn, present));
}

/** Deals blows, and does what they mean for the round: a spell spoiled, or a last turn for one who falls on his count. */
export function landBlows(state: Campaign, victims: Id[], play: Play, deal: () => void): void {
  const before = snapshot(state);
  deal();
  const { fight } = state;
  if (!fight) return;
  const bands = bandsByMember(before.fight);
  const spoiled: Id[] = [];
  let order: Turn[] | undefined;
  for (const id of victims) {
    const victim = creatureOf(state, id);
    const band = bands.get(id);
    const absorbed = !victim.death && victim.hp === creatureOf(before, id).hp;
    if (!band || absorbed || (isUp(victim) && !isSpell(band.action))) continue;

    order ??= turnOrder(before);
    const present = presentTurn(order);
    const own = order.filter((turn) => turn.band.id === band.id);
    if (isCasting(before, band, own, present)) spoiled.push(id);
    const last = own.find(
      (turn) => present && tied(turn, present) && (turn.acting ? turn.actors : turn.due).includes(id),
    );
    if (last && !isUp(victim) && incapacityOf(victim)) fight.parting.push(attackKey(id, last.pass));
  }
  spoilSpells(state, spoiled, play);
}
