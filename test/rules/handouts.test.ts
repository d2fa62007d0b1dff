import { apply } from '@vigil/rules/commands/apply';
import { recapOf } from '@vigil/rules/export/recap';
import { forecast } from '@vigil/rules/forecast/recovery';
import { bareMonster } from '@vigil/rules/model/creature';
import { sceneOf } from '@vigil/rules/players/scene';
import { asPlayersKnow, partyShown } from '@vigil/rules/players/secrets';
import { slipOf } from '@vigil/rules/players/slip';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { PARTY, Table } from './table';

/** A table that keeps its entries. Every die shows 1, so that nobody dies by chance and no roll shifts another. */
function tableOf(setting = {}) {
  const table = new Table(setting);
  const entries = [];
  const play = (step) => {
    const command = typeof step === 'string' ? table.read(step).command : step;
    const outcome =
      command && apply(table.state, command, { answer: () => ({ face: 1, real: true }), drawn: () => 0 });
    if (outcome?.kind !== 'done') return;
    entries.push({ day: table.state.day, command, events: outcome.events });
    table.state = outcome.state;
  };
  return {
    table,
    play: (...steps) => steps.forEach(play),
    recap: (from = 1, to = table.state.day) => recapOf(table.state, entries, from, to),
    slips() {
      const known = asPlayersKnow(table.state);
      return partyShown(known).map((creature) => slipOf(known, creature, forecast(known)));
    },
  };
}

const endDays = (days) => ({ type: 'endDays', days, watchful: false });

test('with the death clock hidden a recap gives no depth, and it never gives a monster’s hit points', () => {
  const recapWith = (deathClock) => {
    const { play, recap } = tableOf({ options: { deathClock } });
    play('1x ogre 20', 'kin 15', 'kin +2', 'ogre 9', 'ogre +3', 'bra 9', 'bra +4');
    return recap();
  };
  expect(recapWith(false)).toContain(
    '- Healing for Kinthalas\n- Healing for Ogre\n- Healing for Brannoc: 53 → 57\n',
  );
  expect(recapWith(true)).toContain('- Healing for Kinthalas: −3 → −1\n- Healing for Ogre\n');
});

test('a recap does not name the hidden in a fight’s name, as a healer, or once they have been removed', () => {
  const { play, recap } = tableOf();
  const spy = {
    id: 'pc-spy',
    sheet: { name: 'Vesper', group: 'rogue', level: 1, maxHp: 9, con: 9, hidden: true },
  };
  const ghoul = {
    id: 'troop-a',
    monster: bareMonster('Ghoul', '2'),
    count: 1,
    hp: [5],
    side: 'foes',
    hidden: true,
  };
  play(
    { type: 'addCharacters', characters: [spy] },
    { type: 'startFight', name: 'The ghoul’s larder', troops: [ghoul] },
  );
  play('kin 15', 'kin bind by vesper', { type: 'endFight' }, { type: 'remove', who: 'pc-spy' });
  expect(recap()).toContain(
    '- A fight begins\n- Kinthalas is down and dying\n- Kinthalas’s wounds are bound\n',
  );
  expect(recap()).not.toMatch(/ghoul|Vesper/i);
});

test('a recap does not give the number that a monster had while it was hidden', () => {
  const { play, recap } = tableOf();
  play('4x orc 9 hidden', 'orc4 5', 'orc4 +1', 'orc4 reveal', 'orc +1');
  expect(recap()).toContain('- Orc joins the fight\n- Healing for Orc\n\n');
});

test('a recap does not name one of a hidden row as a healer, once the fight is over', () => {
  const { play, recap } = tableOf();
  play('2x dryad 9 hidden ally', 'kin 15', 'kin bind by dryad2', { type: 'endFight' });
  expect(recap()).toContain('- Kinthalas’s wounds are bound\n');
});

test('a recap names a healer who was seen, though others of his kind are hidden', () => {
  const { play, recap } = tableOf();
  play('1x acolyte 9 ally', '2x acolyte 9 hidden', 'kin 13', 'kin bind by acolyte', { type: 'endFight' });
  expect(recap()).toContain('bound by Acolyte\n');
});

test('a recap does not bring in a monster that died before it was seen', () => {
  const { play, recap } = tableOf();
  play('1x orc 5', '1x lurker 9 hidden', 'lurker 9', 'lurker reveal');
  expect(recap()).toContain('Orc joins');
  expect(recap()).not.toContain('Lurker');
});

test('a recap of days before the campaign gives nobody’s hit points', () => {
  const { play, recap } = tableOf();
  play('bra 9', endDays(2));
  expect(recap(-9, 0)).not.toContain('At the end');
  expect(recap(1, 1)).toContain('- Brannoc: 54/62 hp');
});

test('a dead man’s slip gives his last day to be raised, and no weekly bonus', () => {
  const { play, slips } = tableOf();
  play('bra slay', endDays(2));
  expect(slips()[1]).toEqual({
    title: 'Brannoc',
    facts: ['Day 3', 'Dead'],
    lines: ['Raise dead at level 9 reaches until Day 10.'],
  });
});

test('two campaigns that differ only in what is hidden give the same recap and slips', () => {
  const OPEN = [
    '2x orc',
    '1x orc',
    'orc1 slay',
    'orc2 slay',
    'orc3 slay',
    'bra 7',
    'bra +3',
    'odo 2',
    'kin +1',
    'kin bind',
    'bra bed',
    { type: 'endFight' },
    endDays(1),
  ];
  const SECRET = [
    '3x orc hidden',
    '1x wight 9 hidden',
    'wight 4',
    'wight +2',
    'wight slay',
    'vesper 3',
    'vesper clw',
    'vesper slay',
    'vesper bed',
  ];
  const step = fc.tuple(fc.constantFrom(...OPEN), fc.option(fc.constantFrom(...SECRET), { freq: 3 }));
  fc.assert(
    fc.property(
      fc.array(fc.noBias(step), { minLength: 5, maxLength: 8 }),
      fc.integer({ min: 1, max: 5 }),
      (steps, shallower) => {
        const party = [{ ...PARTY[0], con: 18 }, ...PARTY.slice(1)];
        const plain = tableOf({ party });
        const secretive = tableOf({ party: [...party, { name: 'Vesper', maxHp: 30, con: 9, hidden: true }] });
        plain.play('1x ogre 30', 'kin 21 fire');
        secretive.play('1x ogre 77', `kin ${21 - shallower} fire`);
        for (const [open, secret] of steps) {
          // A hidden monster that starts a fight is no secret: the party is in it.
          if (secret && plain.table.state.fight) secretive.play(secret);
          if (open === 'kin +1' && secretive.table.who('Kinthalas').hp >= -1) continue;
          for (const one of [plain, secretive]) one.play(open);
        }
        expect([secretive.recap(), secretive.slips()]).toEqual([plain.recap(), plain.slips()]);
      },
    ),
    SEEDED,
  );
});

describe('what has yet to show', () => {
  const shown = (...steps) => {
    const { table, play, recap, slips } = tableOf();
    play('bra 9', ...steps);
    return [sceneOf(table.state), recap(), slips()];
  };

  test.each(['venom g', 'venom j', 'venom o', 'venom p', 'wasting'])(
    'is in neither the scene, the recap nor a slip: %s',
    (line) => {
      expect(shown(`bra ${line}`)).toEqual(shown());
      expect(shown('1x ogre', `bra ${line}`)).toEqual(shown('1x ogre'));
    },
  );

  test.each(['slow poison', 'neutralize poison', 'slay'])('is not given away by “%s”', (line) =>
    expect(shown('bra venom g', 'time 1 hour', `bra ${line}`)).toEqual(shown('time 1 hour', `bra ${line}`)),
  );

  test('is told once it shows, without its class', () => {
    const [scene, recap, slips] = shown('bra venom p', 'time 1 hour');
    expect(recap).toContain('Poison takes hold of Brannoc');
    expect(JSON.stringify([scene, recap, slips])).not.toMatch(/Poison P/i);
  });

  test.each(['venom a', 'venom n'])('nor is the class of “%s” told by what it does', (line) =>
    expect(JSON.stringify(shown(`bra ${line}`, 'time 1 hour'))).not.toMatch(/Poison [A-P]\b/i),
  );
});
