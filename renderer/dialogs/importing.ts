import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import type { ImportKind, Opening, Wishes } from '@vigil/rules/import/imported';
import { ask } from '../state/bridge';
import { dialogs } from '../ui/dialogs.svelte';
import { notices } from '../ui/notices.svelte';
import RuleImportDialog from './RuleImportDialog.svelte';

type Source = Uint8Array | string;

function open(source: Source, wishes: Wishes): Promise<Opening | null | undefined> {
  return typeof source === 'string'
    ? ask('readImport', { ...wishes, from: { text: source } })
    : ask('readImport', { ...wishes, from: 'bytes' }, { bytes: source });
}

async function preview(source: Source, kind: ImportKind | null, opened?: Opening): Promise<void> {
  // The previews bring the commands and their schemas, which would slow the launch.
  const [opening] = await Promise.all([opened ?? open(source, { kind }), import('../state/without-eval')]);
  if (!opening) return;
  const { found } = opening;
  if (found.kind === 'rules') return dialogs.open(RuleImportDialog, { document: found.document });
  if (found.kind === 'calendar')
    return dialogs.open((await import('../import/CalendarImportDialog.svelte')).default, found);
  dialogs.open((await import('../import/RowsDialog.svelte')).default, {
    draft: found,
    opening,
    reopen: (wishes) => open(source, { kind, ...wishes }),
  });
}

export async function importFile(kind: ImportKind | null): Promise<void> {
  const opened = await ask('readImport', { kind, from: 'dialog' });
  if (opened?.bytes) await preview(opened.bytes, kind, opened);
}

export function isCampaign({ name }: File): boolean {
  return /\.vigil$/i.test(name);
}

async function importBytes(file: File): Promise<void> {
  if (isCampaign(file)) return window.vigil.importCampaign(file);
  // One byte past the limit is enough for it to be refused.
  const bytes = new Uint8Array(await file.slice(0, IMPORT_LIMITS.size + 1).arrayBuffer());
  await preview(bytes, null);
}

export function importDropped(event: DragEvent): void {
  const [file, other] = event.dataTransfer?.files ?? [];
  const text = event.dataTransfer?.getData('text/plain');
  if (!file && (event.target as Element).matches('input, textarea')) return;
  event.preventDefault();
  if (other) notices.complain('Drop one file at a time.');
  else if (file) void importBytes(file);
  else if (text) void preview(text, null);
}

/** A paste is an import unless it is going into a field. The command line takes a short line, but not a table or a stat line. */
export function importPasted(event: ClipboardEvent): void {
  const [file] = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const target = event.target as Element;
  const forTheLine = target.matches('footer input') && !/[\t\n]|\bAC\b.*\bHD\b/i.test(text.trim());
  if (target.matches('input, textarea') && (forTheLine || !target.matches('footer [role=combobox]'))) return;
  event.preventDefault();
  // A spreadsheet puts a picture of its cells on the clipboard beside their text.
  if (text.trim()) void preview(text, null);
  else if (file) void importBytes(file);
}
