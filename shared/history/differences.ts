import { figure, gold } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import type { Campaign } from '../model/campaign-schema';
import type { CreatureEvent } from '../model/events';
import { timeOfDay } from '../model/time';
import { jointName } from '../rules/combat/bands';
import { companiesOf, isBroken } from '../rules/combat/morale';
import { totalOf } from '../rules/combat/spoils';
import { bleedingOf } from '../rules/near-death/status';
import { owedBy } from '../rules/recovery/bill';
import { physicianOf } from '../rules/recovery/physicians';
import { rulesOf } from '../rules/rule-sets/built-in';
import { sharesWords, xpWords } from '../text/spoils-words';
import { optionSet } from '../text/campaign-words';
import { endWords } from '../text/condition-words';
import type { Line } from '../text/line';
import { DICE_MODE_WORDS } from '../text/option-words';
import { changedKeys } from './changed-keys';
import { creatureDifferences } from './creature-differences';
import type { Entry } from './entry';

interface Course {
  state: Campaign;
  entries: Pick<Entry, 'events'>[];
}

type Comparison = (was: Campaign, now: Campaign) => Line[];

const warning = (text: string): Line[] => [{ text, tone: 'warning' }];

function deathsIn({ entries }: Course): Map<string, CreatureEvent<'died'>> {
  return new Map(
    entries.flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'died' ? [[event.who, event] as const] : [])),
    ),
  );
}

/** Life and death, the party before its foes. The entries know of monsters whose fights are over. */
function fatesOf(was: Course, now: Course): Line[] {
  const [before, after] = [deathsIn(was), deathsIn(now)];
  const fates = new Map<string, Line>();
  for (const [who, { name, cause }] of after)
    if (!before.has(who)) fates.set(who, { text: `${name} now dies of ${cause}`, tone: 'grave' });
  for (const [who, { name }] of before)
    if (!after.has(who)) fates.set(who, { text: `${name} no longer dies`, tone: 'mending' });

  const date = (day: number): string => dateName(now.state.dateSystem, day);
  for (const { id, name, death } of Object.values(now.state.creatures)) {
    const old = was.state.creatures[id]?.death;
    if (old === undefined || fates.has(id)) continue;
    if (old && !death) fates.set(id, { text: `${name} now lives`, tone: 'mending' });
    if (!old && death) fates.set(id, { text: `${name} now stays dead`, tone: 'grave' });
    if (old && death && old.day !== death.day)
      fates.set(id, { text: `${name} now dies on ${date(death.day)}, not ${date(old.day)}`, tone: 'grave' });
  }
  const inParty = (who: string): number => Number(now.state.party.includes(who));
  return [...fates].sort(([a], [b]) => inParty(b) - inParty(a)).map(([, line]) => line);
}

const leftDying: Comparison = (was, now) => {
  const dying = new Set(bleedingOf(was).map(({ id }) => id));
  return bleedingOf(now)
    .filter(({ id }) => !dying.has(id))
    .map(({ name, hp }) => ({ text: `${name} is left dying at ${figure(hp)}`, tone: 'blood' }));
};

const creatures: Comparison = (was, now) =>
  changedKeys(was.creatures, now.creatures).flatMap((id) => {
    const [old, fresh] = [was.creatures[id], now.creatures[id]];
    if (old && fresh) return { text: fresh.name, sums: creatureDifferences(old, fresh, was, now) };
    return warning(`${(old ?? fresh)?.name} ${old ? 'is no longer here' : 'is now here'}`);
  });

const physicians: Comparison = (was, now) =>
  changedKeys(was.physicians, now.physicians).map((id) => {
    const [old, fresh] = [physicianOf(was, id), physicianOf(now, id)];
    const [terms, newTerms] = [old, fresh].map((one) =>
      one && !one.dismissed ? `${one.name}, ${one.slots} slots, ${gold(one.fee)} a day` : 'not kept',
    );
    const [owed, nowOwed] = [old, fresh].map((one) => gold(one?.owed ?? 0));
    return {
      text: `${(fresh ?? old)?.name}${owed === nowOwed ? ', as a physician' : `’s bill: ${owed} → ${nowOwed}`}`,
      sums: terms === newTerms ? [] : [`${terms} → ${newTerms}`],
    };
  });

function shelf<T>(
  title: string,
  on: (state: Campaign) => Record<string, T>,
  nameOf: (item: T, state: Campaign) => string,
): Comparison {
  return (was, now) => {
    const sums = changedKeys(on(was), on(now)).flatMap((id) => {
      const [old, fresh] = [on(was)[id], on(now)[id]];
      if (fresh) return `${nameOf(fresh, now)} ${old ? 'changes' : 'is added'}`;
      return old ? `${nameOf(old, was)} is gone` : [];
    });
    return [{ text: title, sums }];
  };
}

const timersOf = ({ timers, minute }: Campaign): string =>
  timers.map((timer) => `${timer.name} ${endWords(timer, minute)}`).join('; ') || 'none';

const today = ({ dateSystem, day }: Campaign): string => dateName(dateSystem, day, 'long');

function moraleChanges(was: Campaign, now: Campaign): Line[] {
  return companiesOf(now).flatMap((company) => {
    const [before, after] = [was, now].map(({ fight }) => !!fight && isBroken(fight, company));
    return before === after
      ? []
      : warning(`${jointName(company.standing)}: morale ${after ? 'now fails' : 'no longer fails'}`);
  });
}

/** For each part of the state that differs, in the order in which they are told. */
const COMPARISONS: Partial<Record<keyof Campaign, Comparison>> = {
  fight: (was, now) =>
    was.fight && now.fight
      ? [{ text: 'The fight’s rows, actions or turns change' }, ...moraleChanges(was, now)]
      : warning(now.fight ? 'A fight is now running' : 'No fight is running now'),
  day: (was, now) => warning(`Today becomes ${today(now)}, not ${today(was)}`),
  dateSystem: (_, now) => warning(`The calendar changes, and today is ${today(now)}`),
  minute: (was, now) =>
    timeOfDay(was.minute) === timeOfDay(now.minute)
      ? []
      : warning(`It is ${timeOfDay(now.minute)}, not ${timeOfDay(was.minute)}`),
  creatures,
  timers: (was, now) => [{ text: `Lights and timers: ${timersOf(was)} → ${timersOf(now)}` }],
  round: (was, now) => [{ text: `It is round ${now.round}, not ${was.round}` }],
  party: () => [{ text: 'The party’s order changes' }],
  physicians,
  town: (was, now) => [
    {
      text: `The bill: ${gold(owedBy(was))} → ${gold(owedBy(now))}`,
      sums: [`lodging ${gold(now.town.lodging)} and food ${gold(now.town.food)} a day`],
    },
  ],
  spoils: (was, now) => {
    const [before, after] = [was, now].map(({ spoils }) =>
      spoils ? `${xpWords(totalOf(spoils))} (${sharesWords(spoils)})` : 'none',
    );
    return [
      {
        text:
          before === after ? 'The last fight’s tally changes' : `The last fight’s XP: ${before} → ${after}`,
      },
    ];
  },
  nights: () => [{ text: 'The mark at the end of a game night moves' }],
  rules: (was, now) =>
    warning(
      rulesOf(now).name === rulesOf(was).name
        ? `${rulesOf(now).name} reads differently`
        : `The rules become ${rulesOf(now).name}, not ${rulesOf(was).name}`,
    ),
  options: (was, now) =>
    changedKeys(was.options, now.options).flatMap((key) => warning(optionSet([key, now.options[key]]))),
  // How many dice have been drawn is nothing that a GM can see.
  dice: (was, { dice }) =>
    was.dice.mode === dice.mode ? [] : [{ text: `Dice: ${DICE_MODE_WORDS[dice.mode].label}` }],
  name: (_, { name }) => [{ text: `The campaign is called ${name}` }],
  notes: shelf(
    'Notes',
    ({ notes }) => notes,
    ({ day }, { dateSystem }) => `one for ${dateName(dateSystem, day)}`,
  ),
  bestiary: shelf(
    'The bestiary',
    ({ bestiary }) => bestiary,
    ({ name }) => name,
  ),
  ruleSets: shelf(
    'Your rule sets',
    ({ ruleSets }) => ruleSets,
    ({ name }) => name,
  ),
  ownConditions: shelf(
    'Your conditions',
    ({ ownConditions }) => ownConditions,
    ({ name }) => name,
  ),
  prepared: shelf(
    'Prepared fights',
    ({ prepared }) => prepared,
    ({ name }) => name,
  ),
};

/** How the present would differ after a correction. It compares the whole state, so it is empty only if nothing does. */
export function differences(was: Course, now: Course): Line[] {
  const changed: string[] = changedKeys(was.state, now.state);
  return [
    ...fatesOf(was, now),
    ...leftDying(was.state, now.state),
    ...Object.entries(COMPARISONS).flatMap(([part, compare]) =>
      changed.includes(part) ? compare(was.state, now.state) : [],
    ),
    ...(changed.every((part) => part in COMPARISONS)
      ? []
      : [{ text: 'Other details of the campaign change' }]),
  ];
}
