import type * as z from 'zod';
import { id, whole } from '../base/fields';
import { Refusal, refuse, unlessRefused } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { remedySchema } from '../model/care-schema';
import { hasAny, isListed } from '../model/cure-lists';
import type { Play } from '../model/play';
import { partyOf } from '../model/roster';
import { cureNow } from '../rules/combat/first-aid';
import { Casting, needOf } from '../rules/recovery/casting';
import { casterOf, remedyOf, requireLeft } from '../rules/recovery/healers';
import { command, each, inPlay, targets } from './definition';

const cureFields = {
  who: targets,
  remedy: remedySchema,
  by: id.optional(),
  times: whole('The number of cures', 1, 99).optional(),
};

/** A cure by a named healer comes off his list. Several stop once the patient needs no more, or the healer has none. */
function giveCures(
  state: Campaign,
  { who, remedy, by, times = 1 }: z.infer<z.ZodObject<typeof cureFields>>,
  play: Play,
): void {
  if (!by && times === 1) return each(state, who, (patient) => cureNow(state, patient, remedy, play));
  const listed = isListed(remedy.cure) ? remedy.cure : null;
  const caster = by && listed ? casterOf(state, by) : null;
  if (by && !listed) refuse('Only a spell or a laying on of hands comes off a healer’s list.');
  if (state.fight && times > 1) refuse('In a fight each cure takes a round. Give them one at a time.');
  const given = caster && listed ? remedyOf(caster, listed) : remedy;
  const casting = new Casting(play);
  for (const patient of who.map((one) => inPlay(state, one))) {
    if (caster && listed) requireLeft(state, caster, listed);
    const goesOn = (): boolean =>
      !!needOf(patient, remedy.cure, play.rules) && !(caster && listed && caster.left[listed] === 0);
    for (let cast = 0; cast === 0 || (cast < times && goesOn()); cast++) casting.give(patient, given, caster);
  }
  casting.finish();
}

export const healerCommands = {
  cure: command(cureFields, giveCures),

  /** The casting with which a day ends, but now. */
  castCures: command({ who: targets }, (state, { who }, play) => {
    if (state.fight) refuse('That takes many rounds. In a fight, give one cure: “pip clw by odo”.');
    const party = partyOf(state);
    const casting = new Casting(play);
    const reasons: Refusal[] = [];
    const order = [...state.party, ...Object.keys(state.physicians)];
    for (const healer of who.toSorted((a, b) => order.indexOf(a) - order.indexOf(b))) {
      // One who is down may be woken by an earlier healer, so each is judged when his turn comes.
      const caster = unlessRefused(() => casterOf(state, healer), reasons);
      if (caster && !hasAny(caster.left))
        reasons.push(new Refusal(`${caster.roller.name} has no cures left today.`));
      if (caster) casting.castAll(caster, party);
    }
    if (casting.given === 0)
      refuse(
        reasons.length < who.length ? 'Nobody needs a cure that can be given.' : (reasons[0]?.message ?? ''),
      );
    play.log({
      type: 'curesCast',
      healers: [
        ...new Set([...casting.treated.values()].flatMap(({ cures }) => cures.flatMap(({ by }) => by ?? []))),
      ],
    });
    casting.finish();
  }),
};
