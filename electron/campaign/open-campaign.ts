import { apply } from '@vigil/rules/campaign/apply';
import type { Command } from '@vigil/rules/campaign/commands';
import { dateName } from '@vigil/rules/campaign/reckoning';
import { refuse } from '@vigil/rules/campaign/refusal';
import type { Answers } from '@vigil/rules/dice/schema';
import { EMPTY_TRAY, tableDice, type Tray } from '@vigil/rules/dice/sources';
import { FIRST_DAY } from '@vigil/rules/campaign/founding';
import { daysEndedBy, deedOf, logEntryOf, type Branching } from '@vigil/rules/history/entry';
import { beyond, holds, sizeOf, tipOf } from '@vigil/rules/history/ranges';
import type { Correction } from '@vigil/rules/history/schema';
import type { Opened, Params, Preview, Standing, Update } from '@vigil/rules/ipc';
import { counted } from '@vigil/rules/log/phrases';
import { headlineOf } from '@vigil/rules/log/words';
import type { Saved } from '../storage/format';
import type { Places } from '../storage/places';
import { Queue } from '../storage/queue';
import { openOrRecover } from '../storage/recovery';
import { writeCampaign, type Written } from '../storage/store';
import { Chronicle } from './chronicle';
import { corrected, eveOf } from './corrections';
import { Safekeeping, type Watcher } from './safekeeping';
import { appended, endOf, justBefore, movedTo, requireWhole, startOf, stateOn, wayBack } from './time-travel';

/** The campaign being played. Every change waits its turn, is written, and only then is remembered and shown. */
export class OpenCampaign {
  readonly chronicle: Chronicle;
  readonly safekeeping: Safekeeping;
  private readonly queue = new Queue();
  private readonly firstOfThisRun: number;
  private previewed: { token: number; from: Saved; next: Saved } | null = null;
  private closed = false;

  private constructor(
    readonly id: string,
    readonly places: () => Places,
    public written: Written,
    private recovery: string | null,
    private readonly watcher: Watcher,
  ) {
    this.chronicle = new Chronicle(places);
    this.safekeeping = new Safekeeping(this, this.queue, watcher);
    this.firstOfThisRun = written.saved.ledger.next;
  }

  static async open(id: string, places: () => Places, watcher: Watcher = {}): Promise<OpenCampaign> {
    const { written, recovery } = await openOrRecover(places());
    return new OpenCampaign(id, places, written, recovery, watcher);
  }

  get saved(): Saved {
    return this.written.saved;
  }

  async close(): Promise<void> {
    await this.queue.add(() => (this.closed = true));
    await this.safekeeping.finish();
  }

  private standing(): Standing {
    const { state, ledger, waiting } = this.saved;
    const outcome = waiting && apply(state, waiting.command, tableDice(state.dice, waiting.tray));
    return {
      canUndo: tipOf(ledger.live) > ledger.floor || ledger.redo.at(-1)?.jumped === true,
      canRedo: ledger.redo.length > 0,
      waiting:
        waiting && outcome?.kind === 'waiting'
          ? { command: waiting.command, asks: outcome.asks, events: outcome.events }
          : null,
    };
  }

  private async newestEntries(): Promise<Opened['log']> {
    const { state, ledger } = this.saved;
    return (await this.chronicle.page(ledger, {}, state.reckoning)).entries.reverse();
  }

  opened(): Promise<Opened> {
    return this.queue.add(async () => {
      const { recovery } = this;
      this.recovery = null;
      return {
        id: this.id,
        state: this.saved.state,
        log: await this.newestEntries(),
        recovery,
        ...this.standing(),
      };
    });
  }

  private async commit(next: Saved, update: Partial<Update>): Promise<Update> {
    if (this.closed) refuse('That campaign has been closed.');
    const before = this.written;
    this.written = await writeCampaign(this.places().folder, next, before);
    this.safekeeping.changed(before);
    this.watcher.changed?.(next.state);
    return {
      patches: [],
      log: { after: tipOf(next.ledger.live), entries: [] },
      notice: null,
      ...update,
      ...this.standing(),
    };
  }

  /** For a change too far-reaching to send as patches. */
  private async commitWhole(next: Saved, notice: string | null): Promise<Update> {
    const update = await this.commit(next, {
      patches: [{ op: 'replace', path: [], value: next.state }],
      notice,
    });
    return { ...update, log: { after: 0, entries: await this.newestEntries().catch(() => []) } };
  }

  private whenFree<T>(task: () => Promise<T>): Promise<T> {
    return this.queue.add(() =>
      this.saved.waiting && this.standing().waiting
        ? refuse('A roll is waiting. Give its number, or cancel it with Esc.')
        : task(),
    );
  }

  private async play(command: Command, tray: Tray, answers: Answers): Promise<Update> {
    const { state, ledger } = this.saved;
    const dice = tableDice(state.dice, tray, answers);
    const outcome = apply(state, command, dice);
    if (outcome.kind === 'refused') refuse(outcome.reason);
    if (outcome.kind === 'waiting')
      return this.commit(
        { state, ledger, waiting: { command, tray: { rolls: outcome.rolls, drawn: dice.drawn() } } },
        {},
      );
    const next = appended(ledger, [deedOf(state, command, outcome)]);
    const log = { after: tipOf(ledger.live), entries: next.entries.slice(-1).map(logEntryOf) };
    return this.commit(
      { state: outcome.state, ledger: next, waiting: null },
      { patches: outcome.patches, log },
    );
  }

  run(command: Command): Promise<Update> {
    return this.whenFree(() => this.play(command, EMPTY_TRAY, {}));
  }

  /** From the list of campaigns. It is no part of play, so it leaves the log, redo and any waiting roll alone. */
  retitle(name: string): Promise<Update> {
    return this.queue.add(() => this.commit({ ...this.saved, state: { ...this.saved.state, name } }, {}));
  }

  answer(answers: Answers): Promise<Update> {
    return this.queue.add(() => {
      const { command, tray } = this.saved.waiting ?? refuse('No roll is waiting.');
      // An answer is for a die that the GM has been shown, never for one that it goes on to call for.
      const asked = new Set(this.standing().waiting?.asks.map(({ key }) => key));
      if (Object.keys(answers).some((key) => !asked.has(key))) refuse('That roll was not asked for.');
      return this.play(command, tray, answers);
    });
  }

  cancel(): Promise<Update> {
    return this.queue.add(() =>
      this.saved.waiting
        ? this.commit({ ...this.saved, waiting: null }, { notice: 'Cancelled. Nothing has changed.' })
        : refuse('No roll is waiting.'),
    );
  }

  private async travel(line: Branching, redo: Branching[], verb: string): Promise<Update> {
    const { ledger } = this.saved;
    const state = await stateOn(this.saved, line, this.chronicle);
    const crossed = [...beyond(ledger.live, line.after), ...line.ranges];
    if (crossed.some(([first]) => first < this.firstOfThisRun)) requireWhole(state);
    const next = { state, ledger: movedTo(ledger, line, redo), waiting: null };

    const entry = await this.chronicle.entry(ledger, Math.max(...crossed.map(([, last]) => last)));
    const many = sizeOf(crossed) > 1;
    const notice = `${verb}: ${many && !entry.replaced ? counted(sizeOf(crossed), 'action') : headlineOf(entry.events, state.reckoning).text}`;
    if (many) return this.commitWhole(next, notice);
    const forward = line.ranges.length > 0;
    return this.commit(next, {
      notice,
      patches: forward ? entry.patches : entry.inverse,
      log: { after: line.after, entries: forward ? [logEntryOf(entry)] : [] },
    });
  }

  private rewind(line: Branching, jumped = true): Promise<Update> {
    const { ledger } = this.saved;
    if (line.after === tipOf(ledger.live)) refuse('Nothing has happened since then.');
    return this.travel(line, [...ledger.redo, { ...wayBack(ledger, line), jumped }], 'Undone');
  }

  undo(): Promise<Update> {
    return this.whenFree(async () => {
      const { ledger } = this.saved;
      const left = ledger.redo.at(-1);
      if (left?.jumped) return this.travel(left, ledger.redo.slice(0, -1), 'Brought back');
      const tip = tipOf(ledger.live) || refuse('There is nothing to undo.');
      return this.rewind(
        (await this.chronicle.entry(ledger, tip)).replaced ?? justBefore(ledger, tip),
        false,
      );
    });
  }

  redo(): Promise<Update> {
    return this.whenFree(() => {
      const { redo } = this.saved.ledger;
      return this.travel(redo.at(-1) ?? refuse('There is nothing to redo.'), redo.slice(0, -1), 'Redone');
    });
  }

  goBack(to: Params<'goBack'>): Promise<Update> {
    return this.whenFree(async () => {
      const from = this.written;
      const update = await ('day' in to ? this.goBackToDay(to.day) : this.goBackToEntry(to));
      // The next action will end the chance to redo, so what was left behind is kept as a backup.
      this.safekeeping.backUpAside(from);
      const { reckoning, day } = this.saved.state;
      return {
        ...update,
        notice: `Back at ${dateName(reckoning, day)}. Undo or redo returns to where you were, which is also kept as a backup.`,
      };
    });
  }

  private async goBackToEntry(to: Exclude<Params<'goBack'>, { day: number }>): Promise<Update> {
    const { ledger } = this.saved;
    const n = 'n' in to ? to.n : await startOf(to.startOf, ledger, this.chronicle);
    if (n !== ledger.floor && !holds(ledger.live, n)) refuse('That entry is no longer in the log.');
    return this.rewind({ after: n, ranges: [] });
  }

  /** A day may have begun in the middle of an advance. Then the days before it are played again, as a shorter one. */
  private async goBackToDay(day: number): Promise<Update> {
    const { ledger } = this.saved;
    if (day <= FIRST_DAY) return this.rewind({ after: 0, ranges: [] });
    const advance = await endOf(day - 1, this.saved, this.chronicle);
    if (advance.day + daysEndedBy(advance) === day) return this.rewind({ after: advance.n, ranges: [] });
    const { state, deeds } = await eveOf(day, this.saved, this.chronicle);
    const line = justBefore(ledger, advance.n);
    const next = {
      ...appended(movedTo(ledger, line, []), deeds),
      redo: [...ledger.redo, { ...wayBack(ledger, line), jumped: true }],
    };
    return this.commitWhole({ state, ledger: next, waiting: null }, null);
  }

  previewCorrection(correction: Correction): Promise<Preview> {
    return this.whenFree(async () => {
      const { next, preview } = await corrected(this.saved, correction, this.chronicle);
      this.previewed = { token: (this.previewed?.token ?? 0) + 1, from: this.saved, next };
      return { ...preview, token: this.previewed.token };
    });
  }

  /** Commits exactly what was previewed. */
  correct(token: number): Promise<Update> {
    return this.whenFree(async () => {
      const { previewed } = this;
      if (previewed?.token !== token || previewed.from !== this.saved)
        refuse('The campaign has moved on since that preview. Look at it again.');
      const update = await this.commitWhole(previewed.next, 'The past is corrected. One undo takes it back.');
      this.previewed = null;
      return update;
    });
  }
}
