import { newId } from '@vigil/rules/base/fields';
import { theOnly } from '@vigil/rules/command-line/names';
import { parseExpression } from '@vigil/rules/dice/expression';
import { WEAPONS } from '@vigil/rules/model/actions';
import { monsterSchema } from '@vigil/rules/model/fight-schema';
import { CASTING_TIMES } from '@vigil/rules/model/spells';
import { formatSpan } from '@vigil/rules/model/time';
import { LAUNCHERS, WEAPON_DAMAGE } from '@vigil/rules/model/weapon-damage';
import { classicMonsters } from '@vigil/rules/rules/combat/classic-monsters';
import { startingBestiary } from '@vigil/rules/rules/combat/starting-bestiary';
import { describe, expect, test } from 'vitest';

describe('the starting bestiary', () => {
  const bestiary = startingBestiary();

  test('holds every classic monster, each valid and under an id of its own', () => {
    expect(Object.values(bestiary)).toEqual(classicMonsters());
    for (const [id, monster] of Object.entries(bestiary)) {
      expect(newId.parse(id)).toBe(id);
      expect(monsterSchema.parse(monster)).toEqual(monster);
    }
  });

  test.each([
    ['monster-troll', { ac: 4, hitDice: '6+6', thac0: 13, morale: 14, xp: 1400, regenerates: 3 }],
    ['monster-giantrat', { damage: '1d3 + rat bite', morale: 7, xp: 15 }],
    ['monster-largespider', { damage: '1 + poison A +2', xp: 175, mindless: true }],
    ['monster-hillgiant', { ac: 3, hitDice: '12+1-2', thac0: 9, size: 'H', xp: 3000 }],
    ['monster-heavywarhorse', { hitDice: '3+3', damage: '1d8/1d8' }],
  ])('%s has the Monstrous Manual’s figures', (id, figures) => {
    expect(bestiary[id]).toMatchObject(figures);
  });

  test.each([
    ['gob', 'Goblin'],
    ['gn', 'Gnoll'],
    ['orc', 'Orc'],
    ['tro', 'Troll'],
    ['ogre', 'Ogre'],
    ['skel', 'Skeleton'],
    ['gho', 'Ghoul'],
    ['wolf', 'Wolf'],
    ['dragon', 'Red dragon'],
  ])('“%s” can only be the %s', (typed, expected) => {
    expect(theOnly(typed, Object.values(bestiary), ({ name }) => name)?.name).toBe(expected);
  });
});

describe('weapon damage', () => {
  test('is dice, for exactly the weapons that have a speed', () => {
    expect(Object.keys(WEAPON_DAMAGE).sort()).toEqual(WEAPONS.map(({ name }) => name));
    for (const dice of Object.values(WEAPON_DAMAGE).flat()) expect(parseExpression(dice)).not.toBeNull();
  });

  test('of a launcher is that of its missile', () => {
    expect(LAUNCHERS).toHaveLength(10);
    expect(WEAPON_DAMAGE['heavy crossbow']).toEqual(['1d4+1', '1d6+1']);
  });
});

describe('spells', () => {
  test('take either a part of a round or whole rounds, and are listed once for a caster', () => {
    for (const { time, rounds } of CASTING_TIMES) expect(time > 0).toBe(rounds === 0);
    const keys = CASTING_TIMES.map(({ name, caster }) => `${name} ${caster}`);
    expect(new Set(keys).size).toBe(keys.length);
  });

  test.each([
    ['fireball', undefined, 3, 0, undefined],
    ['bless', undefined, 0, 1, '6 rounds'],
    ['strength', undefined, 0, 10, '1 hour a level'],
    ['protection from evil', 'wizard', 1, 0, '2 rounds a level'],
    ['protection from evil', 'priest', 4, 0, '3 rounds a level'],
  ])('%s (%s) has the Player’s Handbook’s figures', (name, caster, time, rounds, lasts) => {
    const spell = CASTING_TIMES.find((one) => one.name === name && one.caster === caster);
    expect([spell?.time, spell?.rounds, spell?.lasts && formatSpan(spell.lasts)]).toEqual([
      time,
      rounds,
      lasts,
    ]);
  });
});
