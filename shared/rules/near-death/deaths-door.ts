import { refuse } from '../../base/refusal';
import type { Condition } from '../../model/condition-schema';
import { depthOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { HEALING_PROFICIENCY } from '../../model/cure-lists';
import { tell, type Play } from '../../model/play';
import { check, roll } from '../../model/rolls';
import type { RuleSet } from '../../model/rule-set';
import { byBook, byText, ruling } from '../../model/topic';
import { loseCon } from '../character/constitution';
import { scoreOf } from '../character/scores';
import { weaken } from '../character/weakness';
import { survives } from './dying';
import { rollPermanentDamage, thresholds } from './permanent-damage';
import { passesSystemShock } from './system-shock';

function passesHealingCheck(healer: Creature, play: Play): boolean {
  const wisdom = scoreOf(healer, 'wis') ?? 0;
  const extraSlots = healer.healingSlots - HEALING_PROFICIENCY;
  const result = check(play.dice, healer, 'healingCheck', Math.min(19, wisdom - 2 + extraSlots), 20);
  tell(play, healer, 'healingChecked', { ...result, wisdom, extraSlots });
  return result.passed;
}

export const deathsDoor: RuleSet = {
  name: 'Death’s Door',
  summary:
    'Fewer deaths, more scars. The fallen roll shock every round, and each failure costs a point of Constitution for good. Only aid that lifts them to 0 stops it.',
  credit: '“Hovering on Death’s Door”, a house rule whose text names no author.',
  options: ['aidReachesZero', 'halfDexDays', 'permanentDamage'],

  diesAt: (creature) => -creature.con - 1,
  isBleeding: (creature) => creature.hp < 0,
  episode: { from: -1, until: 0 },
  bleed(creature, play) {
    if (passesSystemShock(creature, 0, play)) return;
    loseCon(creature, 'shock', play);
    creature.conLostToShock += 1;
    if (creature.episode) creature.episode = { ...creature.episode, conLost: creature.episode.conLost + 1 };
    survives(creature, 'shock', play);
  },
  skilledBinding: {
    require(patient, healer) {
      if (patient.hp >= 0) refuse(`Binding helps only below 0 hp, and ${patient.name} is at ${patient.hp}.`);
      if (!healer) return;
      if (healer.healingSlots < HEALING_PROFICIENCY)
        refuse(`${healer.name} lacks the Healing proficiency (two slots).`);
      if (healer.wis === null) refuse(`The Healing check needs Wisdom, and ${healer.name}’s sheet has none.`);
    },
    points: (patient, healer, play) =>
      !healer || passesHealingCheck(healer, play) ? roll(play.dice, patient, 'binding', 3) : 0,
  },
  spirits: 1,
  aidWorth: (creature, points, { options }) =>
    options.aidReachesZero ? Math.max(points, depthOf(creature)) : points,
  comeBack(creature, { depth }, play) {
    const half = Math.floor(depth / 2);
    const weak = (modifiers: Condition['modifiers'], left: number): void =>
      weaken(
        creature,
        {
          name: 'Back from death’s door',
          kind: 'weakness',
          again: 'adds',
          modifiers,
          days: { left, spent: 'any' },
        },
        play,
      );
    const apart = play.options.halfDexDays;
    if (depth > 0) weak({ str: -depth, ...(half > 0 && !apart && { dex: -half }), saves: -1 }, depth);
    if (half > 0 && apart) weak({ dex: -half }, half);
    rollPermanentDamage(creature, play);
  },
  raised: rollPermanentDamage,
  thresholds,

  reference: [
    {
      id: 'death',
      points: [
        byText(
          'He lives at minus his Constitution and dies below it: Con 11 dies at −12. Con 0 is death too.',
        ),
        ruling('Exactly 0 is stable. It brings no roll and no after-effect, and rest wakes him.'),
      ],
    },
    {
      id: 'shock',
      points: [
        byText(
          'Below 0 he rolls system shock each round. A failure costs 1 Con for good, and death moves nearer.',
        ),
        ruling(
          'He rolls as the round ends, with no penalty. Hits add no roll, and hit points do not bleed away.',
        ),
      ],
    },
    {
      id: 'aid',
      points: [
        byText('The rolls go on until aid lifts him to 0 or more.'),
        byBook(
          'Binding gives 1d3 on a Healing check: d20 against Wisdom −2, +1 a slot past two. A 20 fails.',
        ),
        ruling('Spirits give 1. The GM may waive the healer, and the check with him.'),
        ruling('A fight allows him one binding and one draught, spirits or potion, each round.'),
      ],
    },
    {
      id: 'comingBack',
      points: [
        byText(
          'Having sunk to −N, he has Strength −N for N days, Dexterity −N/2 and saves −1. His spells are gone.',
        ),
        ruling('The text gives Dexterity both N days and N/2. It lasts N, unless the option halves them.'),
        ruling('N/2 rounds down. Neither rest nor magic shortens the days.'),
        ruling('After a relapse only the worst penalty on each score applies.'),
      ],
    },
    {
      id: 'permanentDamage',
      points: [
        byText('A fourth of his original Con lost calls for Table 1, and half for Table 2.'),
        ruling(
          'All Con ever lost to shock counts. Each table is rolled once in a life, when he is next saved or raised.',
        ),
      ],
    },
  ],
};
