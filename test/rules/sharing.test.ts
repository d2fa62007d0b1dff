import { apply } from '@vigil/rules/commands/apply';
import { tableDice } from '@vigil/rules/dice/sources';
import { recapOf } from '@vigil/rules/export/recap';
import { sceneOf } from '@vigil/rules/players/scene';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

describe('the players’ scene', () => {
  test('shows monsters by their look and never by a number', () => {
    const scene = sceneOf(
      new Table({ options: { massiveDamage: false } })
        .type('3x bandit 7777')
        .type('ban1 1111')
        .type('ban2 7000')
        .space().state,
    );
    expect(scene.turns.find(({ party }) => !party)).toMatchObject({
      name: 'Bandit 1–3',
      looks: ['hurt', 'near death', 'unhurt'],
    });
    expect(JSON.stringify(scene)).not.toMatch(/777|6666/);
  });

  test('is the same with a hidden monster as without, until it is revealed', () => {
    const table = new Table().startFight().space(5, 6, 7);
    const before = sceneOf(table.state);
    expect(sceneOf(table.type('1x assassin 9 hidden', 9).state)).toEqual(before);
    expect(sceneOf(table.type('ass reveal').state).turns.at(-1).name).toBe('Assassin');
  });

  test('keeps the death clock back unless the GM shows it', () => {
    const kin = (options) => sceneOf(new Table({ options }).type('kin 17', 1).state).party[0];
    expect(kin({})).toEqual({ name: 'Kinthalas', look: 'dying', hp: null, share: 0, notes: [] });
    expect(kin({ deathClock: true })).toMatchObject({ hp: '−5/12', notes: ['dies at −11'] });
  });
});

test('a recap tells the days asked for, with names as plain text', () => {
  const name = '1. <img src=x> *[a](http://b)* `c`';
  const table = new Table({ party: [{ name, maxHp: 9, hp: 0, con: 9 }] }).run({
    type: 'keepNote',
    id: 'note-a',
    note: { day: 1, text: 'Rain.\n# Not a heading' },
  });
  const escaped = '1\\. \\<img src=x\\> \\*\\[a\\](http\\://b)\\* \\`c\\`';
  const { events, state } = apply(
    table.state,
    { type: 'endDays', days: 12, watchful: false },
    tableDice(table.state.dice),
  );
  expect(recapOf(state, [{ day: 1, events }], 1, 3)).toBe(
    [
      '# Test',
      '',
      'Day 1 to Day 3',
      '',
      '## Day 1',
      '',
      `- ${escaped} wakes`,
      '- Note: Rain. \\# Not a heading',
      '',
      '## Healing',
      '',
      `- ${escaped}: 3 hp from 3 days of rest`,
      '',
      '## At the end',
      '',
      `- ${escaped}: 3/9 hp`,
      '',
    ].join('\n'),
  );
});

test('a recap leaves out monsters that the players never saw', () => {
  const table = new Table();
  const entries = ['1x wight 9 hidden', '2x bandit 5 hidden', 'ban1 reveal', 'wight slay'].map((line) => ({
    day: 1,
    events: table.type(line).events,
  }));
  const recap = recapOf(table.run({ type: 'endFight' }).state, entries, 1, 1);
  expect(recap).toContain('- Bandit joins the fight');
  expect(recap).not.toContain('Wight');
});
