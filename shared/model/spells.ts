import { diceOf, type Expression } from '../dice/expression';
import { spanOf, type Span } from './time';

export type Caster = 'wizard' | 'priest';

export interface Spell {
  name: string;
  /** Given only where the wizard's and the priest's versions differ. */
  caster?: Caster;
  /** What it adds to initiative, or 0 if it takes `rounds` to cast. */
  time: number;
  rounds: number;
  lasts?: Span;
  /** `most` caps the number of dice. */
  damage?: { count: number | 'level'; sides: number; most?: number; bonus?: number };
}

type Row = [
  name: string,
  casting: number | { rounds: number },
  lasts?: Span | null,
  damage?: Spell['damage'],
];

const ROUND = { rounds: 1 };
const TURN = { rounds: 10 };
const rounds = (amount: number | Expression, perLevel?: number): Span => spanOf(amount, 'round', perLevel);
const turns = (amount: number | Expression, perLevel?: number): Span => spanOf(amount, 'turn', perLevel);
const hours = (amount: number | Expression, perLevel?: number): Span => spanOf(amount, 'hour', perLevel);
const D6_A_LEVEL = { count: 'level', sides: 6, most: 10 } as const;

// Player's Handbook, Appendices 3 and 4. The cures are in cures.ts.
const WIZARD: Row[] = [
  ['armor', ROUND],
  ['audible glamer', 1, rounds(0, 3)],
  ['blindness', 2],
  ['blink', 1, rounds(0, 1)],
  ['blur', 2, rounds(3, 1)],
  ['burning hands', 1],
  ['change self', 1, rounds(diceOf(2, 6), 2)],
  ['charm monster', 4],
  ['charm person', 1],
  ['chill touch', 1, rounds(3, 1)],
  ['clairvoyance', 3, rounds(0, 1)],
  ['cloudkill', 5],
  ['color spray', 1],
  ['comprehend languages', ROUND, rounds(0, 5)],
  ['cone of cold', 5],
  ['confusion', 4],
  ['continual light', 2],
  ['darkness', 2, rounds(10, 1)],
  ['detect magic', 1, rounds(0, 2)],
  ['dimension door', 1],
  ['dispel magic', 3],
  ['domination', 5],
  ['emotion', 4],
  ['enervation', 4, hours(diceOf(1, 4), 1)],
  ['enlarge', 1, rounds(0, 5)],
  ['evard’s black tentacles', ROUND, hours(0, 1)],
  ['fear', 4, rounds(0, 1)],
  ['feather fall', 1, rounds(0, 1)],
  ['feeblemind', 5],
  ['fireball', 3, null, D6_A_LEVEL],
  ['flame arrow', 3, rounds(1)],
  ['flaming sphere', 2],
  ['fly', 3, turns(diceOf(1, 6), 1)],
  ['friends', 1, rounds(diceOf(1, 4), 1)],
  ['glitterdust', 2],
  ['grease', 1, rounds(3, 1)],
  ['gust of wind', 3, rounds(1)],
  ['haste', 3, rounds(3, 1)],
  ['hold monster', 5, rounds(0, 1)],
  ['hold person', 3, rounds(0, 2)],
  ['hold portal', 1, rounds(0, 1)],
  ['hold undead', 5, rounds(diceOf(1, 4), 1)],
  ['hypnotic pattern', 2],
  ['ice storm', 4],
  ['infravision', ROUND, hours(2, 1)],
  ['invisibility', 2, hours(24)],
  ['knock', 1],
  ['levitate', 2, turns(0, 1)],
  ['light', 1, turns(0, 1)],
  ['lightning bolt', 3, null, D6_A_LEVEL],
  ['magic missile', 1],
  ['melf’s acid arrow', 2],
  ['melf’s minute meteors', 3],
  ['minor globe of invulnerability', 4, rounds(0, 1)],
  ['mirror image', 2, rounds(0, 3)],
  ['phantasmal force', 1],
  ['phantasmal killer', 4, rounds(0, 1)],
  ['polymorph other', 4],
  ['protection from evil', 1, rounds(0, 2)],
  ['protection from normal missiles', 3, turns(0, 1)],
  ['ray of enfeeblement', 2, rounds(0, 1)],
  ['read magic', ROUND, rounds(0, 2)],
  ['remove curse', 4],
  ['scare', 2, rounds(diceOf(1, 4), 1)],
  ['shield', 1, rounds(0, 5)],
  ['shocking grasp', 1],
  ['sleep', 1, rounds(0, 5)],
  ['slow', 3, rounds(3, 1)],
  ['spider climb', 1, rounds(3, 1)],
  ['spook', 1],
  ['stinking cloud', 2, rounds(0, 1)],
  ['stoneskin', 1],
  ['strength', TURN, hours(0, 1)],
  ['suggestion', 3, hours(1, 1)],
  ['vampiric touch', 3],
  ['wall of fire', 4],
  ['wall of fog', 1, rounds(diceOf(2, 4), 1)],
  ['wall of ice', 4],
  ['web', 2, turns(0, 2)],
  ['wizard lock', 2],
];

const PRIEST: Row[] = [
  ['aid', 5, rounds(1, 1)],
  ['augury', { rounds: 2 }],
  ['barkskin', 5, rounds(4, 1)],
  ['blade barrier', 9],
  ['bless', ROUND, rounds(6)],
  ['call lightning', TURN, turns(0, 1)],
  ['chant', { rounds: 2 }],
  ['charm person or mammal', 5],
  ['command', 1, rounds(1)],
  ['continual light', 6],
  ['detect magic', ROUND, turns(1)],
  ['dispel evil', 8],
  ['dispel magic', 6],
  ['dust devil', { rounds: 2 }, rounds(0, 2)],
  ['entangle', 4, turns(1)],
  ['faerie fire', 4, rounds(0, 4)],
  ['find traps', 5, turns(3)],
  ['flame strike', 8],
  ['free action', 7],
  ['hold person', 5, rounds(0, 2)],
  ['invisibility to undead', 4, rounds(6)],
  ['light', 4, turns(6, 1)],
  ['magical stone', 4],
  ['obscurement', 5, rounds(0, 4)],
  ['prayer', 6, rounds(0, 1)],
  ['produce flame', 5, rounds(0, 1), { count: 1, sides: 4, bonus: 1 }],
  ['protection from evil', 4, rounds(0, 3)],
  ['protection from fire', 6, turns(0, 1)],
  ['remove curse', 6],
  ['remove fear', 1, turns(1)],
  ['remove paralysis', 6],
  ['resist cold', 5, rounds(0, 1)],
  ['resist fire', 5, rounds(0, 1)],
  ['sanctuary', 4, rounds(2, 1)],
  ['shillelagh', 2, rounds(4, 1)],
  ['silence', 5, rounds(0, 2)],
  ['slow poison', 1, hours(0, 1)],
  ['spike growth', 6, turns(diceOf(3, 4), 1)],
  ['spiritual hammer', 5],
  ['wall of fire', 8],
];

function spellsOf(caster: Caster, rows: Row[], others: Row[]): Spell[] {
  return rows.map(([name, casting, lasts, damage]) => ({
    name,
    ...(others.some(([other]) => other === name) && { caster }),
    ...(typeof casting === 'number' ? { time: casting, rounds: 0 } : { time: 0, ...casting }),
    ...(lasts && { lasts }),
    ...(damage && { damage }),
  }));
}

export const CASTING_TIMES: Spell[] = [
  ...spellsOf('wizard', WIZARD, PRIEST),
  ...spellsOf('priest', PRIEST, WIZARD),
];
