import { readFileSync } from 'node:fs';
import { objection } from '@vigil/rules/base/refusal';
import type { Imported, ImportKind } from '@vigil/rules/import/imported';
import { readImport } from '@vigil/rules/import/read';

export function sample(name: string): string {
  return readFileSync(new URL(`files/${name}`, import.meta.url), 'utf8');
}

export function read<Kind extends ImportKind>(text: string, kind: Kind): Extract<Imported, { kind: Kind }> {
  return readImport(text, kind) as Extract<Imported, { kind: Kind }>;
}

export function refusalOf(text: string, kind: ImportKind | null): string | null {
  return objection(() => readImport(text, kind));
}
