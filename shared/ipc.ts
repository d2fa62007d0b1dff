import type { Patch } from 'immer';
import * as z from 'zod';
import { day, newId } from './base/fields';
import { commandSchema, type Command } from './commands/commands';
import type { Ask } from './dice/dice';
import { answersSchema } from './dice/schema';
import type { Entry, LogEntry } from './history/entry';
import type { PastDay } from './history/past-days';
import type { Replay } from './history/replay';
import { correctionSchema, querySchema } from './history/schema';
import { CODE_PAGES, type CodePage, type Opening } from './import/imported';
import type { MenuAction } from './menu';
import { campaignName, setupSchema, type Campaign } from './model/campaign-schema';
import type { GameEvent } from './model/events';
import { ruleSetSchema } from './model/rule-schema';
import type { Scene } from './players/scene';
import type { Line } from './text/line';

const nothing = z.strictObject({});
const campaign = z.strictObject({ id: newId });
const backupKey = z.string().regex(/^[0-9a-f-]{1,60}$/);
const entry = z.strictObject({ n: z.int().min(0) });
const span = z.strictObject({ from: day, to: day });
const recapSpan = span.extend({ sinceMark: z.boolean().optional() });
const importKind = z.enum(['party', 'bestiary', 'statlines', 'calendar', 'rules']).nullable();

/** Everything that the GM's window may ask. No request names a path. */
export const REQUESTS = {
  resume: nothing,
  list: nothing,
  create: setupSchema,
  createSample: nothing,
  open: campaign,
  close: nothing,
  rename: campaign.extend({ name: campaignName }),
  duplicate: campaign,
  delete: campaign,
  reveal: campaign,
  exportCampaign: campaign,
  importCampaign: nothing,
  listElsewhere: nothing,
  backups: campaign,
  secondBackups: campaign,
  checkCopies: campaign.extend({ place: z.enum(['here', 'second']) }),
  backUp: nothing,
  /** With no key, a campaign that is deleted or is only in the second folder comes back as it last was. */
  restore: campaign.extend({ key: backupKey.nullable() }),
  /** To `restore`, the folder that the GM picks must hold backups already. */
  secondFolder: z.strictObject({ to: z.enum(['choose', 'restore', 'stop']) }),
  playedElsewhere: nothing,
  decline: z.strictObject({ key: backupKey }),

  run: commandSchema,
  answer: answersSchema,
  cancel: nothing,
  undo: nothing,
  redo: nothing,
  goBack: z.union([
    entry,
    z.strictObject({ startOf: z.enum(['round', 'fight', 'day']) }),
    z.strictObject({ day }),
  ]),

  history: querySchema,
  pastDays: span,
  recall: entry,
  recallDay: z.strictObject({ day }),
  previewCorrection: correctionSchema,
  correct: z.strictObject({ token: z.int() }),

  readImport: z.strictObject({
    kind: importKind,
    from: z.union([z.enum(['dialog', 'bytes']), z.strictObject({ text: z.string() })]),
    sheet: z.string().optional(),
    codePage: z.enum(Object.keys(CODE_PAGES) as CodePage[]).optional(),
  }),
  recap: recapSpan,
  save: z.union([
    recapSpan,
    z.strictObject({ rules: ruleSetSchema }),
    z.strictObject({ table: z.enum(['party', 'bestiary']) }),
  ]),
  print: z.strictObject({ pdf: z.boolean(), landscape: z.boolean() }),
  players: nothing,
  fault: z.strictObject({ message: z.string().max(10_000) }),
};

export type Method = keyof typeof REQUESTS;
export type Params<M extends Method> = z.infer<(typeof REQUESTS)[M]>;

export interface Listing {
  id: string;
  name: string;
  /** The rule set, date and party in a line, or what is wrong with it. */
  about: string;
  savedAt: number | null;
  /** When it came to this computer, which tells an import from its original. */
  addedAt?: number;
  /** `deleted` has only its backups left, and `elsewhere` is only in the second folder. */
  condition: 'sound' | 'damaged' | 'newer' | 'deleted' | 'elsewhere';
}

export interface Backup {
  key: string;
  savedAt: number;
  about: string;
  /** `left` is a state that the GM left by going back, restoring or deleting. `other` is another computer's. */
  kind: 'routine' | 'left' | 'other';
}

export interface CopyStatus {
  /** When a check last found nothing wrong there that it could not mend. */
  wholeAt: number | null;
  /** Files mended there, ever. */
  mended: number;
  problem: string | null;
}

export interface Copies {
  campaign: CopyStatus;
  backups: CopyStatus;
  second: CopyStatus | null;
}

/** Play in the second folder that the open campaign knows nothing of. */
export type Elsewhere =
  | { newerVigil: true }
  | (Omit<Backup, 'kind'> & {
      newerVigil: false;
      /** If not, it is this computer's own play, which has since been lost here. */
      anotherComputer: boolean;
      bothPlayed: boolean;
      /** A synced folder may have its head before its other files. */
      arrived: boolean;
    });

/** A command stopped for want of real dice, with what has happened in it so far. */
export interface Waiting {
  command: Command;
  asks: Ask[];
  events: GameEvent[];
}

export interface PlayStatus {
  canUndo: boolean;
  canRedo: boolean;
  waiting: Waiting | null;
}

export interface Opened extends PlayStatus {
  id: string;
  state: Campaign;
  log: LogEntry[];
  /** What was found damaged on opening, and what that cost. */
  recovery: string | null;
  news?: string;
}

export interface Update extends PlayStatus {
  patches: Patch[];
  /** The log keeps its entries up to `after`, and gains these. */
  log: { after: number; entries: LogEntry[] };
  notice: string | null;
}

export interface Page {
  /** Newest first. */
  entries: LogEntry[];
  /** Where to go on from, if there is more to look through. */
  before: number | null;
  /** Entries that were passed over because their file is damaged. */
  unreadable: number;
}

export interface Preview extends Pick<Replay, 'dropped' | 'added' | 'dice' | 'what'> {
  token: number;
  changes: Line[];
  replayed: number;
}

export interface Replies {
  resume: { opened: Opened | null; problem: string | null };
  list: Listing[];
  create: Opened;
  createSample: Opened;
  open: Opened;
  close: null;
  rename: null;
  duplicate: null;
  delete: string;
  reveal: null;
  /** The file's name and what it lacks, or null if the GM cancelled. */
  exportCampaign: { file: string; lacks: string | null } | null;
  importCampaign: Opened | null;
  listElsewhere: Listing[];
  backups: { backups: Backup[]; copies: Copies; secondFolder: string | null };
  secondBackups: Backup[];
  checkCopies: Copies;
  backUp: null;
  restore: Opened;
  /** The folder that was chosen, or null if none was. */
  secondFolder: string | null;
  playedElsewhere: Elsewhere | null;
  decline: null;
  run: Update;
  answer: Update;
  cancel: Update;
  undo: Update;
  redo: Update;
  goBack: Update;
  history: Page;
  pastDays: PastDay[];
  /** An action, and the campaign as it stood just before it. */
  recall: { entry: Pick<Entry, 'command' | 'rolls'>; state: Campaign };
  recallDay: Campaign;
  previewCorrection: Preview;
  correct: Update;
  /** A picked file comes back as `bytes`, so that the window can have it read another way without naming it. */
  readImport: (Opening & { bytes?: Uint8Array }) | null;
  recap: string;
  save: string | null;
  print: string | null;
  players: null;
  fault: null;
}

/** A `fault` is a failure of the disk or the program, where anything else is a refusal. */
export type Reply<T> = { ok: true; value: T } | { ok: false; reason: string; fault: boolean };

/** What the main process tells the GM's window unasked. */
export type News =
  | { type: 'menu'; action: MenuAction }
  | { type: 'opened'; opened: Opened }
  | { type: 'trouble'; message: string }
  | { type: 'progress'; task: string; share: number };

export interface Attachment {
  /** The campaign that a change is meant for. If another has since been opened, it is refused. */
  campaign?: string;
  /** A file to import. */
  bytes?: Uint8Array;
}

/** `window.vigil` in the GM's window. Parameters travel as JSON, so that nothing but plain data arrives. */
export interface Bridge {
  request(method: Method, json: string, attachment?: Attachment): Promise<Reply<unknown>>;
  /** Imports a dropped `File`. The preload finds its path, so that the page never names one. */
  importCampaign(file: object): void;
  onNews(listener: (news: News) => void): void;
}

/** `window.vigilPlayers` in the players' window, which can only listen. */
export interface PlayersBridge {
  onScene(listener: (scene: Scene | null) => void): void;
}
