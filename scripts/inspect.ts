import { resolve } from 'node:path';
import { LIMITS } from '@vigil/rules/base/limits';
import { Refusal } from '@vigil/rules/base/refusal';
import { dateOf, weekdayOf } from '@vigil/rules/calendar/dates';
import { currentDayNumber } from '@vigil/rules/import/calendar/reproduce';
import type { Imported, ImportKind } from '@vigil/rules/import/imported';
import { readImport } from '@vigil/rules/import/read';
import { readImportFile } from '../electron/files/read-import';

const KINDS: ImportKind[] = ['party', 'bestiary', 'statlines', 'calendar', 'rules'];

const USAGE = `Usage: npm run -s inspect -- party|bestiary|statlines|rules FILE
       npm run -s inspect -- calendar FILE N...
Each N is a whole number of days after the file's current date, up to ${LIMITS.day} either way.`;

function listed(imported: Imported, daysOn: number[]): object[] {
  switch (imported.kind) {
    case 'party':
      return imported.characters.map(({ name, group, ...rest }) => ({ name, class: group, ...rest }));
    case 'bestiary':
      return imported.monsters;
    case 'rules':
      return [imported.document];
    case 'statlines':
      return imported.troops.map(({ monster: { name, ...rest }, count, hp }) => ({
        name,
        count,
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

const [kindName, file, ...days] = process.argv.slice(2);
const kind = KINDS.find((known) => known === kindName);
const isDays = (typed: string): boolean => /^[+-]?\d+$/.test(typed) && Math.abs(Number(typed)) <= LIMITS.day;
if (!kind || !file || !days.every((typed) => kind === 'calendar' && isDays(typed))) {
  console.error(USAGE);
  process.exit(2);
}

try {
  const imported = readImport(await readImportFile(resolve(process.env.INIT_CWD ?? '', file)), kind);
  console.log(JSON.stringify(listed(imported, days.length > 0 ? days.map(Number) : [0]), null, 2));
  for (const sentence of imported.leftOut) console.error(sentence);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
