// A page of notes may give each monster a heading, and under it a table with no name in it.

import { isRule, type Grid } from './grid';
import { fieldHeaded, fieldsHeaded } from './headers';
import { isFigure, type Layout } from './layout';

/** The monster books' words, which the reader of stat blocks knows. */
export interface BookWords {
  isSection: (heading: string) => boolean;
  isLabel: (heading: string) => boolean;
}

/** In a column headed Name, or in one of words before the figures whose heading means nothing else. */
function hasNames(header: string[], first: string[], { kind }: Layout, words: BookWords): boolean {
  if (fieldsHeaded(header, kind).has('name')) return true;
  const figuresAt = header.findIndex((heading) => fieldHeaded(heading, kind));
  return header
    .slice(0, Math.max(0, figuresAt))
    .some((heading, at) => !words.isLabel(heading) && !!first[at] && !isFigure(first[at]));
}

/** Gives each such table a Name column. A heading such as “Statistics” yields to the one that it is under. */
export function namedByHeadings(grid: Grid, layout: Layout, words: BookWords): Grid {
  const byLevel: string[] = [];
  let [name, headingAt, nameless] = ['', -1, false];
  const named = [...grid];
  for (const [at, cells] of grid.entries()) {
    const [, marks, title = ''] = /^(#{1,6}) (.+)/.exec(cells[0] ?? '') ?? [];
    if (marks && !cells.slice(1).some(Boolean)) {
      byLevel.length = marks.length;
      if (words.isSection(title)) name = byLevel.findLast(Boolean) ?? name;
      else [name, headingAt] = [(byLevel[marks.length] = title), at];
    } else if (!isRule(cells) && cells.filter(Boolean).length > 1) {
      const ruled = isRule(grid[at + 1] ?? []);
      const isHeader = !cells.some(isFigure) && fieldsHeaded(cells, layout.kind).size > 1;
      if (isHeader)
        nameless = name !== '' && !hasNames(cells, grid[at + (ruled ? 2 : 1)] ?? [], layout, words);
      else if (ruled && grid[at + 1]?.some(Boolean)) nameless = false;
      if (!nameless) continue;
      named[at] = [isHeader ? 'Name' : name, ...cells];
      named[headingAt] = [];
    }
  }
  return named;
}
