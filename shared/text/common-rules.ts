import type { RuleSet } from '../model/rule-set';
import { byBook, byText, ruling, type Point, type Source, type Topic, type TopicId } from '../model/topic';
import { CONDITION_RULES } from './condition-rules';

type Credit = (text: string) => Point;

/** What holds under every rule set. `basic` and `medical` say whose word it is under this one. */
const commonRules = (rules: RuleSet, basic: Credit, medical: Credit): Topic[] => [
  {
    id: 'wounds',
    points: [
      ...(rules.brush && rules.reference ? [basic('At 0 hp or fewer a character is unconscious.')] : []),
      basic('No penalty takes a score below 1.'),
      ruling(
        'Characters and henchmen use the near-death rules and monsters die at 0, unless the GM says otherwise.',
      ),
      ruling('Temporary hp go first, and end with their spell or the day.'),
      byBook(
        'Where the option is on, one hit of 50 or more calls for a save against death, before any other roll.',
      ),
      ruling('Halved damage rounds down, to no less than 1.'),
      ruling('Passing penalties never move maximum hp, the death point or the weekly bonus.'),
    ],
  },
  {
    id: 'constitution',
    points: [
      byBook(
        'Con lost for good takes its hit points with it, for up to 9 levels (warriors, priests) or 10 (rogues, wizards).',
      ),
    ],
  },
  {
    id: 'rest',
    points: [
      basic(
        'A day of rest or travel heals 1 hp, and a day in bed 3. Exertion or want of food, water or sleep heals nothing.',
      ),
      basic('A whole week in bed adds his Constitution’s hit point bonus.'),
      ruling('A week is seven fed days in a row on any calendar. A Con penalty takes nothing away.'),
      ruling('Days are rest unless planned otherwise. Joining a fight makes the day active.'),
      ruling('A day cannot end while anyone is losing ground by the round.'),
    ],
  },
  {
    id: 'physicians',
    points: [
      medical('A physician has five or more Healing slots, and restores 1 hp for each.'),
      ruling('That is for each fed day of rest or bed. On any day he halts the daily loss.'),
      ruling('A party member attends only while he can act and is not away, and never himself.'),
      ruling('He attends on days when he can do some good, and goes once his patient is at full hit points.'),
      ruling('Engaged for set days, he stays for all of them.'),
      ruling('His fee is due once for each day on which he attends anyone.'),
    ],
  },
  {
    id: 'healers',
    points: [
      ruling(
        'Vigil spends no spell unasked. A healer who is planned to tend casts what he has left as the day ends, if he is up and not in bed.',
      ),
      byBook(
        'His list comes from his slots and Wisdom: light at first level, serious at fourth, critical at fifth and heal at sixth. A paladin adds his hands.',
      ),
      ruling(
        'He casts the greatest first. Each goes to whoever lies lowest at 0 or below; then, for heal, to the diseased; then to whoever lacks most; then to one whose weakness it would end.',
      ),
      ruling(
        'Lists are full at dawn. One who tends, and is up and fed, has his lost spells again once the day has ended.',
      ),
      byBook(
        'With the Healing proficiency he nurses six others: 1 hp more at rest, 2 in bed, and 3 in bed with Herbalism.',
      ),
      ruling(
        'Nursing adds to rest, and does nothing under a physician. A hired priest casts after the party, on those planned under him, and the lightest first if he charges by the point.',
      ),
    ],
  },
  {
    id: 'town',
    points: [
      byBook(
        'A common inn is 5 sp a day and meals 3 sp. A temple asks 10, 20, 40 and 50 gp a point for light, serious, critical and heal.',
      ),
      byBook('It asks 50 gp for slow poison, 100 for neutralize poison and 500 for cure disease.'),
      ruling('Moderate is 15 gp a point. Training is an active day, and research one of rest.'),
    ],
  },
  {
    id: 'magic',
    points: [byBook('Spells, potions and laying on hands all count as cures. Heal restores every point.')],
  },
  {
    id: 'raising',
    points: [
      byBook(
        'Both spells need a resurrection check on permanent Con, and cost 1 Con. A failed check is final.',
      ),
      byBook(
        'Raise dead reaches back a day a level. He returns at 1 hp, helpless until he has lain in bed a day for each day dead.',
      ),
      byBook('Raise dead does not work on an elf, unless the GM rules that it does.'),
      byBook('Resurrection reaches back ten years a level. He returns whole.'),
      ruling('Raising wipes his spells, closes his wounds and ends any earlier weakness.'),
    ],
  },
  {
    id: 'hereafter',
    points: [
      byText(
        'Death’s Door offers themes for play after death, and no dice. They are open to every rule set.',
      ),
      ruling(
        'Nothing happens by itself. A destroyed soul cannot be raised; after any other ending the GM decides.',
      ),
    ],
  },
  {
    id: 'initiative',
    points: [
      byBook(
        'A d10 each round, lowest first, with weapon speed, casting time and situation added. Ties act together.',
      ),
      byBook('Second attacks follow everyone’s first. A caster hit before his spell lands loses it.'),
      byBook('One who falls on his own count still acts. A side is surprised on 1 to 3, unless both are.'),
      ruling('The extra attack of 3/2 and 5/2 falls in even rounds, not counting a surprise round.'),
      ruling('Under side initiative only situations shared by the whole side count. Binding adds nothing.'),
    ],
  },
  {
    id: 'attacks',
    points: [
      byBook(
        'An attack hits on a d20 and its modifiers, at or over THAC0 less AC. A 20 always hits, and a 1 always misses.',
      ),
      byBook(
        'Strength counts in melee and with what is thrown, and Dexterity with missiles. A hit does 1 point at least.',
      ),
      ruling('Hits that come after he has fallen are rolled but not dealt. Attack him again to finish him.'),
    ],
  },
  {
    id: 'morale',
    points: [
      byBook(
        'Morale holds on 2d10 at or under the rating: less 2 with a quarter lost, and less 4 with half.',
      ),
      byBook(
        'A check is due when a quarter and when half are down, at each loss after that, and when a leader falls.',
      ),
      ruling(
        'Monsters of one kind on one side check together. The mindless never do, unless they have a rating.',
      ),
    ],
  },
  {
    id: 'experience',
    points: [
      byBook(
        'A foe who is slain, flees or is taken is worth his printed XP, or else the table’s figure for his Hit Dice.',
      ),
      ruling(
        'One who lies helpless as the fight ends is taken. The living who fought share alike, and a henchman takes half a share.',
      ),
    ],
  },
];

/** A rule set's own topics take the place of common ones. One of the GM's has none, and is read from its sentences. */
export function referenceOf(rules: RuleSet): Topic[] {
  const { reference = [] } = rules;
  const hasText = reference.some(({ points }) => points.some(({ source }) => source === 'text'));
  // Rules that have no physicians of their own borrow them.
  const common = commonRules(
    rules,
    hasText ? byText : byBook,
    rules.defaults?.physician ? byText : ruling,
  ).filter(({ id }) => !reference.some((own) => own.id === id) && (id !== 'rest' || rules.reference));
  return [...reference, ...common, ...CONDITION_RULES];
}

/** A topic rests on its first point. One that a built-in rule set does not have is from a house rule of earlier days. */
export function sourceOf(topic: TopicId, rules: RuleSet): Source {
  return (
    referenceOf(rules).find(({ id }) => id === topic)?.points[0]?.source ?? (rules.reference ? 'text' : 'own')
  );
}
