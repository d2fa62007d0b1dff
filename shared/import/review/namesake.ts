import { listOf } from '../../base/phrases';
import { formatExpression } from '../../dice/expression';
import { monsterSchema, type Monster } from '../../model/fight-schema';
import { routinesIn } from '../../model/printed-damage';
import { given, isBlank, type Remark } from '../fields/cell';
import { LABELS } from '../fields/columns';
import { wholeMonster, type Printed } from '../rows/monster';

type Figure = Exclude<keyof Monster, 'name'> & keyof typeof LABELS;

const FIGURES = Object.keys(monsterSchema.shape).filter((key) => key !== 'name' && key in LABELS) as Figure[];

/** A monster with one of these is not the same as one without. */
const POWERS: Figure[] = ['special', 'regenerates', 'mindless'];

/** For comparing: `2-8` is `2d4`, and `Nil` is nothing. Damage goes by its usual dice, whatever is said after them. */
function plain(monster: Partial<Monster>, figure: Figure): string {
  const text = String(monster[figure] ?? '');
  const [routine] = figure === 'damage' ? routinesIn({ attacks: '', damage: text }) : [];
  const dice = routine?.map((attack) => attack.dice && formatExpression(attack.dice));
  if (dice?.every(Boolean)) return dice.join('/');
  return isBlank({ text: text.trim() }) ? '' : text.toLowerCase().replace(/\s/g, '');
}

function carriesMore({ damage = '' }: Printed, kept: Monster): boolean {
  const carried = (text: string): string[] =>
    routinesIn({ attacks: '', damage: text })
      .flat()
      .flatMap(({ carries }) => carries);
  const known = carried(kept.damage);
  return carried(damage).some((words) => !known.includes(words));
}

/** What the file gives that the kept monster does not already say. */
export function news(printed: Printed, kept: Monster): Figure[] {
  return FIGURES.filter((figure) => {
    const [offered, held] = [plain(printed, figure), plain(kept, figure)];
    if (figure === 'damage' && carriesMore(printed, kept)) return true;
    return offered !== '' && (figure === 'notes' ? !held.includes(offered) : offered !== held);
  });
}

/** Those of the news that make it another monster, and do not merely fill a blank or add to the notes. */
export function conflicts(printed: Printed, kept: Monster): Figure[] {
  return news(printed, kept).filter((figure) =>
    figure === 'notes'
      ? !monsterSchema.shape.notes.safeParse(`${kept.notes} ${printed.notes}`).success
      : POWERS.includes(figure) || plain(kept, figure) !== '',
  );
}

/** The kept monster with the file's news. Whatever the file does not give stays as it is. */
export function updated(printed: Printed, kept: Monster): Monster {
  const changes: Partial<Monster> = Object.fromEntries(news(printed, kept).map((one) => [one, printed[one]]));
  const { notes = kept.notes } = changes;
  const replaces = notes.includes(kept.notes) || conflicts(printed, kept).includes('notes');
  return { ...kept, ...changes, notes: replaces ? notes : `${kept.notes} ${notes}` };
}

export function figuresNamed(figures: Figure[]): string {
  return listOf(figures.map((figure) => LABELS[figure]));
}

/** A troll of any Hit Dice regenerates, and a skeleton is mindless, though a table seldom says so. */
export function traitsOf({ regenerates, mindless }: Monster): Partial<Monster> {
  return given({ regenerates: regenerates || undefined, mindless });
}

/** The printed monster, with what it lacks taken from `supply`, and a note that says so. */
export function filledIn(printed: Printed, supply: Partial<Monster>): [Monster, Remark[]] {
  const supplied = FIGURES.filter((figure) => !(figure in printed) && supply[figure]);
  const text = `The bestiary supplies ${figuresNamed(supplied)}.`;
  return [
    wholeMonster({ ...supply, ...printed }),
    supplied.length > 0 ? [{ weight: 'note', field: null, text }] : [],
  ];
}
