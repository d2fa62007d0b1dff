import { nextStep } from '@vigil/rules/commands/next-step';
import { apply } from '@vigil/rules/commands/apply';
import { INITIATIVE_MODES } from '@vigil/rules/model/options';
import { sceneOf } from '@vigil/rules/players/scene';
import { attackOf } from '@vigil/rules/rules/combat/progress';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { PARTY, Table } from './table';

const foes = ({ state }) => sceneOf(state).turns.flatMap(({ name, party }) => (party ? [] : name));
const monsters = ({ state }) =>
  Object.values<never>(state.creatures).flatMap(({ name, hidden, monster }) =>
    monster ? `${name}${hidden ? '?' : ''}` : [],
  );

describe('numbers', () => {
  test('one that the players see is numbered as if the hidden did not exist', () => {
    const table = new Table().type('4x orc hidden').type('1x orc');
    expect(table.said).toContain('So that no number gives the hidden away, Orc 1 is now Orc 5');
    expect(monsters(table)).toEqual(['Orc 5?', 'Orc 2?', 'Orc 3?', 'Orc 4?', 'Orc']);
    expect(foes(table)).toEqual(['Orc']);
    expect(foes(table.type('orc4 reveal'))).toEqual(['Orc 2', 'Orc']);
    expect(monsters(table)).toEqual(['Orc 5?', 'Orc 4?', 'Orc 3?', 'Orc 2', 'Orc']);
  });

  test('so is one revealed on its sheet', () => {
    expect(foes(new Table().type('4x orc hidden').overrule('Orc 3', { hidden: false }))).toEqual(['Orc']);
  });

  test('one that they have met keeps its number through hiding', () => {
    const table = new Table().type('2x orc').type('orc2 hide').type('1x orc').type('orc2 reveal');
    expect(monsters(table)).toEqual(['Orc 1', 'Orc 2', 'Orc 3']);
  });

  test('a newcomer does not take the number of one who has left', () => {
    expect(monsters(new Table().type('2x gob').type('gob2 leave').type('1x gob'))).toEqual([
      'Goblin 1',
      'Goblin 3',
    ]);
  });
});

test('the held and those in mid-spell stay on the players’ list', () => {
  const table = new Table().startFight().type('kin held').type('odo cast gate 3r').space();
  expect(sceneOf(table.state).turns.map(({ name, note }) => [name, note])).toEqual([
    ['Brannoc', ''],
    ['Kinthalas', 'held'],
    ['Odo', 'casting'],
  ]);
});

test('a turn that is held does not go back up the players’ list while the hidden act', () => {
  const held = (table) => sceneOf(table.space(2, 4, 8).space().type('bra wait').state);
  expect(held(new Table().type('1x wolf 5 hidden', 6))).toEqual(held(new Table().startFight()));
});

test('nor does one that is left', () => {
  const left = (table) =>
    sceneOf(table.type('1x bannerman 5', 2).space(1, 8, 9).space().type('ban leave').state);
  expect(left(new Table().type('1x cultist 5 hidden', 4))).toEqual(left(new Table()));
});

const DEEDS = [
  '2',
  'slay',
  '+3',
  'haste',
  'held 1',
  'wading',
  'use dart x2',
  'cast 2r',
  'init 2',
  'split',
  'ally',
  'wait',
  'leave',
];

/** One of two campaigns. A die depends only on its troop and the round, so that the hidden draw nobody else's. */
class Twin extends Table {
  play(command) {
    const answer = ({ who, sides }) => {
      const troop = who.replace(/^(\w+-\w+)-\d+$/, '$1');
      return {
        face: 1 + ((troop.charCodeAt(troop.length - 1) + this.state.round) % Math.min(sides, 3)),
        real: true,
      };
    };
    const outcome = command && apply(this.state, command, { answer, drawn: () => 0 });
    if (outcome?.kind === 'done') this.state = outcome.state;
  }

  add(id, count, hidden) {
    const [troop] = this.read(`${count}x orc 6`).command.troops;
    this.play({ type: 'addMonsters', troops: [{ ...troop, id, hidden }] });
  }

  deed(line, who) {
    this.play(
      this.read(
        line,
        who.map(({ name }) => name),
      ).command,
    );
  }

  those(hidden: boolean) {
    return Object.values<{ id; name; hidden }>(this.state.creatures).filter((one) => one.hidden === hidden);
  }

  get hiddenIsActing() {
    const { fight, creatures } = this.state;
    return fight.turn?.acted.every((key) => creatures[attackOf(key).who]?.hidden) ?? false;
  }
}

test.each(INITIATIVE_MODES)(
  'under %s initiative, what is hidden makes no difference to the players’ window',
  (initiative) => {
    const KINDS = [
      'space',
      'space',
      'space',
      'space',
      'seen',
      'seen',
      'secret',
      'secret',
      'add',
      'lurk',
      'ambush',
      'depth',
    ];
    const steps = fc.noBias(fc.tuple(fc.constantFrom(...KINDS), fc.constantFrom(...DEEDS), fc.nat(30)));
    fc.assert(
      fc.property(fc.array(steps, { minLength: 40, maxLength: 40 }), (played) => {
        const spy = { name: 'Spy', maxHp: 9, con: 9, hidden: true };
        const plain = new Twin({ options: { initiative } }).startFight();
        const secret = new Twin({ options: { initiative }, party: [...PARTY, spy] }).startFight();
        const expectSame = () => expect(sceneOf(secret.state)).toEqual(sceneOf(plain.state));

        for (const [i, [kind, deed, n]] of played.entries()) {
          const [id, count] = [`troop-${i}`, 1 + (n % 3)];
          const pick = (those) => those[n % those.length];
          if (kind === 'add') for (const twin of [plain, secret]) twin.add(id, count, false);
          if (kind === 'lurk') secret.add(id, count, true);
          if (kind === 'ambush') {
            // Some of a hidden row show themselves, and the rest of it stays hidden among them.
            plain.add(id, count, false);
            secret.add(id, count + 2, true);
            const who = Array.from({ length: count }, (_, at) => `${id}-${at + 2}`);
            secret.play({ type: 'setHidden', who, hidden: false });
          }
          if (kind === 'secret' && secret.those(true).length > 0)
            secret.deed(deed.startsWith('init') ? '1' : deed, [pick(secret.those(true))]);
          if (kind === 'seen') {
            const one = pick(plain.those(false));
            for (const twin of [plain, secret]) twin.deed(deed, [one]);
            // A turn that is given up may pass to the hidden.
            for (
              ;
              secret.hiddenIsActing && nextStep(secret.state).type === 'turnTo';
              secret.play(nextStep(secret.state))
            )
              expectSame();
          }
          if (kind === 'depth')
            [plain, secret].forEach((twin, deeper) => twin.deed(`hp ${-1 - deeper * 3}`, [twin.who('Odo')]));
          if (kind === 'space') {
            const { round, fight } = secret.state;
            if (fight.phase === 'declare') plain.play(nextStep(plain.state));
            for (
              secret.play(nextStep(secret.state));
              secret.hiddenIsActing;
              secret.play(nextStep(secret.state))
            )
              expectSame();
            if (fight.phase === 'act' || secret.state.round !== round) plain.play(nextStep(plain.state));
          }
          // What follows from the depth, such as dying sooner, is no secret.
          if (kind === 'depth') {
            expectSame();
            for (const twin of [plain, secret]) twin.deed('hp 0', [twin.who('Odo')]);
          }
          expectSame();
        }
      }),
      SEEDED,
    );
  },
);
