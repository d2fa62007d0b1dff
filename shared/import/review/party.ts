import { listOf } from '../../base/phrases';
import { refusalOf } from '../../commands/trial';
import type { Campaign } from '../../model/campaign-schema';
import { MARKS } from '../rows/character';
import type { Reading } from '../rows/reading';
import { keyOf, saying, type Choices, type Verdict } from './verdict';

export function partyVerdicts(
  readings: Reading[],
  { wanted }: Choices,
  campaign: Campaign | null,
): Verdict[] {
  const enrolled = new Set(campaign?.party.flatMap((id) => campaign.creatures[id] ?? []).map(keyOf));
  const joining = new Set<string>();

  return readings.map((reading, at): Verdict => {
    const { sheet, held } = reading;
    if (!sheet) return { fate: 'out', remarks: reading.remarks };
    // Each is tried alone in an empty party, so that one bad row does not cost the rest.
    const characters = [{ id: 'new-one', sheet }];
    const refusal = campaign && refusalOf({ ...campaign, party: [] }, { type: 'addCharacters', characters });
    if (refusal)
      return { fate: 'out', remarks: [...reading.remarks, { weight: 'fault', field: null, text: refusal }] };

    const known = enrolled.has(keyOf(sheet));
    const comes = wanted.get(at) ?? !(held || known);
    const remarks = known
      ? saying(reading, 'doubt', `${sheet.name} is already in the party${comes ? ', and joins again' : ''}.`)
      : joining.has(keyOf(sheet))
        ? saying(reading, 'doubt', `An earlier row is also called ${sheet.name}.`)
        : [...reading.remarks];
    const marks = MARKS.filter((mark) => sheet[mark]);
    if (comes && marks.length > 0)
      remarks.push({
        weight: 'note',
        field: null,
        text: `${sheet.name} comes in marked as ${listOf(marks)}.`,
      });
    if (comes) joining.add(keyOf(sheet));
    return { fate: comes ? 'in' : 'skipped', remarks, sheet };
  });
}
