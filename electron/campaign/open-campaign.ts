import { counted } from '@vigil/rules/base/phrases';
import { refuse } from '@vigil/rules/base/refusal';
import { dateName } from '@vigil/rules/calendar/date-system';
import { apply } from '@vigil/rules/commands/apply';
import type { Command } from '@vigil/rules/commands/commands';
import { ALL_CURES } from '@vigil/rules/dice/dice';
import type { Answers } from '@vigil/rules/dice/schema';
import { EMPTY_TRAY, tableDice, type DiceSource, type Tray } from '@vigil/rules/dice/sources';
import { entryOf, logEntryOf } from '@vigil/rules/history/entry';
import { beyond, sizeOf, tipOf } from '@vigil/rules/history/ranges';
import type { Correction } from '@vigil/rules/history/schema';
import type { Opened, Params, PlayStatus, Preview, Update } from '@vigil/rules/ipc';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { headlineOf } from '@vigil/rules/text/words';
import pLimit from 'p-limit';
import { codeOf } from '../faults/codes';
import type { Library } from '../library/library';
import { fetchBackup } from '../library/restoring';
import type { Saved } from '../storage/format';
import { takingOver } from '../storage/install';
import { playedOn, type Lineage } from '../storage/lineage';
import type { Places } from '../storage/places';
import { openOrRecover } from '../storage/recovery';
import type { NewFiles, Progress } from '../storage/sealed';
import { encodeCampaign, writeCampaign, type Written } from '../storage/store';
import { BackupScheduler, type Watcher } from './backup-scheduler';
import { corrected } from './corrections';
import { HistoryReader } from './history-reader';
import { canUndo, jumpMove, redoMove, undoMove, type Move } from './moves';
import { isFromBeforeUpgrade, requireWhole, stateOn } from './past-states';
import { appended, movedTo } from './time-travel';

/** A command that is already waiting goes on, even if an older Vigil let it begin past today's limits. */
function diceFor({ dice }: Campaign, tray: Tray, answers: Answers = {}): DiceSource {
  return { ...tableDice(dice, tray, answers), replayed: tray !== EMPTY_TRAY };
}

/** The campaign being played. Every change waits its turn, is written, and only then is remembered and shown. */
export class OpenCampaign {
  readonly reader: HistoryReader;
  /** Sealed files that have no second copy until the next backup. */
  readonly unsaved: NewFiles = new Map();
  readonly backups: BackupScheduler;
  private readonly queue = pLimit(1);
  private readonly firstOfThisRun: number;
  private previewed: { token: number; from: Saved; next: Saved } | null = null;
  private closed = false;

  private constructor(
    readonly id: string,
    private readonly library: Library,
    public written: Written,
    private recovery: string | null,
    private readonly watcher: Watcher,
  ) {
    this.reader = new HistoryReader(() => this.places());
    this.backups = new BackupScheduler(this, this.queue, library.maintenance, watcher);
    this.firstOfThisRun = written.saved.history.next;
  }

  static async open(id: string, library: Library, watcher: Watcher = {}): Promise<OpenCampaign> {
    const { written, recovery } = await openOrRecover(library.placesOf(id));
    return new OpenCampaign(id, library, written, recovery, watcher);
  }

  get saved(): Saved {
    return this.written.saved;
  }

  places(): Places {
    return { ...this.library.placesOf(this.id), memory: this.unsaved };
  }

  async close(): Promise<void> {
    await this.queue(() => (this.closed = true));
    await this.backups.finish();
  }

  private status(): PlayStatus {
    const { state, history, waiting } = this.saved;
    const outcome = waiting && apply(state, waiting.command, diceFor(state, waiting.tray));
    return {
      canUndo: canUndo(history),
      canRedo: history.redo.length > 0,
      waiting:
        waiting && outcome?.kind === 'waiting'
          ? { command: waiting.command, asks: outcome.asks, events: outcome.events }
          : null,
    };
  }

  private async newestEntries(): Promise<Opened['log']> {
    const { state, history } = this.saved;
    return (await this.reader.page(history, {}, state.dateSystem)).entries.reverse();
  }

  opened(): Promise<Opened> {
    return this.queue(async () => {
      const { recovery } = this;
      this.recovery = null;
      return {
        id: this.id,
        state: this.saved.state,
        log: await this.newestEntries(),
        recovery,
        ...this.status(),
      };
    });
  }

  private async write(next: Saved, lineage: Lineage): Promise<void> {
    try {
      this.written = await writeCampaign(this.places().campaign, encodeCampaign(next, lineage, this.written));
    } catch (error) {
      // Its folder has been taken away. A check puts it back, so that the next try works.
      if (codeOf(error) === 'ENOENT') void this.library.maintenance.check(this.id);
      throw error;
    }
    this.backups.changed();
  }

  private async commit(next: Saved, update: Partial<Update>): Promise<Update> {
    if (this.closed) refuse('That campaign has been closed.');
    await this.write(next, playedOn(this.library.computer, this.written.head.lineage));
    this.watcher.changed?.(next.state);
    return {
      patches: [],
      log: { after: tipOf(next.history.live), entries: [] },
      notice: null,
      ...update,
      ...this.status(),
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
    return this.queue(() =>
      this.saved.waiting && this.status().waiting
        ? refuse('A roll is waiting. Give its number, or cancel it with Esc.')
        : task(),
    );
  }

  private async play(
    command: Command,
    tray: Tray,
    answers: Answers,
    waiting: Saved['waiting'] = null,
  ): Promise<Update> {
    const { state, history } = this.saved;
    const dice = diceFor(state, tray, answers);
    const outcome = apply(state, command, dice);
    if (outcome.kind === 'refused') refuse(outcome.reason);
    if (outcome.kind === 'waiting')
      return this.commit(
        { state, history, waiting: { command, tray: { rolls: outcome.rolls, drawn: dice.drawn() } } },
        {},
      );
    const next = appended(history, [entryOf(state, command, outcome)]);
    const log = { after: tipOf(history.live), entries: next.entries.slice(-1).map(logEntryOf) };
    return this.commit({ state: outcome.state, history: next, waiting }, { patches: outcome.patches, log });
  }

  run(command: Command): Promise<Update> {
    return this.whenFree(() => this.play(command, EMPTY_TRAY, {}));
  }

  /** From the list of campaigns, where a waiting roll cannot be answered. A name has no bearing on it, so it goes on waiting. */
  rename(name: string): Promise<void> {
    return this.queue(async () => {
      const { written } = this;
      const { state, history, waiting } = this.saved;
      if (name === state.name) return;
      await this.play({ type: 'rename', name }, EMPTY_TRAY, {}, waiting);
      // Like any action it ends the chance to redo, which the list does not show. So that state is kept.
      if (history.redo.length > 0) this.backups.backUpAside(written);
    });
  }

  /** Keeps another computer's state among the backups, and puts this one ahead of it, so that it is not offered again. */
  async decline(key: string, progress?: Progress): Promise<void> {
    const theirs = await fetchBackup(key, this.places(), progress);
    await this.queue(async () => {
      if (this.closed) refuse('That campaign has been closed.');
      await this.write(this.saved, await takingOver(this.written, this.places(), theirs));
    });
    await this.backups.backUp();
  }

  answer(answers: Answers): Promise<Update> {
    return this.queue(() => {
      const { command, tray } = this.saved.waiting ?? refuse('No roll is waiting.');
      // An answer is for a die that the GM has been shown, never for one that it goes on to call for.
      const asked = new Set(this.status().waiting?.asks.map(({ key }) => key));
      if (Object.keys(answers).some((key) => !asked.has(key) && key !== ALL_CURES))
        refuse('That roll was not asked for.');
      return this.play(command, tray, answers);
    });
  }

  cancel(): Promise<Update> {
    return this.queue(() =>
      this.saved.waiting
        ? this.commit({ ...this.saved, waiting: null }, { notice: 'Cancelled. Nothing has changed.' })
        : refuse('No roll is waiting.'),
    );
  }

  private async travel({ verb, line, redo, replayed }: Move): Promise<Update> {
    const { history } = this.saved;
    if (replayed) {
      const onward = { ...appended(movedTo(history, line, []), replayed.newEntries), redo };
      return this.commitWhole({ state: replayed.state, history: onward, waiting: null }, null);
    }
    const state = await stateOn(this.saved, line, this.reader);
    const crossed = [...beyond(history.live, line.after), ...line.ranges];
    if (crossed.some(([first]) => first < this.firstOfThisRun)) requireWhole(state);
    const next = { state, history: movedTo(history, line, redo), waiting: null };

    const entry = await this.reader.entry(history, Math.max(...crossed.map(([, last]) => last)));
    const many = sizeOf(crossed) > 1;
    const notice = `${verb}: ${many && !entry.replaced ? counted(sizeOf(crossed), 'action') : headlineOf(entry.events, state.dateSystem).text}`;
    if (many || isFromBeforeUpgrade(entry.n, history)) return this.commitWhole(next, notice);
    const forward = line.ranges.length > 0;
    return this.commit(next, {
      notice,
      patches: forward ? entry.patches : entry.inverse,
      log: { after: line.after, entries: forward ? [logEntryOf(entry)] : [] },
    });
  }

  undo(): Promise<Update> {
    return this.whenFree(async () => this.travel(await undoMove(this.saved.history, this.reader)));
  }

  redo(): Promise<Update> {
    return this.whenFree(() => this.travel(redoMove(this.saved.history)));
  }

  goBack(to: Params<'goBack'>): Promise<Update> {
    return this.whenFree(async () => {
      const from = this.written;
      const update = await this.travel(await jumpMove(to, this.saved, this.reader));
      // The next action will end the chance to redo, so what was left behind is kept as a backup.
      this.backups.backUpAside(from);
      const { dateSystem, day } = this.saved.state;
      return {
        ...update,
        notice: `Back at ${dateName(dateSystem, day)}. Undo or redo returns to where you were, which is also kept as a backup.`,
      };
    });
  }

  previewCorrection(correction: Correction): Promise<Preview> {
    return this.whenFree(async () => {
      const { next, preview } = await corrected(this.saved, correction, this.reader);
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
