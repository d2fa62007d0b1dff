import { LOSS_TABLE, SCAR_TABLE, type InjuryTable } from '../../model/injury-tables';
import type { Table } from '../../model/rule-set';

function tableOf(name: string, kind: 'scar' | 'lost', results: InjuryTable): Table {
  const rows = results.map(([to, part], i): Table['rows'][number] => {
    const span = { from: (results[i - 1]?.[0] ?? 0) + 1, to };
    if (part === 'none')
      return { ...span, text: kind === 'scar' ? 'is left unscarred' : 'loses no part', steps: [] };
    if (part === 'Table 1')
      return { ...span, text: 'loses no part, and rolls for a scar', steps: [{ do: 'table', table: part }] };
    return {
      ...span,
      text: `${kind === 'scar' ? 'is scarred on' : 'loses'} the ${part}`,
      steps: [{ do: 'injury', injury: { kind, part } }],
    };
  });
  return { name, roll: 'd100', rows };
}

export const SCARS = tableOf('Table 1', 'scar', SCAR_TABLE);
export const LOSSES = tableOf('Table 2', 'lost', LOSS_TABLE);
