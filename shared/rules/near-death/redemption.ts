import { depthOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { check } from '../../model/rolls';
import type { RuleSet } from '../../model/rule-set';
import { byText, ruling } from '../../model/topic';
import { weaken } from '../character/weakness';
import { die, losePoint } from './dying';
import { passesSystemShock } from './system-shock';

const PER_POINT_OF_DEPTH = 2;

function shock(creature: Creature, play: Play): void {
  if (!passesSystemShock(creature, PER_POINT_OF_DEPTH * depthOf(creature), play))
    die(creature, 'shock', play);
}

function riskShock(creature: Creature, play: Play): void {
  const risk = check(play.dice, creature, 'shockRisk', PER_POINT_OF_DEPTH * depthOf(creature));
  tell(play, creature, 'riskRolled', risk);
  if (risk.passed) shock(creature, play);
}

export const redemption: RuleSet = {
  name: 'Redemption Death',
  summary:
    'Quick and deadly. The fallen bleed a point a round, and one failed shock roll kills. Anyone can bind them, but only magic or a physician brings them round.',
  credit: '“Redemption Death”, a house rule published on the Tryll campaign site.',
  options: ['graceRound', 'dailyShock'],
  defaults: { physician: 'replaces' },

  diesAt: (creature) => -creature.con,
  isBleeding: (creature) => creature.hp < 0 && creature.woundsOpen,
  episode: { from: -1, until: 1 },
  struck(creature, play) {
    if (creature.hp < 0) shock(creature, play);
  },
  bleed(creature, play) {
    if (losePoint(creature, 'round', play)) riskShock(creature, play);
  },
  languish(creature, play) {
    if (losePoint(creature, 'day', play) && play.options.dailyShock) riskShock(creature, play);
  },
  comeBack(creature, { depth }, play, byHeal) {
    if (!byHeal && depth > 0)
      weaken(
        creature,
        {
          name: 'Back from near death',
          kind: 'weakness',
          modifiers: { str: -5, dex: -5, con: -5, int: -5, wis: -5, cha: -5 },
          eases: { usual: 1, bed: 3 },
          firstDay: true,
          endedBy: ['cure', 'heal'],
        },
        play,
      );
  },

  reference: [
    {
      id: 'death',
      points: [
        byText('Death comes at minus his Constitution, with no roll: Con 11 dies at −11.'),
        ruling('Exactly 0 is stable. It brings no roll and no after-effect, and rest wakes him.'),
      ],
    },
    {
      id: 'shock',
      points: [
        byText('A blow that leaves him below 0 calls for system shock, less 2 for each point below.'),
        ruling('Failing kills. Each later hit calls for it again, on the Con then in force.'),
      ],
    },
    {
      id: 'bleeding',
      points: [
        byText('Cuts, blunt blows and falls bleed. Fire does not.'),
        byText('Each round costs 1 hp. Then a d100 at or under twice his depth calls for shock.'),
        ruling('Cold, acid, lightning, poison and magic do not bleed. Unnamed damage is a cut.'),
        ruling('Wounds open at any hp, and close with a binding, a cure or the end of the day.'),
        ruling('The point is lost as the round ends.'),
      ],
    },
    {
      id: 'aid',
      points: [
        byText('Binding stops the bleeding. So does any cure, however small.'),
        ruling('Whoever can act can bind, with no check. It restores nothing, and spirits do nothing.'),
      ],
    },
    {
      id: 'dailyLoss',
      points: [
        byText('Bound but below 0, he loses 1 hp a day. Only magic or a physician turns that round.'),
        ruling('So does one who never bled. The loss calls for no roll.'),
      ],
    },
    {
      id: 'comingBack',
      points: [
        byText('Going below 0 wipes his spells. On his first day back every score is 5 lower.'),
        byText('That eases by 1 a day, or 3 in bed. A cure after the first day ends it.'),
        byText('Heal restores him from any depth with no penalty.'),
        ruling('It starts when he wakes, and falls on the six abilities. Bed rest must be fed to count.'),
        ruling('Heal also lifts an older penalty. Waking from a relapse puts it back to 5.'),
      ],
    },
  ],
};
