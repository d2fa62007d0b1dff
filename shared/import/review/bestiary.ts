import type { Id } from '../../base/fields';
import { figure } from '../../base/phrases';
import { monsterSchema, type Monster } from '../../model/fight-schema';
import { wholeMonster, type Printed } from '../rows/monster';
import type { Reading } from '../rows/reading';
import { conflicts, figuresNamed, filledIn, news, traitsOf, updated } from './namesake';
import { keyOf, saying, type Choices, type Clash, type Verdict } from './verdict';

interface Entry {
  monster: Monster;
  /** Null for one that this import adds. */
  id: Id | null;
  /** An earlier row stands for it, so no later one may change it. */
  claimed: boolean;
}

const LONGEST_STEM = (monsterSchema.shape.name.maxLength ?? 0) - ' (10000)'.length;

/** The same for a monster and for the copy that an earlier import made of it under another name. */
function likeness(monster: Monster): string {
  const { name, regenerates, mindless, ...figures } = monster;
  const stem = name.slice(0, LONGEST_STEM).replace(/\(.*/s, '').trim().toLowerCase();
  return JSON.stringify([stem, Object.entries(figures).sort()]);
}

/** The bestiary as it would be after the rows so far. */
class Shelf {
  readonly byName = new Map<string, Entry>();
  private readonly byLikeness = new Map<string, Entry[]>();
  private readonly lastNumbers = new Map<string, number>();

  /** `reserved` are the file's own names, which no renamed monster may take. */
  constructor(private readonly reserved: Set<string>) {}

  put(entry: Entry): void {
    this.byName.set(keyOf(entry.monster), entry);
    if (!entry.monster.name.endsWith(')')) return;
    const key = likeness(entry.monster);
    const alike = this.byLikeness.get(key);
    if (alike) alike.push(entry);
    else this.byLikeness.set(key, [entry]);
  }

  /** One that already says all that the row does, under its name or under that name with a mark after it. */
  holding(printed: Printed): Entry | undefined {
    const namesake = this.byName.get(keyOf(printed));
    if (!namesake || news(printed, namesake.monster).length === 0) return namesake;
    const start = `${printed.name.slice(0, LONGEST_STEM).trim()} (`.toLowerCase();
    return this.byLikeness
      .get(likeness(wholeMonster(printed)))
      ?.find(({ monster }) => keyOf(monster).startsWith(start) && news(printed, monster).length === 0);
  }

  /** Named for what sets it apart, or else numbered. */
  freeName({ name, hitDice, ac }: Printed, namesake: Monster): string {
    const marked = (mark: string | number): string => `${name.slice(0, LONGEST_STEM).trim()} (${mark})`;
    const isFree = (one: string): boolean =>
      !this.byName.has(one.toLowerCase()) &&
      !this.reserved.has(one.toLowerCase()) &&
      monsterSchema.shape.name.safeParse(one).success;
    const telling = [
      hitDice !== namesake.hitDice && (/hp|hd|hit/i.test(hitDice) ? hitDice : `${hitDice} HD`),
      typeof ac === 'number' && ac !== namesake.ac && `AC ${figure(ac)}`,
    ].flatMap((mark) => (mark ? marked(mark) : []));
    const apt = telling.find(isFree);
    if (apt) return apt;
    let number = this.lastNumbers.get(keyOf(namesake)) ?? 2;
    while (!isFree(marked(number))) number++;
    this.lastNumbers.set(keyOf(namesake), number);
    return marked(number);
  }
}

function verdictOn(reading: Reading, printed: Printed, shelf: Shelf, clash: Clash): Verdict {
  const held = shelf.holding(printed);
  if (held) {
    held.claimed = true;
    const where = held.id ? 'is already in the bestiary' : 'is in an earlier row';
    const text = `${held.monster.name} ${where} with these figures.`;
    return { fate: 'out', remarks: [{ weight: 'note', field: null, text }], monster: held.monster };
  }
  const namesake = shelf.byName.get(keyOf(printed));
  if (!namesake) return { fate: 'in', remarks: reading.remarks, monster: wholeMonster(printed) };

  const { monster: kept, id, claimed } = namesake;
  const differing = conflicts(printed, kept);
  const other = `${id ? 'The bestiary’s' : 'An earlier'} ${kept.name} differs in ${figuresNamed(differing.length > 0 ? differing : news(printed, kept))}`;
  if (id && clash === 'keep') {
    const remarks = saying(reading, 'doubt', `${other}, and stays as it is.`);
    return { fate: 'out', remarks, monster: wholeMonster(printed), clashes: true };
  }
  if (id && !claimed && (clash === 'update' || differing.length === 0)) {
    const text = `The bestiary’s ${kept.name} takes ${figuresNamed(news(printed, kept))} from this row, and keeps the rest.`;
    const remarks = saying(reading, 'doubt', text);
    return { fate: 'in', remarks, monster: updated(printed, kept), replaces: id, clashes: true };
  }
  const name = shelf.freeName(printed, kept);
  const [monster, supplied] = filledIn({ ...printed, name }, id ? traitsOf(kept) : {});
  const remarks = [...saying(reading, 'doubt', `${other}, so this one comes in as ${name}.`), ...supplied];
  return { fate: 'in', remarks, monster, clashes: id !== null };
}

export function bestiaryVerdicts(
  readings: Reading[],
  { wanted, clash }: Choices,
  bestiary: Record<Id, Monster>,
): Verdict[] {
  const shelf = new Shelf(new Set(readings.flatMap(({ printed }) => (printed ? keyOf(printed) : []))));
  for (const [id, monster] of Object.entries(bestiary)) shelf.put({ monster, id, claimed: false });

  return readings.map((reading, at): Verdict => {
    const { printed, remarks, held } = reading;
    if (!printed) return { fate: 'out', remarks };
    if (!(wanted.get(at) ?? !held)) return { fate: 'skipped', remarks, monster: wholeMonster(printed) };
    const verdict = verdictOn(reading, printed, shelf, clash);
    if (verdict.fate === 'in' && verdict.monster)
      shelf.put({ monster: verdict.monster, id: verdict.replaces ?? null, claimed: true });
    return verdict;
  });
}
