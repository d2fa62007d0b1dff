import { byBook, ruling, type Topic } from '../model/topic';

/** The clock and what runs on it, which are the same under every rule set. */
export const CONDITION_RULES: Topic[] = [
  {
    id: 'clock',
    points: [
      byBook(
        'A round is a minute, and a turn is ten. A torch burns for 3 turns, and a candle for a turn an inch.',
      ),
      ruling('A day runs from dawn, at 06:00, to the next. A lantern burns for 6 hours on a pint.'),
      ruling(
        'Each minute ends as a round does: his conditions, oldest first, then regeneration by Con, then bleeding or shock.',
      ),
      ruling(
        'A fight, or anyone who is losing ground, holds the day open past dawn. It ends after the first free minute.',
      ),
    ],
  },
  {
    id: 'conditions',
    points: [
      ruling(
        'An onset or a length is rolled when it starts to count. Damage from a condition is a hit like any other.',
      ),
      ruling(
        'Modifiers add up, and add to the worst weakness. Halving comes last, and no score falls below 1.',
      ),
      ruling('One who cannot act has no turn, and binds and tends nobody. Rest still heals him.'),
      ruling('Death ends all but a disease or a ring, whose clock stops until he is raised.'),
      ruling(
        'Haste doubles the attacks of a declared weapon, and slow halves them. For other attacks the GM counts.',
      ),
    ],
  },
  {
    id: 'poison',
    points: [
      byBook('He saves at once. What comes of it lands when the onset has passed.'),
      byBook(
        'Slow poison adds an hour a level to each onset. Neutralize poison ends every poison, and heals nothing.',
      ),
      ruling(
        'Class P halves his scores once, however many doses. Aid can lift him to 0, and nothing heals him further.',
      ),
    ],
  },
  {
    id: 'disease',
    points: [
      byBook(
        'Cure disease and heal end a disease. A paladin cures one a week for each five levels, and catches only a mummy’s.',
      ),
      byBook(
        'Rot kills in 1d6 months, and takes 2 Cha for good in each. No cure works, and rest heals a tenth as fast.',
      ),
      ruling(
        'A second dose changes nothing. Wasting takes 1 Str an hour, down to 2, and gives it back when it passes.',
      ),
    ],
  },
  {
    id: 'drain',
    points: [
      byBook(
        'Each level takes a Hit Die and the Con bonus from his maximum hp. Draining one of level 0 kills him.',
      ),
      byBook('Restoration gives back the last level lost, within a day for each level of the caster.'),
      ruling(
        'A multi-class loses his highest level first, and that class’s whole die. Maximum hp stay at 1 or more.',
      ),
    ],
  },
  {
    id: 'regeneration',
    points: [
      byBook('Con 20 to 25 gives a point every 6 turns to every turn. A ring gives a point a turn.'),
      byBook(
        'A troll starts three rounds after it is first hurt. At 0 it is down, and dies if fire or acid hits it there.',
      ),
      byBook('Points lost to fire and acid do not regenerate.'),
      ruling(
        'Any other healing mends burns first. Regeneration can wake him, but closes no wound and lifts no weakness.',
      ),
    ],
  },
  {
    id: 'saves',
    points: [
      byBook(
        'A save is a d20 and its modifiers, at or over the figure for his class and level. A multi-class has his best.',
      ),
      byBook(
        'A paladin adds 2. Dwarves, gnomes and halflings add by Con, and so does anyone against poison.',
      ),
      byBook(
        'A monster saves as a warrior of its Hit Dice, or of half if it is mindless. A printed THAC0 overrules the table.',
      ),
      ruling('Bonuses go by the Con in force. A monster that has only hit points counts a die for every 4½.'),
    ],
  },
];
