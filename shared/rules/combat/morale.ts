import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import type { Modifier } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { isUp } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Fight, Side } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { creatureOf, snapshot } from '../../model/roster';
import { labelled } from '../character/scores';
import { bandsHolding, bandsOf, fightOf, jointName, kindOf, membersOf } from './bands';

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

export function companiesOf(state: Campaign): Company[] {
  const { fight } = state;
  if (!fight) return [];
  const companies = new Map<string, Company>();
  const leadersLost = { party: 0, foes: 0 };
  const count = (side: Side, kind: string, id: Id, lost: boolean): Company => {
    const key = keyOf(side, kind);
    const company = companies.get(key) ?? { key, side, standing: [], size: 0, lost: 0, leadersLost: 0 };
    companies.set(key, company);
    company.size++;
    if (lost) company.lost++;
    if (lost && fight.leaders?.includes(id)) leadersLost[side]++;
    return company;
  };
  for (const band of bandsOf(fight))
    for (const member of membersOf(state, band)) {
      const { standing } = count(band.side, kindOf(member), member.id, !isUp(member));
      if (isUp(member) && member.role !== 'pc') standing.push(member);
    }
  for (const { who, kind, side, fate } of fight.gone ?? []) count(side, kind, who, fate === 'slain');
  return [...companies.values()].flatMap((company) =>
    company.standing.length > 0 ? { ...company, leadersLost: leadersLost[company.side] } : [],
  );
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
  if (last.broken || (monster?.mindless && !monster.morale)) return null;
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
    ...(first ? labelled(first, 'morale') : []),
    { label: 'given', value: modifier },
  ].filter(({ value }) => value !== 0);
  return { rating, modifiers, holdsOn: modifiers.reduce((sum, { value }) => sum + value, rating ?? 0) };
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
    const [name, first] = [jointName(standing), standing[0] as Creature];
    const record = (broken: boolean): void => {
      fight.morale = [
        ...(fight.morale ?? []).filter((one) => one.key !== key),
        { key, lost, leadersLost, broken },
      ];
    };
    if (waived) {
      record(false);
      return play.log({ type: 'moraleWaived', name });
    }
    const { rating, modifiers, holdsOn } = moraleOf(company, modifier, given);
    if (rating === undefined) refuse(`What is ${name}’s morale? Add the rating, as “morale 12”.`);
    const faces = together([10, 10], (sides) =>
      play.dice({ ...rollerOf(first), name, party: false, reason: 'morale', sides }),
    );
    const held = faces.reduce((sum, face) => sum + face) <= holdsOn;
    for (const { id } of standing) {
      const { monster } = creatureOf(state, id);
      if (monster) monster.morale ??= rating;
    }
    record(!held);
    play.log({ type: 'moraleChecked', name, faces, rating, modifiers, held });
  });
}

export function setLeader(state: Campaign, who: Id, leads: boolean, play: Play): void {
  bandsHolding(state, [who]);
  const fight = fightOf(state);
  fight.leaders = [...(fight.leaders ?? []).filter((id) => id !== who), ...(leads ? [who] : [])];
  tell(play, creatureOf(state, who), 'led', { leads });
}
