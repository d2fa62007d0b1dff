import type { Today } from '../calendar/schema';
import type { NewSheet } from '../model/creature-schema';
import type { Monster, Troop } from '../model/fight-schema';
import type { RuleSet } from '../model/rule-set';
import type { Draft } from './fields/draft';

export type ImportKind = 'party' | 'bestiary' | 'statlines' | 'calendar' | 'rules';

type Whole = ({ kind: 'rules'; document: RuleSet } | { kind: 'calendar'; today: NonNullable<Today> }) & {
  /** Sentences for the preview: what Vigil does not take, and any reading that it had to choose. */
  leftOut: string[];
};

/** What a file holds. Rows are still text, which the GM may mend. */
export type Found = Draft | Whole;

/** What comes in if the GM changes nothing, and the campaign is empty. */
export type Imported =
  | Whole
  | ((
      | { kind: 'party'; characters: NewSheet[] }
      | { kind: 'bestiary'; monsters: Monster[] }
      | { kind: 'statlines'; troops: Troop[] }
    ) & { leftOut: string[] });

/** For text that is not Unicode, by their names in the Encoding Standard. The first is assumed. */
export const CODE_PAGES = {
  'windows-1252': 'Western (Windows-1252)',
  macintosh: 'Western (Mac Roman)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO 8859-2)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'x-mac-cyrillic': 'Cyrillic (Mac)',
  ibm866: 'Cyrillic (DOS 866)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1257': 'Baltic (Windows-1257)',
} as const;
export type CodePage = keyof typeof CODE_PAGES;

/** What the GM has said about a file. Vigil chooses the rest. */
export interface Wishes {
  kind: ImportKind | null;
  sheet?: string;
  codePage?: CodePage;
}

/** What was found in a file, and the choices that were made in opening it. */
export interface Opening {
  found: Found;
  /** Null for Unicode. */
  codePage: CodePage | null;
  /** Those of a workbook's sheets that hold anything. */
  sheets: string[];
  /** Those that the spreadsheet does not show. */
  hidden: string[];
  sheet: string | null;
}
