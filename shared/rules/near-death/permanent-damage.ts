import type { Creature, Injury } from '../../model/creature-schema';
import { LOSS_TABLE, SCAR_TABLE } from '../../model/injury-tables';
import type { Options } from '../../model/options';
import { tell, type Play } from '../../model/play';
import { roll } from '../../model/rolls';

export function thresholds(creature: Creature, options: Options): { scar: number; loss: number } | null {
  if (!options.permanentDamage) return null;
  return { scar: Math.ceil(creature.originalCon / 4), loss: Math.ceil(creature.originalCon / 2) };
}

function rollOnTable(creature: Creature, kind: Injury['kind'], play: Play): void {
  const face = roll(play.dice, creature, kind === 'scar' ? 'scar' : 'loss', 100);
  const result = (kind === 'scar' ? SCAR_TABLE : LOSS_TABLE).find(([upTo]) => face <= upTo)?.[1] ?? 'none';
  tell(play, creature, 'injuryRolled', { kind, face, result });
  if (result === 'Table 1') rollOnTable(creature, 'scar', play);
  else if (result !== 'none') creature.injuries.push({ kind, part: result });
}

export function rollPermanentDamage(creature: Creature, play: Play): void {
  const due = thresholds(creature, play.options);
  if (due && !creature.scarRolled && creature.conLostToShock >= due.scar) {
    creature.scarRolled = true;
    rollOnTable(creature, 'scar', play);
  }
  if (due && !creature.lossRolled && creature.conLostToShock >= due.loss) {
    creature.lossRolled = true;
    rollOnTable(creature, 'lost', play);
  }
}
