import { withCommas } from '../base/phrases';
import { refuse } from '../base/refusal';
import { bestiaryOf, readBestiary } from './bestiary';
import { readCalendar } from './calendar/read-calendar';
import { IMPORT_LIMITS, matchesMoreThan, TOO_LARGE } from './fields/limits';
import type { Imported, ImportKind } from './imported';
import { readParty } from './party';
import { isRuleSetFile, readRuleSet } from './rule-set';
import { holdsStatLines } from './stat-lines/labels';
import { readTroops } from './stat-lines/troops';
import { BESTIARY_HEADERS, PARTY_HEADERS } from './table/headers';
import { headersFound } from './table/table';

/** With no kind given, as for a drop or a paste, the content decides. */
export function readImport(text: string, kind: ImportKind | null): Imported {
  if (text.length > IMPORT_LIMITS.size) refuse(TOO_LARGE);
  if (matchesMoreThan(IMPORT_LIMITS.lines, '\\r\\n?|\\n', text))
    refuse(`Vigil imports ${withCommas(IMPORT_LIMITS.lines)} lines at most at once.`);
  const plain = text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  if (plain.trim() === '') refuse('There is nothing in that to import.');

  const imported = readAs(kind ?? kindOf(plain), plain, []);
  const unlisted = imported.leftOut.splice(IMPORT_LIMITS.leftOut).length;
  if (unlisted > 0) imported.leftOut.push(`…and ${unlisted} more.`);
  return imported;
}

function readAs(kind: ImportKind, text: string, leftOut: string[]): Imported {
  switch (kind) {
    case 'party':
      return { kind, characters: readParty(text, leftOut), leftOut };
    case 'bestiary': {
      const fromModule = headersFound(text, BESTIARY_HEADERS) === 0 && holdsStatLines(text);
      const monsters = fromModule
        ? bestiaryOf(readTroops(text, leftOut), leftOut)
        : readBestiary(text, leftOut);
      return { kind, monsters, leftOut };
    }
    case 'statlines':
      return { kind, troops: readTroops(text, leftOut), leftOut };
    case 'rules':
      return { kind, document: readRuleSet(text), leftOut };
    case 'calendar':
      return { kind, today: readCalendar(text, leftOut), leftOut };
  }
}

function kindOf(text: string): ImportKind {
  if (text.trimStart().startsWith('{')) return isRuleSetFile(text) ? 'rules' : 'calendar';
  const [party, bestiary] = [headersFound(text, PARTY_HEADERS), headersFound(text, BESTIARY_HEADERS)];
  if (party > bestiary) return 'party';
  if (bestiary > 0) return 'bestiary';
  if (holdsStatLines(text)) return 'statlines';
  return refuse(
    'Vigil cannot tell what that is. It imports a party or a bestiary from a table with a header row, ' +
      'stat lines such as “Orcs (4): AC 6; HD 1”, Vigil’s rule sets, and calendars from Simple Calendar or Fantasy-Calendar.',
  );
}
