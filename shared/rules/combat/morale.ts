import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import { sumOf, type Modifier } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { isUp } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Fight, Side, Troop } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { labelled } from '../character/scores';
import { bandsHolding, bandsOf, fightOf, jointName, kindOf } from './bands';

/** Those who stand or break together: the monsters of one kind on one side, however their rows are split. */
export interface Company {
  key: string;
  side: Side;
  /** Those who are still up. */
  standing: Creature[];
  size: number;
  lost: number;
  leadersLost: number;
}

function keyOf(side: Side, kind: string): string {
  return `${side} ${kind}`;
}

/** All who have been in the fight, by side and kind. */
function musterRolls(
  state: Campaign,
  fight: Fight,
): Map<string, { who: Id; side: Side; lost: boolean; standing?: Creature }[]> {
  const rolls: ReturnType<typeof musterRolls> = new Map();
  const enter = (kind: string, entry: { who: Id; side: Side; lost: boolean; standing?: Creature }): void => {
    const key = keyOf(entry.side, kind);
    if (!rolls.get(key)?.push(entry)) rolls.set(key, [entry]);
  };
  for (const { side, members } of bandsOf(fight))
    for (const member of members.map((id) => creatureOf(state, id))) {
      const lost = !isUp(member);
      enter(kindOf(member), {
        who: member.id,
        side,
        lost,
        standing: lost || member.role === 'pc' ? undefined : member,
      });
    }
  for (const { who, kind, side, fate } of fight.gone ?? [])
    enter(kind, { who, side, lost: fate === 'slain' });
  return rolls;
}

function leadersLostOn({ leaders = [] }: Fight, rolls: ReturnType<typeof musterRolls>, side: Side): number {
  if (leaders.length === 0) return 0;
  return [...rolls.values()]
    .flat()
    .filter((one) => one.side === side && one.lost && leaders.includes(one.who)).length;
}

export function companiesOf(state: Campaign): Company[] {
  const { fight } = state;
  if (!fight) return [];
  const rolls = musterRolls(state, fight);
  return [...rolls].flatMap(([key, roll]) => {
    const former = new Set(fight.morale?.find((one) => one.key === key)?.former);
    const members = roll.filter(({ who, standing }) => standing ?? !former.has(who));
    const standing = members.flatMap((one) => one.standing ?? []);
    const side = roll[0]?.side ?? 'foes';
    if (standing.length === 0) return [];
    const lost = members.filter((one) => one.lost).length;
    return {
      key,
      side,
      standing,
      size: members.length,
      lost,
      leadersLost: leadersLostOn(fight, rolls, side),
    };
  });
}

function record(fight: Fight, standing: NonNullable<Fight['morale']>[number]): void {
  const was = fight.morale?.find(({ key }) => key === standing.key);
  fight.morale = [...(fight.morale ?? []).filter((one) => one !== was), { ...was, ...standing }];
}

/** Before newcomers join: they hearten those of their kind who have broken, and owe no check for what befell others. */
export function regroup(state: Campaign, troops: Troop[]): void {
  const now = snapshot(state);
  const fight = fightOf(now);
  const rolls = musterRolls(now, fight);
  for (const { side, monster } of troops) {
    const key = keyOf(side, monster.name);
    const [roll = [], was] = [rolls.get(key), fight.morale?.find((one) => one.key === key)];
    const leadersLost = leadersLostOn(fight, rolls, side);
    if (roll.some(({ standing }) => standing)) {
      if (was?.broken) record(fightOf(state), { ...was, broken: false });
    } else if (roll.length + leadersLost > 0)
      record(fightOf(state), {
        key,
        lost: 0,
        leadersLost,
        broken: false,
        former: roll.map(({ who }) => who),
      });
  }
}

function lossesOf({ size }: Company, lost: number): 'quarter' | 'half' | null {
  return lost * 2 >= size ? 'half' : lost * 4 >= size ? 'quarter' : null;
}

export type MoraleCall = 'quarter' | 'half' | 'death' | 'leader';

/** Why a check is due, if one is. The mindless have no morale to lose, unless they are given a rating. */
export function callOn({ morale = [] }: Fight, company: Company): MoraleCall | null {
  const { lost, leadersLost, standing, key } = company;
  const last = morale.find((one) => one.key === key) ?? { lost: 0, leadersLost: 0, broken: false };
  const monster = standing[0]?.monster;
  const fearless =
    (monster?.mindless && !monster.morale) || /never checks? morale/i.test(monster?.special ?? '');
  if (last.broken || fearless) return null;
  if (leadersLost > last.leadersLost) return 'leader';
  const [was, now] = [lossesOf(company, last.lost), lossesOf(company, lost)];
  if (lost <= last.lost || !now) return null;
  return was !== now ? now : now === 'half' ? 'death' : null;
}

export function isBroken({ morale = [] }: Fight, { key }: Company): boolean {
  return morale.some((one) => one.key === key && one.broken);
}

export interface MoraleCheck {
  /** Undefined if nothing gives one. */
  rating: number | undefined;
  modifiers: Modifier[];
  /** It holds on this or less. */
  holdsOn: number;
}

export function moraleOf(company: Company, modifier = 0, given?: number): MoraleCheck {
  const [first] = company.standing;
  const losses = lossesOf(company, company.lost);
  const rating = given ?? first?.monster?.morale;
  const modifiers = [
    {
      label: losses === 'half' ? 'half lost' : 'a quarter lost',
      value: losses ? (losses === 'half' ? -4 : -2) : 0,
    },
    ...(first ? labelled(first, 'morale') : []).filter(({ label }) =>
      company.standing.every(({ conditions }) => conditions.some(({ name }) => name === label)),
    ),
    { label: 'given', value: modifier },
  ].filter(({ value }) => value !== 0);
  return { rating, modifiers, holdsOn: (rating ?? 0) + sumOf(modifiers) };
}

export function companiesHolding(state: Campaign, who: Id[]): Company[] {
  const keys = new Set(
    bandsHolding(state, who).map(({ side }, i) => keyOf(side, kindOf(creatureOf(state, who[i] ?? '')))),
  );
  const found = companiesOf(state).filter(({ key }) => keys.has(key));
  if (found.length > 0) return found;
  const first = creatureOf(state, who[0] ?? '');
  return refuse(first.role === 'pc' ? 'A player character never checks morale.' : `${first.name} is down.`);
}

export interface MoraleOrder {
  who: Id[];
  modifier: number;
  rating?: number;
  /** The check that is due is let pass, or those who have broken rally. */
  waived?: boolean;
}

export function checkMorale(
  state: Campaign,
  { who, modifier, rating: given, waived }: MoraleOrder,
  play: Play,
): void {
  const fight = fightOf(state);
  together(companiesHolding(snapshot(state), who), (company) => {
    const { key, lost, leadersLost, standing } = company;
    const name = jointName(standing);
    if (waived) {
      record(fight, { key, lost, leadersLost, broken: false });
      return play.log({ type: 'moraleWaived', name });
    }
    const { rating, modifiers, holdsOn } = moraleOf(company, modifier, given);
    if (rating === undefined) refuse(`What is ${name}’s morale? Add the rating, as “morale 12”.`);
    const faces = together([10, 10], (sides) =>
      play.dice({ who: key.replaceAll('|', ''), name, party: false, reason: 'morale', sides }),
    );
    const held = faces.reduce((sum, face) => sum + face) <= holdsOn;
    for (const { id } of standing) {
      const { monster } = creatureOf(state, id);
      if (monster && given) monster.morale = given;
    }
    record(fight, { key, lost, leadersLost, broken: !held });
    play.log({ type: 'moraleChecked', name, faces, rating, modifiers, held });
  });
}

export function setLeader(state: Campaign, who: Id, leads: boolean, play: Play): void {
  bandsHolding(state, [who]);
  const fight = fightOf(state);
  fight.leaders = [...(fight.leaders ?? []).filter((id) => id !== who), ...(leads ? [who] : [])];
  tell(play, creatureOf(state, who), 'led', { leads });
}
