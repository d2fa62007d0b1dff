import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { readLine } from '@vigil/rules/command-line/read-line';
import { apply } from '@vigil/rules/commands/apply';
import { nextStep } from '@vigil/rules/commands/next-step';
import { tableDice } from '@vigil/rules/dice/sources';
import { entryOf } from '@vigil/rules/history/entry';
import { newCampaign } from '../../electron/campaign/new-campaign';
import { appended } from '../../electron/campaign/time-travel';
import { Library } from '../../electron/library/library';
import { playedOn } from '../../electron/storage/lineage';
import { openOrRecover } from '../../electron/storage/recovery';
import { Settings } from '../../electron/storage/settings';
import { encodeCampaign, writeCampaign } from '../../electron/storage/store';
import { App } from '../e2e/app';

/** Plays through the real rules, but writes in batches: a write an action would take a quarter of an hour. */
class Author {
  newEntries = [];
  played = 0;

  constructor(public state) {}

  run(command) {
    const outcome = apply(this.state, command, tableDice(this.state.dice));
    if (outcome.kind !== 'done') return;
    this.newEntries.push(entryOf(this.state, command, outcome));
    this.state = outcome.state;
    this.played++;
  }

  type(line) {
    const { command } = readLine(line, { state: this.state, selection: [], newId: `troop-${this.played}` });
    if (command) this.run(command);
  }

  /** A fight of three rounds and the days after it: about 60 actions. */
  adventure(party) {
    this.type(`${2 + (this.played % 5)}x ${['gnoll', 'orc', 'ogre', 'goblin'][this.played % 4]}`);
    for (let step = 0; this.state.round <= 3; step++) {
      this.run(nextStep(this.state));
      if (step % 3 === 0) this.type(`hero ${1 + (this.played % party)} ${1 + (step % 4)}`);
      if (step % 4 === 0) this.type('foes 2');
    }
    this.run({ type: 'endFight' });
    this.type('party clw');
    this.run({ type: 'endDays', days: 1 + (this.played % 4), watchful: false });
  }
}

/** A data folder whose last campaign has this party, this much history behind it, and then this scene. */
export async function appWith({
  party = 6,
  history = 0,
  hp = 5000,
  sheetOf = (_: number) => ({}),
  scene = (_: Author) => {},
}) {
  const app = new App();
  const library = new Library(app.folder);
  const { calendar, start } = BUILT_IN_CALENDARS.harptos;
  const id = await library.create(
    newCampaign(
      { name: 'Bench', rules: 'redemption', dice: 'automatic', today: { calendar, date: start } },
      'bench',
    ),
  );
  let { written } = await openOrRecover(library.placesOf(id));
  const author = new Author(written.saved.state);
  const write = async () => {
    let { history: kept } = written.saved;
    // One action in forty was undone before play went on, which leaves a gap in the live ranges.
    for (let at = 0; at < author.newEntries.length; at += 40) {
      const undone = at > 0 ? { ...appended(kept, [author.newEntries[at]]), live: kept.live } : kept;
      kept = appended(undone, author.newEntries.slice(at, at + 40));
    }
    author.newEntries = [];
    const next = { state: author.state, history: kept, waiting: null };
    written = await writeCampaign(
      library.placesOf(id).campaign,
      encodeCampaign(next, playedOn(library.computer, written.head.lineage), written),
    );
  };

  const sheet = (i) => ({
    name: `Hero ${i + 1}`,
    group: 'warrior',
    level: 5,
    maxHp: hp,
    con: 18,
    str: 15,
    dex: 15,
    ac: 4,
    ...sheetOf(i),
  });
  author.run({
    type: 'addCharacters',
    characters: Array.from({ length: party }, (_, i) => ({ id: `pc-${i}`, sheet: sheet(i) })),
  });
  author.run({ type: 'keepNote', id: 'note-first', note: { day: 1, text: 'The lighthouse of Quillmere' } });
  while (author.played < history) {
    author.adventure(party);
    if (author.newEntries.length > 4000) await write();
  }
  scene(author);
  await write();
  await (await Settings.open(app.folder)).set({ lastCampaign: id });
  return app;
}

/** So many combatants, each on a row of his own, with initiative rolled. */
export const fightOf = (monsters) => (author) => {
  author.type(`${monsters}x bandit 5000`);
  author.type('bandits split');
  author.run({ type: 'endRound', round: 1 });
  author.run(nextStep(author.state));
};
