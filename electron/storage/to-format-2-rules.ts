import type { Json, Migration } from './migrations';

// Format 1 knew two tables of lasting harm, and had a field and a kind of event for them alone.

const TABLES: Json = { scarRolled: 'Table 1', lossRolled: 'Table 2' };

function withTables({ scarRolled, lossRolled, ...sheet }: Json, all: boolean): Json {
  const tables = Object.entries({ scarRolled, lossRolled }).flatMap(([field, rolled]) =>
    rolled === true || (all && rolled === false) ? { name: TABLES[field], rolled } : [],
  );
  return tables.length > 0 ? { ...sheet, tables } : sheet;
}

function tableRolled({ kind, face, result, ...event }: Json): Json {
  const scar = kind === 'scar';
  const words: Json = {
    'Table 1': 'loses no part, and rolls for a scar',
    none: scar ? 'is left unscarred' : 'loses no part',
  };
  return {
    ...event,
    type: 'tableRolled',
    table: scar ? 'Table 1' : 'Table 2',
    rolled: { expression: 'd100', faces: [face], total: face },
    text: words[String(result)] ?? `${scar ? 'is scarred on' : 'loses'} the ${String(result)}`,
    harmful: result !== 'none',
  };
}

function fieldChanged(change: Json): Json {
  const name = TABLES[String(change.field)];
  return name
    ? { field: 'tables', from: [{ name, rolled: change.from }], to: [{ name, rolled: change.to }] }
    : change;
}

export const ruleChanges: Partial<Migration> = {
  state: (state) => ({
    ...state,
    ruleSets: {},
    creatures: Object.fromEntries(
      Object.entries(state.creatures as Json).map(([id, one]) => [
        id,
        { tables: [], fallen: {}, weekGain: 0, drankOn: null, ...withTables(one as Json, false) },
      ]),
    ),
  }),
  command(old) {
    if (old.type === 'overrule') return { ...old, changes: withTables(old.changes as Json, true) };
    if (old.type !== 'addCharacters') return old;
    return {
      ...old,
      characters: (old.characters as Json[]).map((one) => ({
        ...one,
        sheet: withTables(one.sheet as Json, false),
      })),
    };
  },
  event(old) {
    if (old.type === 'injuryRolled') return tableRolled(old);
    return old.type === 'overruled' ? { ...old, changed: (old.changed as Json[]).map(fieldChanged) } : old;
  },
};
