import { spanOf } from '@vigil/rules/model/time';
import { proposedList } from '@vigil/rules/rules/character/spell-slots';
import { appWith } from './campaigns';
import { clicked, entered, foreseen, pressed, using } from './play';
import { heading, quick, ratio, under } from './report';
import { median, repeated } from './stopwatch';

const UNTIL_FORESEEN = ['header[aria-busy]', '', { busy: true }];

const CURSE = {
  name: 'Curse',
  kind: 'effect',
  lasts: spanOf(9, 'month'),
  modifiers: { dex: -3, toHit: -4, saves: -4 },
};

/** Everyone is hurt and has five conditions, none of which can kill him. */
function afflicted(author) {
  author.type('party 45');
  for (const condition of ['ring of regeneration', 'wasting', 'venom a failed', 'protection level 9'])
    author.type(`party ${condition}`);
  author.run({ type: 'afflict', who: author.state.party, terms: CURSE });
  if (Object.values(author.state.creatures).some(({ conditions }) => conditions.length !== 5))
    throw new Error('A condition was refused.');
}

/** Clerics of 5th and 6th level tend. The rest lie in bed, at a tenth to a third of their hit points. */
function ward(party, healers, more = (_) => {}) {
  const cleric = (i) => ({
    className: 'Cleric',
    group: 'priest',
    level: 5 + (i % 2),
    wis: 16,
    healingSlots: 2,
  });
  return appWith({
    party,
    sheetOf: (i) =>
      i < healers ? { ...cleric(i), maxHp: 36, hp: 20 } : { maxHp: 45 + (i % 6) * 5, hp: 6 + (i % 5) * 2 },
    scene(author) {
      const plan = (who, care) => author.run({ type: 'plan', who, from: author.state.day, to: null, care });
      plan(author.state.party.slice(0, healers), { tends: true });
      plan(author.state.party.slice(healers), { activity: 'bed', untilHealed: true });
      more(author);
    },
  });
}

const rotting = (author) => author.type('hero 8 rot');

function staffed(author) {
  const priest = { level: 9, cures: proposedList('cleric', 9, 16), byTheBook: true };
  for (const terms of [
    { id: 'physician-1', name: 'Leech', slots: 5, fee: 2 },
    { id: 'physician-2', name: 'Surgeon', slots: 8, fee: 10 },
    { id: 'priest-1', name: 'Abbot', slots: 0, fee: 0, priest },
  ])
    author.run({ type: 'keepPhysician', physician: { ...terms, member: null } });
}

async function clock(app, floor) {
  const passing = (line) =>
    repeated(7, async () => {
      const time = await entered(app, line);
      await pressed(app, 'Mod+z');
      return time;
    }).then(median);
  await app.press('Mod+1');
  ratio('Eight hours, 30 with five conditions each', await passing('time 8 hours nonstop'), floor, 5);
  under('A year, the same', await passing('time 1 year nonstop'), 200);
}

/** A point off and a point on by turns, since the answer for a campaign that has not changed is kept. */
const change = (i) => `hero 7 ${i % 2 ? '+1' : '-1'}`;

async function showCalendar(app) {
  await app.press('Mod+3');
  await foreseen(app);
}

async function forecasts(app, times) {
  await showCalendar(app);
  return median(await repeated(times, (i) => entered(app, change(i), ...UNTIL_FORESEEN)));
}

/** A key counts only if the forecast was still awaited after it had shown. */
async function keysMeanwhile(app) {
  const isBusy = async () => (await app.page.locator('header[aria-busy=true]').count()) > 0;
  const times = [];
  await showCalendar(app);
  for (let i = 0; times.length < 40; i++) {
    if (i === 40) throw new Error('The forecast is too quick for keys to be timed during it.');
    await entered(app, change(i));
    while (times.length < 40 && (await isBusy())) {
      const time = await pressed(app, 'h', 'footer');
      if (await isBusy()) times.push(time);
      await app.press('Escape');
    }
  }
  return times;
}

async function bestPlans(app) {
  await showCalendar(app);
  const times = await repeated(5, async (i) => {
    await entered(app, change(i), ...UNTIL_FORESEEN);
    const time = await clicked(app, 'Best plan…', 'dialog th', 'The best of');
    await app.press('Escape');
    return time;
  });
  return median(times);
}

export async function healing(measureFloor) {
  heading('The clock, the forecast and Best plan');
  const { action } = await measureFloor();
  under('The floor', action);
  await using(await appWith({ party: 30, hp: 80, scene: afflicted }), (app) => clock(app, action));

  const forecast = async (app, times) => using(await app, (open) => forecasts(open, times));
  under('Forecast, 8 with 2 healers', await forecast(ward(8, 2), 11), 100);
  under('Forecast, 30 with 6 healers', await forecast(ward(30, 6), 7), 500);
  under('Forecast, 8 with 2 healers and one mummy rot', await forecast(ward(8, 2, rotting), 5), 100);
  quick(
    'A key during a long forecast, 30 with 6 healers and one rot',
    await using(await ward(30, 6, rotting), keysMeanwhile),
    action,
  );
  under(
    'Best plan, 8 with 2 healers, 2 physicians and a priest',
    await using(await ward(8, 2, staffed), bestPlans),
    2000,
  );
}
