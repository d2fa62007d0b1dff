export const TOPIC_TITLES = {
  death: 'The death point',
  shock: 'System shock',
  bleeding: 'Bleeding',
  aid: 'Binding and aid',
  dailyLoss: 'The daily loss',
  comingBack: 'Coming back',
  permanentDamage: 'Permanent damage',
  wounds: 'Hit points',
  clock: 'The clock',
  conditions: 'Conditions',
  poison: 'Poison',
  disease: 'Disease',
  drain: 'Drained levels',
  regeneration: 'Regeneration',
  saves: 'Saving throws and THAC0',
  constitution: 'Lost Constitution',
  rest: 'Days of rest',
  physicians: 'Physicians',
  healers: 'Healers and nursing',
  town: 'Town life',
  magic: 'Healing magic',
  raising: 'Raising the dead',
  hereafter: 'The hereafter',
  initiative: 'Initiative',
  attacks: 'Attacks',
  morale: 'Morale',
  experience: 'Experience',
} as const;
export type TopicId = keyof typeof TOPIC_TITLES;

export const SOURCE_NAMES = {
  text: 'The house rule’s text',
  book: 'The base game',
  own: 'Your rule',
  ruling: 'Vigil’s ruling',
} as const;
export type Source = keyof typeof SOURCE_NAMES;

export interface Point {
  source: Source;
  text: string;
}

export interface Topic {
  id: TopicId;
  points: Point[];
}

export const byText = (text: string): Point => ({ source: 'text', text });
export const byBook = (text: string): Point => ({ source: 'book', text });
export const ruling = (text: string): Point => ({ source: 'ruling', text });
