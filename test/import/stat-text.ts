import { statRowsIn, type StatRow } from '@vigil/rules/import/stat-lines/stat-rows';

export const cellsIn = (text: string): StatRow['cells'][] => statRowsIn(text).map(({ cells }) => cells);
export const namesIn = (text: string): (string | undefined)[] => cellsIn(text).map(({ name }) => name);
export const doubtsIn = (text: string): string =>
  statRowsIn(text)
    .flatMap(({ doubts }) => doubts)
    .join(' ');
