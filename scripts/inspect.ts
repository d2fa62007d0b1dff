import { resolve } from 'node:path';
import { LIMITS } from '@vigil/rules/base/limits';
import { Refusal } from '@vigil/rules/base/refusal';
import type { ImportKind } from '@vigil/rules/import/imported';
import { inspect } from './inspection';

const KINDS: ImportKind[] = ['party', 'bestiary', 'statlines', 'calendar', 'rules'];

const USAGE = `Usage: npm run -s inspect -- party|bestiary|statlines|rules FILE
       npm run -s inspect -- calendar FILE N...
Each N is a whole number of days after the file's current date, up to ${LIMITS.day} either way.`;

const [kindName, file, ...days] = process.argv.slice(2);
const kind = KINDS.find((known) => known === kindName);
const isDays = (typed: string): boolean => /^[+-]?\d+$/.test(typed) && Math.abs(Number(typed)) <= LIMITS.day;
if (!kind || !file || !days.every((typed) => kind === 'calendar' && isDays(typed))) {
  console.error(USAGE);
  process.exit(2);
}

try {
  const path = resolve(process.env.INIT_CWD ?? '', file);
  const { listed, said } = await inspect(kind, path, days.length > 0 ? days.map(Number) : undefined);
  console.log(JSON.stringify(listed, null, 2));
  for (const sentence of said) console.error(sentence);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
