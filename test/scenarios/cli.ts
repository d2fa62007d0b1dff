import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { playScenario } from './play';

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run -s scenario -- FILE...');
  process.exit(2);
}

const here = process.env.INIT_CWD ?? '';
let [passed, failed] = [0, 0];
for (const file of files) {
  let scenarios: unknown;
  try {
    scenarios = JSON.parse(new TextDecoder().decode(readFileSync(resolve(here, file))));
    if (!Array.isArray(scenarios)) throw new Error('a scenario file holds a JSON array');
  } catch (error) {
    console.log(`${file}: ${(error as Error).message}`);
    failed++;
    continue;
  }
  for (const [i, scenario] of scenarios.entries()) {
    const mismatches = playScenario(scenario, [dirname(resolve(here, file)), here]);
    for (const mismatch of mismatches)
      console.log(`${file}: ${scenario?.name ?? `scenario ${i + 1}`}: ${mismatch}`);
    if (mismatches.length > 0) failed++;
    else passed++;
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
