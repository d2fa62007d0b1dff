import type { RuleSet } from '../../model/rule-set';
import { byBook, ruling } from '../../model/topic';
import { weaken } from '../character/weakness';
import { losePoint } from './dying';

export const minusTen: RuleSet = {
  name: 'Minus Ten',
  summary:
    'The Dungeon Master’s Guide option. The fallen lose a point a round until bound, and die at −10. No dice.',
  credit: 'The optional rule of the 2nd edition Dungeon Master’s Guide.',
  options: ['graceRound'],

  diesAt: () => -10,
  isBleeding: (creature) => creature.hp <= 0 && creature.woundsOpen,
  opensWounds: () => true,
  episode: { from: 0, until: 1 },
  bleed: (creature, play) => losePoint(creature, 'round', play),
  aidWorth: (creature, points) => (creature.hp <= 0 ? 1 - creature.hp : points),
  comeBack(creature, _episode, play, byHeal) {
    if (!byHeal)
      weaken(
        creature,
        {
          name: 'Feeble',
          kind: 'weakness',
          bars: ['fighting', 'cures'],
          days: { left: 1, spent: 'rest' },
          endedBy: ['heal'],
        },
        play,
      );
  },

  reference: [
    { id: 'death', points: [byBook('He is down at 0 and dead at −10.')] },
    {
      id: 'bleeding',
      points: [byBook('Down, he loses 1 hp as each round ends. Any new hit undoes a binding.')],
    },
    {
      id: 'aid',
      points: [
        byBook('Binding stops the loss. Any cure puts him at exactly 1 hp.'),
        ruling('Once bound he loses nothing more, and heals by rest.'),
      ],
    },
    {
      id: 'comingBack',
      points: [
        byBook('He wakes feeble and without spells: no fighting and no cures until he has rested a day.'),
        byBook('Heal always works, and restores all but the spells.'),
      ],
    },
  ],
};
