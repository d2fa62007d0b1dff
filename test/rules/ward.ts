import { Table } from './table';

export const cures = (list = {}) => ({
  heal: 0,
  critical: 0,
  serious: 0,
  moderate: 0,
  light: 0,
  hands: 0,
  ...list,
});

/** Con 12 brings no weekly bonus. */
export const fighter = (name, hp, maxHp = 40) => ({ name, className: 'Fighter', hp, maxHp, con: 12 });

export const cleric = (name, list, more = {}) => ({
  name,
  className: 'Cleric',
  group: 'priest',
  level: 6,
  maxHp: 30,
  con: 12,
  cures: list && cures(list),
  ...more,
});

export const paladin = (name, level) => ({ name, className: 'Paladin', level, maxHp: 30, con: 12 });

export const physician = (name, slots, fee) => ({
  id: `hired-${name.toLowerCase()}`,
  name,
  slots,
  fee,
  member: null,
});

export const priest = (name, list, fee, byTheBook) => ({
  ...physician(name, 0, fee),
  priest: { level: 12, cures: cures(list), byTheBook },
});

export function ward(party, hired = [], settings = {}) {
  const table = new Table({ party, ...settings });
  for (const physician of hired) table.run({ type: 'keepPhysician', physician });
  return table;
}

export const hpOf = ({ state }) => state.party.map((id) => state.creatures[id].hp);

export const endDay = (table, ...faces) => table.run({ type: 'endDays', days: 1, watchful: false }, ...faces);
