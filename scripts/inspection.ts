import { dateOf, weekdayOf } from '@vigil/rules/calendar/dates';
import { formatExpression } from '@vigil/rules/dice/expression';
import { currentDayNumber } from '@vigil/rules/import/calendar/reproduce';
import { CODE_PAGES, type Imported, type ImportKind } from '@vigil/rules/import/imported';
import { unmended } from '@vigil/rules/import/read';
import { openImport, readImportFile } from '../electron/files/read-import';

function listed(imported: Imported, daysOn: number[]): object[] {
  switch (imported.kind) {
    case 'party':
      return imported.characters.map(({ name, group, ...rest }) => ({ name, class: group, ...rest }));
    case 'bestiary':
      return imported.monsters;
    case 'rules':
      return [imported.document];
    case 'statlines':
      return imported.troops.map(({ monster: { name, ...rest }, count, appearing, hp }) => ({
        name,
        count,
        appearing: appearing && formatExpression(appearing),
        hp,
        ...rest,
      }));
    case 'calendar': {
      const { calendar, date } = imported.today;
      return daysOn.map((days) => {
        const dayNumber = currentDayNumber(calendar, date) + days;
        const { year, month, day } = dateOf(calendar, dayNumber);
        const weekday = calendar.weekdays[weekdayOf(calendar, dayNumber) ?? -1] ?? null;
        return { year, month: calendar.months[month]?.name, day, weekday };
      });
    }
  }
}

/** What the app would import from a file, and what its preview would say. */
export async function inspect(
  kind: ImportKind,
  path: string,
  daysOn = [0],
): Promise<{ listed: object[]; said: string[] }> {
  const { found, codePage, sheets, hidden, sheet } = await openImport(await readImportFile(path), { kind });
  const imported = unmended(found);
  const said = [...imported.leftOut];
  if (codePage) said.unshift(`It is not Unicode, and is read as ${CODE_PAGES[codePage]}.`);
  if (sheet && hidden.includes(sheet)) said.unshift(`The sheet ${sheet} is hidden.`);
  if (sheets.length > 1) said.unshift(`Of its sheets (${sheets.join(', ')}), only ${sheet} is read.`);
  return { listed: listed(imported, daysOn), said };
}
