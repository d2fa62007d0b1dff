// prettier-ignore
export const BODY_PARTS = [
  'torso', 'head', 'left arm', 'right arm', 'left leg', 'right leg', 'left foot', 'right foot',
  'left hand', 'right hand', 'left eye', 'right eye', 'left ear', 'right ear',
] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export type InjuryResult = BodyPart | 'none' | 'Table 1';
export type InjuryTable = readonly (readonly [upTo: number, result: InjuryResult])[];

// Hovering on Death's Door, Tables 1 and 2, by d100.
// prettier-ignore
export const SCAR_TABLE: InjuryTable = [
  [39, 'torso'], [49, 'head'], [59, 'left arm'], [69, 'right arm'], [79, 'left leg'], [89, 'right leg'],
  [100, 'none'],
];
// prettier-ignore
export const LOSS_TABLE: InjuryTable = [
  [4, 'left arm'], [9, 'right arm'], [14, 'left leg'], [19, 'right leg'], [29, 'left foot'],
  [39, 'right foot'], [49, 'left hand'], [59, 'right hand'], [64, 'left eye'], [69, 'right eye'],
  [74, 'left ear'], [79, 'right ear'], [89, 'Table 1'], [100, 'none'],
];
