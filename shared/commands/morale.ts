import * as z from 'zod';
import { id, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { moraleRating } from '../model/fight-schema';
import { experience, fate, share } from '../model/spoils-schema';
import { quit } from '../rules/combat/fight';
import { checkMorale, setLeader } from '../rules/combat/morale';
import { adjustSpoils } from '../rules/combat/spoils';
import { command, targets } from './definition';
import { modifier } from './rolling';

/** How a fight is lost, and what it is worth. */
export const moraleCommands = {
  morale: command(
    { who: targets, modifier, rating: moraleRating.optional(), waived: z.boolean().optional() },
    checkMorale,
  ),

  setLeader: command({ who: id, leads: z.boolean() }, (state, { who, leads }, play) =>
    setLeader(state, who, leads, play),
  ),

  quit: command({ who: targets, fate: z.enum(['fled', 'taken']) }, (state, { who, fate }, play) =>
    quit(state, who, fate, play),
  ),

  adjustSpoils: command(
    {
      foe: z
        .strictObject({ kind: z.string(), fate, xp: experience, worth: z.int(), unseen: z.boolean() })
        .optional(),
      extra: whole('The extra XP', -LIMITS.xp, LIMITS.xp).optional(),
      shares: z.strictObject({ who: targets, share }).optional(),
    },
    adjustSpoils,
  ),
};
