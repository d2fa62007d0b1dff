import { dateName } from '@vigil/rules/calendar/date-system';
import type { DateSystem } from '@vigil/rules/calendar/schema';
import { readLine } from '@vigil/rules/command-line/read-line';
import type { Command } from '@vigil/rules/commands/commands';
import { triage, type Peril } from '@vigil/rules/forecast/triage';
import type { LogEntry } from '@vigil/rules/history/entry';
import type { Opened, Params, PlayStatus, Update } from '@vigil/rules/ipc';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { Creature } from '@vigil/rules/model/creature-schema';
import type { RuleSet } from '@vigil/rules/model/rule-set';
import type { TopicId } from '@vigil/rules/model/topic';
import { rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
import { applyPatches, enablePatches } from 'immer';
import pLimit from 'p-limit';
import { createContext } from 'svelte';
import { notices } from '../ui/notices.svelte';
import { request } from './bridge';
import { settleDraft } from './draft';
import { mintId } from './ids';
import { Selection } from './selection.svelte';

export type View = 'initiative' | 'bleeding' | 'calendar' | 'party' | 'hereafter' | 'rules' | 'history';
type Change = 'run' | 'answer' | 'cancel' | 'undo' | 'redo' | 'goBack' | 'correct';

const A_NIGHT_AWAY_MS = 8 * 3600_000;
const LOG = { kept: 200, topUpBelow: 15 };

enablePatches();

/** The window's read-only copy of the open campaign, and the one queue through which it asks for changes. */
export class Game {
  readonly id: string;
  readonly selection = new Selection();
  state: Campaign;
  status: PlayStatus;
  log: LogEntry[];
  /** Rises whenever the past is no longer what it was, so that views which have read it read it again. */
  past = $state(0);
  view: View;
  /** Whether to show where play stopped. It goes with the next action. */
  leftOff: boolean;
  /** An editor on screen takes back its own edits before the campaign's actions. True if it had one. */
  stepEdit: ((way: 'undo' | 'redo') => boolean) | null = null;
  topic = $state<TopicId | null>(null);
  readonly perils: Peril[];
  readonly rules: RuleSet;
  readonly dateSystem: DateSystem;
  /** Typed lines that never ran, for the GM to take up again. */
  unrun = $state<string[]>([]);
  /** The line is one that did not run, and the GM has not touched it since. */
  handedBack = $state(false);

  private readonly queue = pLimit(1);
  private queued = $state(0);
  private faults = 0;
  private typed = $state('');
  private entered = false;

  constructor({ id, state, log, ...status }: Opened) {
    this.id = id;
    this.state = $state.raw(state);
    this.perils = $derived(triage(this.state));
    this.rules = $derived(rulesOf(this.state));
    this.dateSystem = $derived(this.state.dateSystem);
    this.status = $state.raw(status);
    this.log = $state.raw(log);
    const last = log.at(-1);
    this.leftOff = $state(
      !!last && (state.nights.at(-1)?.playedOn === false || Date.now() - last.at > A_NIGHT_AWAY_MS),
    );
    this.view = $state(
      state.fight
        ? 'initiative'
        : state.party.length === 0
          ? 'party'
          : this.perils.some(({ bleeding }) => bleeding)
            ? 'bleeding'
            : 'calendar',
    );
  }

  get line(): string {
    return this.typed;
  }

  set line(typed: string) {
    [this.typed, this.entered, this.handedBack] = [typed, false, false];
  }

  /** An entered line stays up until its outcome or the next key, so that one frame shows both and not two. */
  clearEnteredLine(): void {
    if (this.entered) this.line = '';
  }

  get busy(): boolean {
    return this.queued > 0;
  }

  get selected(): Creature[] {
    return [...this.selection.ids].flatMap((id) => this.state.creatures[id] ?? []);
  }

  date(day: number, style: 'short' | 'long' | 'full' = 'short'): string {
    return dateName(this.dateSystem, day, style);
  }

  /** Runs after whatever is already on its way to disk. After a failed write, what was queued behind it does not. */
  inTurn<T>(task: () => T | Promise<T>, unrun: () => T): Promise<T> {
    const { faults } = this;
    this.queued++;
    return this.queue(() => (faults === this.faults ? task() : unrun())).finally(() => this.queued--);
  }

  settled(): Promise<void> {
    return this.queue(() => {});
  }

  private take({ patches, log, notice, ...status }: Update): void {
    if (log.after < (this.log.at(-1)?.n ?? 0) || patches[0]?.path.length === 0) this.past++;
    this.clearEnteredLine();
    this.leftOff = false;
    this.state = applyPatches(this.state, patches);
    this.status = status;
    this.log = [...this.log.filter(({ n }) => n <= log.after), ...log.entries].slice(-LOG.kept);
    if (notice) notices.say(notice);
    else notices.clear();
  }

  private async topUpLog(): Promise<void> {
    const reply = await request('history', {});
    if (reply.ok) this.log = reply.value.entries.reverse();
  }

  private async send<M extends Change>(method: M, params: Params<M>): Promise<boolean> {
    const reply = await request(method, params, { campaign: this.id });
    if (!reply.ok) {
      if (reply.fault) this.faults++;
      notices.complain(reply.reason);
      return false;
    }
    const { waiting } = this.status;
    this.take(reply.value);
    if (waiting && !this.status.waiting) settleDraft(this.id, method === 'answer');
    if (method === 'undo' && this.log.length < LOG.topUpBelow && this.log[0]?.n !== 1) await this.topUpLog();
    return true;
  }

  /** True if it was done. If not, the GM has been told why. */
  change<M extends Change>(method: M, params: Params<M>): Promise<boolean> {
    return this.inTurn(
      () => this.send(method, params),
      () => false,
    );
  }

  /** A function is asked for its command only when its turn comes, so that it sees the state which it will act on. */
  run(command: Command | ((state: Campaign) => Command | null)): Promise<boolean> {
    const task = (): Promise<boolean> | boolean => {
      const resolved = typeof command === 'function' ? command(this.state) : command;
      return resolved ? this.send('run', resolved) : false;
    };
    return this.inTurn(task, () => false);
  }

  /** Runs the command line. A line that does not run is handed back, never dropped, unless `heldBack` takes it over. */
  enter(heldBack: (state: Campaign, command: Command) => boolean): void {
    const { line } = this;
    [this.entered, this.handedBack] = [true, false];
    const giveBack = (): void => {
      this.clearEnteredLine();
      if (this.line === '') [this.line, this.handedBack] = [line, true];
      else this.unrun.push(line);
    };
    void this.inTurn(async () => {
      const reading = readLine(line, {
        state: this.state,
        selection: this.selected.map(({ id }) => id),
        newId: mintId('troop'),
      });
      if ('problem' in reading) {
        notices.complain(reading.problem);
        return giveBack();
      }
      if (reading.named.length > 0) this.selection.set(reading.named);
      if (reading.command?.type === 'addMonsters') this.view = 'initiative';
      if (reading.command && heldBack(this.state, reading.command)) return;
      if (reading.command && !(await this.send('run', reading.command))) giveBack();
    }, giveBack).finally(() => this.clearEnteredLine());
  }
}

export const [useGame, provideGame] = createContext<Game>();
