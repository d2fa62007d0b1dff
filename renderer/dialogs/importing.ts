import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import type { Imported, ImportKind } from '@vigil/rules/import/imported';
import { ask } from '../state/bridge';
import { dialogs } from '../ui/dialogs.svelte';
import { notices } from '../ui/notices.svelte';
import ImportDialog from './ImportDialog.svelte';
import RuleImportDialog from './RuleImportDialog.svelte';

function preview(imported: Imported | null | undefined): void {
  if (imported?.kind === 'rules') dialogs.open(RuleImportDialog, { document: imported.document });
  else if (imported) dialogs.open(ImportDialog, { imported });
}

export async function importFile(kind: ImportKind | null): Promise<void> {
  preview(await ask('readImport', { kind, from: 'dialog' }));
}

export function isCampaign({ name }: File): boolean {
  return /\.vigil$/i.test(name);
}

async function importBytes(file: File): Promise<void> {
  if (isCampaign(file)) return window.vigil.importCampaign(file);
  // One byte past the limit is enough for it to be refused.
  const bytes = new Uint8Array(await file.slice(0, IMPORT_LIMITS.size + 1).arrayBuffer());
  preview(await ask('readImport', { kind: null, from: 'bytes' }, { bytes }));
}

async function importText(text: string): Promise<void> {
  preview(await ask('readImport', { kind: null, from: { text } }));
}

export function importDropped(event: DragEvent): void {
  const [file, other] = event.dataTransfer?.files ?? [];
  const text = event.dataTransfer?.getData('text/plain');
  if (!file && (event.target as Element).matches('input, textarea')) return;
  event.preventDefault();
  if (other) notices.complain('Drop one file at a time.');
  else if (file) void importBytes(file);
  else if (text) void importText(text);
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
  if (text.trim()) void importText(text);
  else if (file) void importBytes(file);
}
