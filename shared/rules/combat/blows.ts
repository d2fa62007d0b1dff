import type { Id } from '../../base/fields';
import { actionName, isSpell } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { isUp } from '../../model/creature';
import { tell, type Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { bandsByMember, isolateEach } from './bands';
import { tied, turnOrder, type Turn } from './turn-order';

/** Deals blows, and does what they mean for the round: a spell spoiled, or a last turn for one who falls on his count. */
export function landBlows(state: Campaign, victims: Id[], play: Play, deal: () => void): void {
  const before = snapshot(state);
  deal();
  const { fight } = state;
  const bands = bandsByMember(before.fight);
  const spoiled: Id[] = [];
  let order: Turn[] | undefined;
  for (const id of victims) {
    const victim = creatureOf(state, id);
    const band = bands.get(id);
    if (!fight || !band || (isUp(victim) && !isSpell(band.action))) continue;

    order ??= turnOrder(before);
    const current = order.find(({ key }) => key === before.fight?.turn);
    const toCome = order.filter(
      (turn) => turn.band.id === band.id && !before.fight?.taken.includes(turn.key),
    );
    const simultaneous = toCome.find((turn) => turn.able && current && tied(turn, current));
    if (simultaneous) {
      if (!isUp(victim) && !fight.parting.includes(simultaneous.key)) fight.parting.push(simultaneous.key);
      continue;
    }

    const casting = fight.phase === 'act' ? toCome.length > 0 && !band.aidGiven : band.roundsCast > 0;
    if (band.action && isSpell(band.action) && casting && !band.spellLost && !victim.death) {
      spoiled.push(id);
      tell(play, victim, 'spellSpoiled', { spell: actionName(band.action) });
    }
  }
  if (spoiled.length > 0) for (const caster of isolateEach(state, spoiled)) caster.spellLost = true;
}
