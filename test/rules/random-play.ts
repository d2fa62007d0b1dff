import { readLine } from '@vigil/rules/command-line/read-line';
import { nextCount, nextStep, previousStep } from '@vigil/rules/commands/next-step';
import { RULE_SET_IDS } from '@vigil/rules/model/options';
import { everyoneOf } from '@vigil/rules/model/roster';
import fc from 'fast-check';

export const SEEDED = { seed: 1372, numRuns: 60 };

export const settings = fc.record({
  rules: fc.constantFrom(...RULE_SET_IDS, 'redemption', 'deaths-door'),
  seed: fc.nat().map(String),
  options: fc.record({
    graceRound: fc.boolean(),
    dailyShock: fc.boolean(),
    aidReachesZero: fc.boolean(),
    halfDexDays: fc.boolean(),
    physician: fc.constantFrom('replaces', 'adds', 'off'),
    initiative: fc.constantFrom('individual', 'group', 'side'),
    initiativeOnce: fc.boolean(),
  }),
});

const typed = (line) => (state, who, n, id) =>
  readLine(line(n, who), { state, selection: [who.id], newId: id }).command;
const physician = { id: 'physician-a', name: 'Leech', slots: 5, fee: 2.5, member: null };
const cures = { heal: 0, critical: 0, serious: 1, moderate: 0, light: 2, hands: 0 };
const priest = {
  ...physician,
  id: 'priest-a',
  name: 'Abbot',
  slots: 0,
  priest: { level: 7, cures, byTheBook: true },
};

// The usual party's Odo has no class, and so no cures until a move ordains him.
const ordain = (state) => ({ type: 'overrule', who: state.party[2], changes: { className: 'Cleric' } });

// prettier-ignore
const MOVES = [
  ...[
    (n) => `${n}`, (n) => `${n} fire`, (n, who) => `${Math.max(1, who.hp + (n % 9))}`, (n, who) => `${Math.max(1, who.hp + (n % 5))}`,
    (n) => `+${n}`, () => 'clw', () => 'potion', () => 'heal', () => 'bind waived', () => 'bind by odo', () => 'spirits', () => 'raise 9',
    () => 'resurrect 14', (n) => `temp ${n}`, (n) => `poison ${n}`, (n) => `regen ${n}`, () => 'haste 2', () => 'held 1', () => 'end regen',
    (n) => `hp ${n - 8}`, () => 'bed', (n) => `bed ${n}`, (n) => `unfed ${n % 4 + 1}`, (n) => `active ${n % 3 + 1}`, () => 'rest', () => 'away', () => 'back',
    (n) => `${n % 3 + 1}x gob`, () => '1x troll', () => 'use dagger 3/2', (n) => `cast ${n % 3 + 1}r`, () => 'cast 5', () => 'will bind kin',
    () => 'will clw bra', () => 'will heal kin', (n) => `init ${n % 10}`, () => 'split', () => 'join', () => 'leave', () => 'wading', () => 'ally', () => 'slay',
    () => 'wait', (n) => `wait ${n}`, () => 'act', () => 'hide', () => 'reveal', () => '2x gob hidden',
    (n) => `time ${n}`, (n) => `time ${n} turns`, (n) => `time ${n} hours nonstop`, () => 'until 5:58', () => 'torch', () => 'douse', (n) => `timer patrol ${n} hours`,
    (n) => `venom ${'abcdefghijklmnopopgh'[n - 1]}`, (n) => `venom ${'abgop'[n % 5]} failed`, () => 'rot', () => 'wasting', () => 'ghoul touch', () => 'shadow touch',
    () => 'ring of regeneration', () => 'aid', () => 'prayer', (n) => `drain ${n % 2 + 1}`, () => 'restoration', () => 'slow poison', () => 'neutralize poison',
    () => 'cure disease', (n) => `troll ${n + 25}`, (n) => `troll ${n} fire`,
    () => 'odo tends', (n) => `odo tends ${n}`, () => 'stops tending', () => 'odo cures now', () => 'clw by odo', () => 'clw x3', () => 'clw x2 by abbot',
    (n) => `cured ${['first', 'never', 'by need'][n % 3]}`, () => 'under abbot', () => 'lodges', () => 'camps', (n) => `trains ${n % 4 + 1} 5 gp`,
    (n) => `deadline the ship sails ${n}`,
    (n) => `foes attack party ac ${n % 10}`, () => 'attack foes for 1d8', () => '1x ghoul', () => '1d3x wight', () => '1x giant spider', () => 'party save breath',
    (n) => `all ${n % 3 + 1}d6 fire vs spell`, () => 'morale 9', () => 'leader', () => 'flee', () => 'surrender', () => 'surprised', () => 'alert',
    (n) => `xp +${n}`, () => 'share half', () => '1x mule joins', () => 'cast bless', () => 'party cast bless',
  ].map(typed),
  ...Array(8).fill(nextStep),
  previousStep,
  nextCount,
  (state) => ({ type: 'endRound', round: state.round }),
  () => ({ type: 'runRounds' }),
  ...Array(4).fill(() => ({ type: 'endFight' })),
  () => ({ type: 'rollSurprise', modifiers: { party: -2, foes: 0 } }),
  ...Array(5).fill((_, __, n) => ({ type: 'endDays', days: n % 9 + 1, watchful: n % 2 === 0 })),
  ...Array(2).fill(() => ({ type: 'endDays', days: 10, watchful: false })),
  (state) => ({ type: 'plan', who: state.party, from: state.day, to: null, care: { activity: 'bed' } }),
  () => ({ type: 'keepPhysician', physician }),
  (state, who, n) => ({ type: 'plan', who: [who.id], from: state.day + n % 3, to: state.day + n, care: { physician: physician.id } }),
  ...Array(4).fill(ordain),
  () => ({ type: 'keepPhysician', physician: priest }),
  (state) => ({ type: 'adoptPlans', hire: priest, plans: [{ who: state.party, from: state.day, to: null, care: { priest: priest.id } }] }),
  () => ({ type: 'payBill' }),
  (_, __, n) => ({ type: 'endNight', note: `night ${n}` }),
  (_, who) => ({ type: 'overrule', who: who.id, changes: { nearDeath: !who.nearDeath } }),
  (_, who) => ({ type: 'recordSoul', who: who.id, changes: { path: 'trial' } }),
  (_, __, n) => ({ type: 'setRules', rules: RULE_SET_IDS[n % 4] }),
  (state, _, n, id) => ({ type: 'keepNote', id, note: { day: state.day, text: `note ${n}` } }),
];

/** Something that a GM might try. It becomes a command only against a state, and the rules may well refuse it. */
export const move = fc.noBias(
  fc.tuple(fc.nat(MOVES.length - 1), fc.nat(20), fc.integer({ min: 1, max: 20 }), fc.nat()),
);
export const moves = fc.array(move, { minLength: 30, maxLength: 120, size: 'max' });

export function commandFor(state, [which, target, n, id]) {
  const everyone = everyoneOf(state);
  return MOVES[which](state, everyone[target % everyone.length], n, `new-${id}`) ?? nextStep(state);
}
