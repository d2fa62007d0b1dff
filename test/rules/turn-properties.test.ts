import { nextCount, nextStep, previousStep, stepIn, waitStep } from '@vigil/rules/commands/next-step';
import { attacksIn } from '@vigil/rules/model/actions';
import { incapacityOf } from '@vigil/rules/model/creature';
import { INITIATIVE_MODES } from '@vigil/rules/model/options';
import { findBand } from '@vigil/rules/rules/combat/bands';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { isAccepted, Table } from './table';

const TYPED = [
  ...[
    'split',
    'haste',
    'slow',
    'end haste',
    'wading',
    'held 1',
    'end held',
    'init 3',
    'init 9',
    'ally',
    'hide',
  ],
  ...['3', 'slay', 'hp 0', '+9', '+9', 'temp 4', 'leave', 'join', 'wait', 'wait +2', 'act', 'do wait +4'],
  ...[
    'use halberd',
    'use dart x3',
    'use dagger 3/2',
    'cast 4',
    'cast 1r',
    'will clw bra',
    'do flee +7',
    'pass',
  ],
];
const STEPS = [
  ...Array(10).fill(nextStep),
  previousStep,
  previousStep,
  nextCount,
  waitStep,
  (state) => stepIn(state, []),
];
const MOVES = [...TYPED, '2x wolf 6', ...STEPS];

/** "Bandit 1–2, 4" as the names that it stands for. */
function namesIn(name: string): string[] {
  const [, kind, numbers] = /^(\D+) (\d.*)$/.exec(name) ?? [];
  if (!kind) return [name];
  return numbers.split(', ').flatMap((run) => {
    const [first, last = first] = run.split('–').map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => `${kind} ${first + i}`);
  });
}

/** A GM's own tally of one round, kept from what the log tells him and never from the fight's record. */
class Tally {
  private turns: string[][] = [];
  private fewest = new Map<string, number>();
  private most = new Map<string, number>();

  constructor(private table: Table) {}

  /** What each one's attacks allow. One who is down or held for any of the round may lose them. */
  look() {
    const { creatures, fight, round } = this.table.state;
    for (const creature of Object.values<never>(creatures)) {
      const { id, name } = creature;
      const band = findBand(fight, id);
      const under = (spell) => creature.conditions.some(({ name }) => name === spell);
      const pace = (under('Haste') ? 2 : 1) / (under('Slow') ? 2 : 1);
      // The slowed still have a turn in a round without an attack.
      const attacks = band ? Math.max(1, attacksIn(round, band.action, pace)) : 0;
      const sure = band && !incapacityOf(creature) && !band.spellLost ? attacks : 0;
      this.fewest.set(name, Math.min(this.fewest.get(name) ?? sure, sure));
      this.most.set(name, Math.max(this.most.get(name) ?? 0, attacks));
    }
  }

  hear(wentBack: boolean, held: string[]) {
    if (held.length > 0) this.turns.push(this.turns.pop()?.filter((name) => !held.includes(name)) ?? []);
    for (const event of this.table.events) {
      if (event.type !== 'turnBegan') continue;
      const names = namesIn(event.name);
      if (wentBack) this.turns.length = Math.min(this.turns.length - 1, this.table.state.fight.taken.length);
      this.turns.push(names);
    }
  }

  check() {
    for (const { name } of Object.values<{ name: string }>(this.table.state.creatures)) {
      const had = this.turns.filter((names) => names.includes(name)).length;
      expect(had, name).toBeGreaterThanOrEqual(this.fewest.get(name));
      expect(had, name).toBeLessThanOrEqual(this.most.get(name));
    }
  }
}

test.each(INITIATIVE_MODES)(
  'under %s initiative, each acts as often as his attacks allow, whatever happens',
  (initiative) => {
    const moves = fc.array(fc.noBias(fc.tuple(fc.nat(MOVES.length - 1), fc.nat(30))), {
      minLength: 80,
      maxLength: 80,
    });
    let rounds = 0;
    fc.assert(
      fc.property(fc.nat(), moves, (seed, played) => {
        const table = new Table({ options: { initiative }, seed: `${seed}` });
        table.type('3x bandit 5').type('2x ogre 9').type('kin dart x2').type('ban* dagger 3/2');
        let tally = new Tally(table);
        for (const [which, target] of played) {
          const move = MOVES[which];
          const everyone = Object.values<{ name: string }>(table.state.creatures).map(({ name }) => name);
          // Half of the deeds fall on one who has the turn, where most can go wrong.
          const acting = namesIn(table.acting ?? '').filter((name) => everyone.includes(name));
          const pool = target % 2 === 0 && acting.length > 0 ? acting : everyone;
          const name = pool[(target >> 1) % pool.length];
          const command = typeof move === 'string' ? table.read(move, [name]).command : move(table.state);
          if (command?.type === 'endRound') {
            tally.check();
            tally = new Tally(table.run(command));
            rounds++;
          } else if (command && isAccepted(() => table.run(command)) && table.state.fight.phase === 'act') {
            const held =
              command.type === 'wait' ? command.who.map((id) => table.state.creatures[id].name) : [];
            if (!(move === 'act' && acting.includes(name))) tally.hear(move === previousStep, held);
            tally.look();
          }
        }
      }),
      { ...SEEDED, numRuns: 100 },
    );
    expect(rounds).toBeGreaterThan(100);
  },
);
