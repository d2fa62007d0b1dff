import { apply } from '@vigil/rules/campaign/apply';
import type { Command } from '@vigil/rules/campaign/commands';
import { dateName } from '@vigil/rules/campaign/reckoning';
import { refuse } from '@vigil/rules/campaign/refusal';
import type { Answers } from '@vigil/rules/dice/schema';
import { EMPTY_TRAY, tableDice, type Tray } from '@vigil/rules/dice/sources';
import { deedOf, logEntryOf } from '@vigil/rules/history/entry';
import { beyond, sizeOf, tipOf } from '@vigil/rules/history/ranges';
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
import { corrected } from './corrections';
import { canUndo, jumpMove, redoMove, undoMove, type Move } from './moves';
import { Safekeeping, type Watcher } from './safekeeping';
import { appended, movedTo, requireWhole, stateOn } from './time-travel';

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
      canUndo: canUndo(ledger),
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

  private async travel({ verb, line, redo, replayed }: Move): Promise<Update> {
    const { ledger } = this.saved;
    if (replayed) {
      const onward = { ...appended(movedTo(ledger, line, []), replayed.deeds), redo };
      return this.commitWhole({ state: replayed.state, ledger: onward, waiting: null }, null);
    }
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

  undo(): Promise<Update> {
    return this.whenFree(async () => this.travel(await undoMove(this.saved.ledger, this.chronicle)));
  }

  redo(): Promise<Update> {
    return this.whenFree(() => this.travel(redoMove(this.saved.ledger)));
  }

  goBack(to: Params<'goBack'>): Promise<Update> {
    return this.whenFree(async () => {
      const from = this.written;
      const update = await this.travel(await jumpMove(to, this.saved, this.chronicle));
      // The next action will end the chance to redo, so what was left behind is kept as a backup.
      this.safekeeping.backUpAside(from);
      const { reckoning, day } = this.saved.state;
      return {
        ...update,
        notice: `Back at ${dateName(reckoning, day)}. Undo or redo returns to where you were, which is also kept as a backup.`,
      };
    });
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
