import type * as z from 'zod';
import { ownSavesSchema } from '../../model/fight-schema';
import { parseSaves } from '../../model/own-saves';
import { checked, figuresIn, noteReading, wholeNumber, type Cell } from './cell';
import { undated } from './dates';

export function numberIn<T>(cell: Cell, schema: z.ZodType<T>): T {
  return checked(schema, wholeNumber(undated(cell)));
}

/** Books and players add alternatives: `4 (2 with shield)`, `3/7`, `17-13`, `5-6 HD: 15; 7-8 HD: 13`. */
export function firstNumberIn<T>(cell: Cell, schema: z.ZodType<T>, figures = undated(cell)): T {
  const alone = wholeNumber(figures);
  if (!Number.isNaN(alone)) return checked(schema, alone);
  const unlabelled = figures.slice(0, 200).replace(/\d[\d+-]* ?(?:HD|hp|hit dice|hit points)\b/gi, '');
  const [first = ''] = /(?<![\w.])-?\d+(?![\w.]?\d)/.exec(unlabelled) ?? [];
  const number = checked(schema, wholeNumber(first));
  noteReading(cell, first);
  return number;
}

/** `13/15/14/16/16`, `F4`, `8 HD`, or five figures among letters, as in `D12 W13 P14 B15 S16 (F2)`. */
export function savesIn(cell: Cell): string {
  const printed = figuresIn(cell);
  const figures = printed.split('(', 1)[0]?.match(/\d+/g) ?? [];
  return checked(ownSavesSchema, figures.length === 5 && !parseSaves(printed) ? figures.join('/') : printed);
}
