import * as z from 'zod';
import { bestiaryCommands } from './bestiary';
import { calendarCommands } from './calendar';
import { clockCommands } from './clock';
import { conditionCommands } from './conditions';
import { dayCommands } from './days';
import { fightCommands } from './fight';
import { healerCommands } from './healers';
import { moraleCommands } from './morale';
import { partyCommands } from './party';
import { rollingCommands } from './rolling';
import { ruleSetCommands } from './rule-sets';
import { settingsCommands } from './settings';
import { woundCommands } from './wounds';

export const COMMANDS = {
  ...settingsCommands,
  ...ruleSetCommands,
  ...partyCommands,
  ...woundCommands,
  ...conditionCommands,
  ...healerCommands,
  ...clockCommands,
  ...fightCommands,
  ...rollingCommands,
  ...moraleCommands,
  ...bestiaryCommands,
  ...dayCommands,
  ...calendarCommands,
};

type Definitions = typeof COMMANDS;
type Tagged<T extends string, D> = D extends { fields: infer Fields extends z.ZodRawShape }
  ? z.infer<z.ZodObject<{ type: z.ZodLiteral<T> } & Fields>>
  : never;

export type Command = { [T in keyof Definitions]: Tagged<T, Definitions[T]> }[keyof Definitions];
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

const schemas: z.ZodObject[] = Object.entries(COMMANDS).map(([type, { fields }]) =>
  z.strictObject({ type: z.literal(type), ...fields }),
);

// Object.entries forgets which fields go with which type, so `Command` has to say it again.
export const commandSchema = z.discriminatedUnion(
  'type',
  schemas as [z.ZodObject],
) as unknown as z.ZodType<Command>;
