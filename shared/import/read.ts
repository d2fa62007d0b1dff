import { refuse } from '../base/refusal';
import { quoted } from './fields/wording';
import { findInText } from './find';
import type { Found, Imported, ImportKind } from './imported';
import { missingColumns, notesOn, troopsOf, verdictsOn } from './review/review';
import { readRow } from './rows/reading';

export function readImport(text: string, kind: ImportKind | null): Imported {
  return unmended(findInText(text, kind));
}

/** What the preview shows before the GM touches it, with its remarks as sentences. Refused if no row would come in. */
export function unmended(found: Found): Imported {
  if (!('rows' in found)) return found;
  const { kind, rows } = found;
  const readings = rows.map((row) => readRow(found, row));
  const missing = missingColumns(found, readings);
  if (missing.length > 0)
    refuse(
      `That table has no column for ${missing.join(' or ')}. Add it, or say in the preview which column it is.`,
    );

  const verdicts = verdictsOn(kind, readings, { wanted: new Map(), clash: 'both' }, null);
  const remarks = verdicts.flatMap(({ fate, remarks }, at) => {
    const name = readings[at]?.texts.name;
    const row = `${rows[at]?.place}${name ? ` (${quoted(name).slice(1, -1)})` : ''}${fate === 'in' ? '' : ' is left out'}`;
    return remarks.map(({ weight, text }) => ({ weight, sentence: `${row}: ${text}` }));
  });
  const coming = verdicts.filter(({ fate }) => fate === 'in');
  if (coming.length === 0)
    refuse(
      (remarks.find(({ weight }) => weight === 'fault') ?? remarks[0])?.sentence ?? 'No row can be read.',
    );

  const leftOut = [...notesOn(found, readings), ...remarks.map(({ sentence }) => sentence)];
  if (kind === 'party') return { kind, characters: coming.flatMap(({ sheet }) => sheet ?? []), leftOut };
  if (kind === 'bestiary') return { kind, monsters: coming.flatMap(({ monster }) => monster ?? []), leftOut };
  return { kind, troops: troopsOf(coming), leftOut };
}
