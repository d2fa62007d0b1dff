import { counted, figure } from '../base/phrases';
import type { Injury, Sheet, Weakness } from '../model/creature-schema';
import { NO_CURES } from '../model/cure-lists';
import { CURES, RAISING_SPELLS } from '../model/cures';
import type { CreatureEvent, CreatureEvents } from '../model/events';
import { KILLING_STROKE } from '../rules/near-death/harm';
import { hasRolled } from '../rules/near-death/lasting-harm';
import { CONDITION_LINES } from './condition-lines';
import { weaknessName } from './condition-words';
import { COMBATANT_WORDS } from './fight-words';
import { listWords, PRIORITY_WORDS, treatedLine } from './healer-words';
import { change, checkSum, rolledSum, type Line } from './line';
import { soulNews } from './soul-words';
import { diceSums, injuryName, STEP_LINES } from './step-lines';

// prettier-ignore
const FIELD_NAMES: Record<keyof Sheet, string> = {
  name: 'name', player: 'player', role: 'role', className: 'class', group: 'class group', level: 'level',
  levels: 'levels', race: 'race', saveBonus: 'bonus to saves', burns: 'burns', herbalism: 'Herbalism',
  hitDice: 'Hit Dice', damage: 'damage', thac0: 'THAC0', saves: 'saves', cures: 'daily cures', cast: 'cures cast today', priority: 'place with the healers',
  maxHp: 'maximum hp', hp: 'hp', tempHp: 'temporary hp', ac: 'AC', str: 'Str', strPercentile: 'exceptional Str',
  dex: 'Dex', con: 'Con', int: 'Int', wis: 'Wis', cha: 'Cha', healingSlots: 'Healing slots', notes: 'notes',
  nearDeath: 'near-death rules', away: 'away', hidden: 'hidden', retired: 'retired', woundsOpen: 'wounds open',
  spellsLost: 'spells lost', weaknesses: 'weakness', injuries: 'scars and losses', originalCon: 'original Con',
  conLostToShock: 'Con lost to shock', tables: 'tables rolled',
  bedDaysOwed: 'days owed in bed', bedStreak: 'days toward the weekly bonus', bedDays: 'days in bed', death: 'life',
};

function valueName(field: keyof Sheet, value: unknown): string {
  const death = value as Sheet['death'];
  if (field === 'death')
    return death ? `dead of ${death.cause}${death.final ? ', past raising' : ''}` : 'alive';
  if (field === 'weaknesses') return (value as Weakness[]).map(weaknessName).join('; ') || 'none';
  if (field === 'cures' || field === 'cast')
    return value ? listWords({ ...NO_CURES, ...value }) || 'none' : 'as proposed';
  if (field === 'priority') return PRIORITY_WORDS[value as Sheet['priority']];
  if (field === 'levels') return (value as number[]).join('/') || 'alike';
  if (field === 'injuries') return (value as Injury[]).map(injuryName).join('; ') || 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? figure(value) : String(value ?? '') || 'none';
}

export function isSheetField(field: string): field is keyof Sheet {
  return field in FIELD_NAMES;
}

export function fieldChange({ field, from, to }: CreatureEvents['overruled']['changed'][number]): string {
  if (field === 'tables') {
    const [was, now] = [from, to] as [Sheet['tables'], Sheet['tables']];
    const said = (tables: Sheet['tables'], name: string): string =>
      hasRolled({ tables }, name) ? 'yes' : 'no';
    const names = [...new Set([...was, ...now].map(({ name }) => name))].filter(
      (name) => said(was, name) !== said(now, name),
    );
    return names.map((name) => `${name} rolled: ${said(was, name)} → ${said(now, name)}`).join('; ');
  }
  return field === 'notes'
    ? 'notes changed'
    : `${FIELD_NAMES[field]}: ${valueName(field, from)} → ${valueName(field, to)}`;
}

const by = (healer: string | null): string => (healer ? ` by ${healer}` : '');

export const CREATURE_WORDS: { [K in keyof CreatureEvents]: (event: CreatureEvent<K>) => Line } = {
  ...COMBATANT_WORDS,
  ...CONDITION_LINES,
  ...STEP_LINES,
  damaged: (e) => ({
    text: `${e.name} takes ${e.amount}${e.effect ? ` from ${e.effect}` : e.kind === 'cut' ? '' : ` ${e.kind}`}: ${change(e)}`,
    sums: [
      ...(e.rolled ? [rolledSum(e.rolled)] : []),
      ...(e.times ? [`in ${e.times} parts`] : []),
      ...(e.absorbed > 0 ? [`${e.absorbed} from temporary hp`] : []),
    ],
  }),
  fell: (e) => ({
    text: `${e.name} is down${e.bleeding ? ' and dying' : ''}`,
    tone: 'blood',
    ...(e.regenerating ? { topic: 'wounds', source: 'ruling' } : { topic: 'death' }),
  }),
  shockRolled: (e) => ({
    text: `${e.name} ${e.passed ? 'passes' : 'fails'} system shock`,
    sums: [
      checkSum(
        e,
        100,
        e.penalty ? `${e.base} ${e.penalty > 0 ? '−' : '+'} ${Math.abs(e.penalty)}` : undefined,
      ),
    ],
    tone: e.passed ? 'plain' : 'blood',
    topic: 'shock',
  }),
  riskRolled: (e) => ({
    text: `${e.name} ${e.passed ? 'must roll' : 'need not roll'} system shock`,
    sums: [checkSum(e, 100)],
    topic: 'bleeding',
  }),
  bled: (e) => ({
    text: `${e.name} bleeds to ${figure(e.hp)}`,
    sums: diceSums(e.rolled),
    tone: 'blood',
    topic: 'bleeding',
  }),
  sank: (e) => ({
    text: `${e.name} sinks to ${figure(e.hp)}`,
    sums: diceSums(e.rolled),
    tone: 'blood',
    topic: 'dailyLoss',
  }),
  graced: (e) => ({ text: `${e.name} has a round of grace`, topic: 'bleeding', source: 'ruling' }),
  conLost: (e) => ({
    text: `${e.name} loses a point of Con for good: ${e.con + 1} → ${e.con}`,
    sums: e.maxHp === e.maxHpFrom ? [] : [`maximum hp ${e.maxHpFrom} → ${e.maxHp}`],
    tone: 'warning',
    ...(e.through === 'shock' ? { topic: 'shock', source: 'text' } : { topic: 'constitution' }),
  }),
  died: (e) =>
    e.monster
      ? { text: `${e.name} dies` }
      : {
          text: `${e.name} dies of ${e.cause}`,
          tone: 'grave',
          topic: 'death',
          ...(e.cause === KILLING_STROKE && { source: 'ruling' }),
        },
  bound: (e) => ({ text: `${e.name}’s wounds are bound${by(e.by)}`, tone: 'mending', topic: 'aid' }),
  healingChecked: (e) => ({
    text: `${e.name} ${e.passed ? 'passes' : 'fails'} the Healing check`,
    sums: [checkSum(e, 20, `Wis ${e.wisdom} − 2${e.extraSlots ? ` + ${e.extraSlots}` : ''}`)],
    topic: 'aid',
    source: 'book',
  }),
  tended: (e) => ({
    text: `${e.name} is bound${by(e.by)}: ${change(e)}`,
    sums: [`${e.expression ?? '1d3'} = ${e.face}`],
    tone: 'mending',
    topic: 'aid',
    source: 'book',
  }),
  drankSpirits: (e) => ({
    text: `${e.name} is given spirits: ${change(e)}`,
    sums: diceSums(e.rolled),
    tone: 'mending',
    topic: 'aid',
    source: 'ruling',
  }),
  cured: (e) => ({
    text: `${CURES[e.cure].name} for ${e.name}: ${change(e)}`,
    sums:
      e.rolled && (e.rolled.faces.length > 0 || e.rolled.total !== e.hp - e.from)
        ? [rolledSum(e.rolled)]
        : [],
    tone: 'mending',
    topic: 'magic',
  }),
  treated: treatedLine,
  pursuitEnded: (e) => ({ text: `${e.name} has finished ${e.pursuit.toLowerCase()}`, tone: 'mending' }),
  woke: (e) => ({ text: `${e.name} ${e.perhaps ? 'is back above 0' : 'wakes'}`, tone: 'mending' }),
  weakened: (e) => ({
    text: `${e.name} is weak: ${weaknessName(e.weakness)}`,
    sums: diceSums(e.rolled),
    tone: 'warning',
    topic: 'comingBack',
  }),
  weaknessEnded: (e) => ({ text: `${e.name}’s weakness ends`, tone: 'mending', topic: 'comingBack' }),
  weeklyBonus: (e) => ({
    text:
      e.bonus < 0
        ? `${e.name}’s week of rest gives ${-e.bonus} less`
        : `${e.name} earns +${e.bonus} for a week in bed`,
    tone: 'mending',
    topic: 'rest',
  }),
  fullyHealed: (e) => ({ text: `${e.name} is at full health`, tone: 'mending' }),
  leftBed: (e) => ({ text: `${e.name} is free to leave the bed`, tone: 'mending', topic: 'raising' }),
  raisingChecked: (e) => ({
    text: `${RAISING_SPELLS[e.spell].name}: ${e.name} ${e.passed ? 'passes the check' : 'fails the check, and is gone for ever'}`,
    sums: [checkSum(e, 100)],
    tone: e.passed ? 'plain' : 'grave',
    topic: 'raising',
  }),
  raised: (e) => ({
    text: `${e.name} lives again at ${e.hp} hp${e.bedDaysOwed ? `, and owes ${counted(e.bedDaysOwed, 'day')} in bed` : ''}`,
    tone: 'mending',
    topic: 'raising',
  }),
  tempHpSet: (e) => ({ text: `${e.name} has ${e.points} temporary hp`, topic: 'wounds', source: 'ruling' }),
  enrolled: (e) => ({
    text: `${e.name} joins the party`,
    sums: [`${figure(e.hp)}/${e.maxHp} hp${e.con === null ? '' : `, Con ${e.con}`}`],
  }),
  overruled: (e) => ({
    text: `The GM sets ${e.name}’s sheet by hand`,
    sums: e.changed.map(fieldChange),
  }),
  removed: (e) => ({ text: `${e.name} is removed from the campaign` }),
  movedInParty: (e) => ({ text: `${e.name} takes place ${e.place} in the party order`, tone: 'quiet' }),
  soulRecorded: (e) => ({
    text: `${e.name}’s soul: ${soulNews(e).join('; ')}`,
    topic: 'hereafter',
    source: 'ruling',
  }),
  calledBack: (e) => ({
    text: `${e.name} is called back from a story that had ended (${e.ending})`,
    tone: 'warning',
  }),
};
