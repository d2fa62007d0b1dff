// @ts-expect-error Its published types would bring Node's globals into the rules package.
import untyped from 'papaparse';

interface PapaParse {
  parse(text: string, config: { delimiter: string; newline: '\n'; preview: number }): { data: string[][] };
  unparse(rows: (string | number | null)[][]): string;
}

export const papa: PapaParse = untyped;
