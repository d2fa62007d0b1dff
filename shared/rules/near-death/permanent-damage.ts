import type { Creature, Injury } from '../../model/creature-schema';
import { LOSS_TABLE, SCAR_TABLE } from '../../model/injury-tables';
import type { Options } from '../../model/options';
import { tell, type Play } from '../../model/play';
import { roll } from '../../model/rolls';
import type { Thresholds } from '../../model/rule-set';

export function thresholds({ originalCon, scarRolled, lossRolled }: Creature, options: Options): Thresholds {
  const at = (share: number, rolled: boolean): number | null =>
    options.permanentDamage && !rolled ? Math.ceil(originalCon * share) : null;
  return { scar: at(1 / 4, scarRolled), loss: at(1 / 2, lossRolled) };
}

export function hasReached(creature: Creature, threshold: number | null = null): boolean {
  return threshold !== null && creature.conLostToShock >= threshold;
}

function rollOnTable(creature: Creature, kind: Injury['kind'], play: Play): void {
  const face = roll(play.dice, creature, kind === 'scar' ? 'scar' : 'loss', 100);
  const result = (kind === 'scar' ? SCAR_TABLE : LOSS_TABLE).find(([upTo]) => face <= upTo)?.[1] ?? 'none';
  tell(play, creature, 'injuryRolled', { kind, face, result });
  if (result === 'Table 1') rollOnTable(creature, 'scar', play);
  else if (result !== 'none') creature.injuries = [...creature.injuries, { kind, part: result }];
}

export function rollPermanentDamage(creature: Creature, play: Play): void {
  const due = thresholds(creature, play.options);
  if (hasReached(creature, due.scar)) {
    creature.scarRolled = true;
    rollOnTable(creature, 'scar', play);
  }
  if (hasReached(creature, due.loss)) {
    creature.lossRolled = true;
    rollOnTable(creature, 'lost', play);
  }
}
