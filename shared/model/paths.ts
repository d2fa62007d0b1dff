import type { Soul } from './soul-schema';

export interface Path {
  name: string;
  summary: string;
  /** The other party to the story, where there is one. */
  figure?: string;
  /** How he came to it. */
  manners?: readonly string[];
  /** What the optional date marks. */
  date: string;
  checklist: { title: string; yes: string; no: string; items: readonly string[] };
  endings: readonly string[];
  prompts: readonly string[];
}

// The themes are those of Hovering on Death's Door.
const TABLE = {
  hall: {
    name: 'Hall of the valorous',
    summary: 'The choosers of the slain carry off those who died well.',
    manners: ['fell in battle', 'did not fall in battle'],
    date: 'Day of the welcome',
    checklist: { title: 'Deeds to boast of', yes: 'believed', no: 'jeered', items: [] },
    endings: ['feasts until the world’s end', 'reborn'],
    prompts: [
      'The doorkeeper wants the tale of his last fight. Someone on the benches remembers it differently.',
      'A foe whom he once slew has kept him a seat. Why?',
      'From the high table he can see his friends walking into a trap. What would one night’s leave cost?',
    ],
  },
  journey: {
    name: 'Perilous journey',
    summary: 'A long road to paradise, walked with whatever was put in the grave.',
    date: 'Day of arrival',
    checklist: {
      title: 'Tests of virtue',
      yes: 'passed',
      no: 'failed',
      items: ['Bravery', 'Kindness', 'Honesty'],
    },
    endings: ['paradise', 'lost'],
    prompts: [
      'The ferryman’s price is the one grave good that he least wants to part with.',
      'A soul who was buried with nothing begs to travel with him, and is slow.',
      'The last gate asks one question, and a lie would open it just as well.',
    ],
  },
  trial: {
    name: 'Trial',
    summary: 'The soul must clear itself before the judges of the dead.',
    date: 'Day of the verdict',
    checklist: {
      title: 'Charges',
      yes: 'innocent',
      no: 'guilty',
      items: ['Greed', 'Cowardice', 'Dishonesty'],
    },
    endings: ['paradise', 'reincarnation', 'hell', 'destruction'],
    prompts: [
      'Let the other players be the witnesses, called up in their sleep and unable to lie.',
      'The accuser reads from the campaign’s own log. Choose the worst night.',
      'He may have one charge struck out, if he names a living friend to bear it.',
    ],
  },
  restless: {
    name: 'Restless',
    summary: 'He lingers among the living until his wrongs are put right.',
    date: 'Last day to make amends',
    checklist: { title: 'Wrongs', yes: 'righted', no: 'past mending', items: [] },
    endings: ['departs'],
    prompts: [
      'Only one member of the party can hear him, and it is the one who liked him least.',
      'The person whom he wronged has prospered by it, and wants nothing undone.',
      'He can move one small thing each night. What does he choose?',
    ],
  },
  debt: {
    name: 'Soul debt',
    summary: 'His soul was promised, and the creditor has come for it.',
    figure: 'Creditor',
    manners: ['pledged', 'tricked'],
    date: 'Day the debt falls due',
    checklist: { title: 'Steps of the escape', yes: 'done', no: 'foiled', items: [] },
    endings: ['free', 'claimed'],
    prompts: [
      'The contract has a flaw, and the clerk who made it is terrified.',
      'A rival power offers to buy the debt, on terms that sound kinder.',
      'The way out lies through the place where he struck the bargain, rebuilt from his memory.',
    ],
  },
  stolen: {
    name: 'Stolen soul',
    summary: 'His killer took his soul, and means to sell it.',
    figure: 'Thief',
    date: 'Day of the sale',
    checklist: { title: 'Steps of the escape', yes: 'done', no: 'foiled', items: [] },
    endings: ['escaped', 'sold'],
    prompts: [
      'He shares the thief’s sack with three other souls. One of them is an informer.',
      'The party could simply bid. What does that market take for coin?',
      'One buyer has asked for him by name.',
    ],
  },
  undead: {
    name: 'Undead',
    summary: 'The body rises with the soul still in it.',
    figure: 'Form',
    manners: ['willing', 'trapped'],
    date: 'Day he rises',
    checklist: { title: 'Steps toward rest', yes: 'done', no: 'foiled', items: [] },
    endings: ['plays on', 'finds rest'],
    prompts: [
      'The party’s priest could turn him. Does the god expect it?',
      'His maker calls, and each night it is harder not to answer.',
      'He can go where the living cannot. Give the party a reason to ask it of him.',
    ],
  },
} satisfies Record<string, Path>;

export type PathId = keyof typeof TABLE;
export const PATHS: Record<PathId, Path> = TABLE;
export const PATH_IDS = Object.keys(PATHS) as PathId[];

export function isDestroyed(soul: Soul | null): boolean {
  return soul?.ending === 'destruction';
}
