import { capitalised, counted, figure } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import { MILESTONES } from '../forecast/milestones';
import type { Forecast } from '../forecast/recovery';
import type { Campaign } from '../model/campaign-schema';
import { mayCastSpells } from '../model/classes';
import { bedDaysOwed } from '../model/conditions';
import type { Creature } from '../model/creature-schema';
import { hasAny } from '../model/cure-lists';
import { RAISING_SPELLS } from '../model/cures';
import { cureListOf } from '../rules/character/spell-slots';
import { deadlinesOf } from '../rules/clock/deadlines';
import { usualLastDayToRaise } from '../rules/hereafter/raising';
import { careOn } from '../rules/recovery/plan';
import { rulesOf } from '../rules/rule-sets/built-in';
import { listWords } from '../text/healer-words';
import type { Line } from '../text/line';
import { injuryName } from '../text/step-lines';
import { bedCount, outcomeOf } from '../text/ward-words';
import { isDepthSecret } from './secrets';

/** What a recovery slip says, besides his scores and his figure. */
export interface Slip {
  title: string;
  facts: string[];
  lines: string[];
}

/** A day that dice decide is given with its range. */
function outlookWords({ text, sums: [detail] = [] }: Line, { plays }: Forecast): string {
  return plays > 1 && detail ? `${text}, ${detail}` : text;
}

function whileDead(state: Campaign, creature: Creature): Pick<Slip, 'facts' | 'lines'> {
  const last = usualLastDayToRaise(creature);
  const { name, usualLevel } = RAISING_SPELLS['raise-dead'];
  const reach =
    last !== null &&
    `${name} at level ${usualLevel} ${last < state.day ? 'reached' : 'reaches'} until ${dateName(state.dateSystem, last, 'long')}.`;
  return { facts: ['Dead'], lines: reach ? [reach] : [] };
}

function whileAlive(state: Campaign, creature: Creature, forecast: Forecast): Pick<Slip, 'facts' | 'lines'> {
  const { id, hp, maxHp, spellsLost, drains } = creature;
  const owed = bedDaysOwed(creature);
  const secret = isDepthSecret(state, creature);
  // How long a poison or a disease will run is for the GM to tell.
  const ill = creature.conditions.some(
    ({ kind, endsAt }) => endsAt && (kind === 'poison' || kind === 'disease'),
  );
  const foretold = secret || ill ? undefined : forecast.prognoses.get(id);
  const milestones = foretold?.milestones.filter(({ what }) => what !== 'weeklyBonus') ?? [];
  return {
    facts: [
      secret ? (creature.fallen.state ? 'Down' : 'Unconscious') : `${figure(hp)}/${maxHp} hp`,
      ...(foretold ? [outlookWords(outcomeOf(state, creature, forecast), forecast)] : []),
      bedCount(creature, rulesOf(state)),
    ],
    lines: [
      ...(owed > 0 ? [`Helpless for ${counted(owed, 'day')} more in bed.`] : []),
      ...(drains.length > 0 ? [`${counted(drains.length, 'level')} drained.`] : []),
      ...(spellsLost && mayCastSpells(creature) ? ['Memorised spells are lost.'] : []),
      ...(hasAny(cureListOf(creature))
        ? [
            `Cures each day: ${listWords(cureListOf(creature))}${careOn(creature, state.day).tends ? ', cast on whoever needs them' : ''}.`,
          ]
        : []),
      ...deadlinesOf(creature).flatMap(({ kind, day, text }) =>
        kind !== 'disease' && day >= state.day ? `${text}: ${dateName(state.dateSystem, day)}.` : [],
      ),
      ...milestones.map(
        ({ day, what }) =>
          `${capitalised(MILESTONES[what])}: ${forecast.plays > 1 ? 'around' : 'at'} the end of ${dateName(state.dateSystem, day)}, on the present plan.`,
      ),
    ],
  };
}

export function slipOf(state: Campaign, creature: Creature, forecast: Forecast): Slip {
  const { name, player, death, injuries } = creature;
  const { facts, lines } = death ? whileDead(state, creature) : whileAlive(state, creature, forecast);
  return {
    title: player ? `${name} (${player})` : name,
    facts: [dateName(state.dateSystem, state.day, 'long'), ...facts],
    lines: [...lines, ...injuries.map((injury) => `${capitalised(injuryName(injury))}.`)],
  };
}
