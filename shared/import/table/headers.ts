import { FIELDS, FIVE_SAVES, JOINED, type Field, type RowKind } from '../fields/columns';
import { powerSortOf } from '../fields/special';

/** Each field's spellings, in lower case with only letters and digits. */
type Spellings = Partial<Record<Field, string>>;

const SHARED: Spellings = {
  hp: 'hp hps hits hitpoints hitpts',
  ac: 'ac armorclass armourclass',
  thac0: 'thac0 thaco basethac0 tohitac0',
  saves: 'saves save sv saveas savesas savingthrows savingthrow',
  notes: 'notes note comments comment remarks',
};

const PARTY: Spellings = {
  ...SHARED,
  name: 'name character charactername char charname pc pcname hero',
  player: 'player playername playedby',
  role: 'role',
  className: 'class classes classname characterclass classlevel classlvl classandlevel',
  group: 'classgroup',
  race: 'race species',
  damage: 'beastsdamage',
  saveBonus: 'savebonus savesbonus savingthrowbonus',
  level: 'level levels lvl lv lev',
  currentHp:
    'currenthp hpcurrent curhp currhp hpcur hpcurr currenthitpoints hitpointscurrent hpnow hpleft current',
  maxHp:
    'maxhp hpmax maximumhp hpmaximum maxhitpoints maximumhitpoints hitpointsmax hitpointsmaximum ' +
    'hitpointmaximum totalhp hptotal fullhp max',
  str: 'str strength',
  strPercentile: 'strpercent strengthpercent percentstr strpercentile exceptionalstr exceptionalstrength',
  dex: 'dex dexterity',
  con: 'con constitution const',
  int: 'int intelligence',
  wis: 'wis wisdom',
  cha: 'cha chr charisma',
  healingSlots: 'healingslots healing healingproficiency healingnwp',
  herbalism: 'herbalism herbalist',
  cures: 'cures dailycures',
  away: 'away',
  hidden: 'hidden',
  retired: 'retired',
  dead: 'dead',
};

const MONSTERS: Spellings = {
  ...SHARED,
  name: 'name monster monsters monstername creature creatures creaturename',
  count: 'count howmany number qty quantity na noapp noappearing numberappearing numappearing noenc',
  hitDice: 'hd hitdice hitdie',
  attacks:
    'attacks attack at att atk atks noofattacks numberofattacks ofattacks noattacks numattacks noofatt noatt ' +
    'attacksround attacksperround',
  damage: 'damage dmg dam d damageattack damageattacks damageperattack dmgattack dmgatt',
  size: 'size sz',
  special:
    'special specials sa sd mr specialattack specialattacks specialdefense specialdefenses specialdefence ' +
    'specialdefences specialabilities specialpowers specialqualities magicresistance magicresist ' +
    'magicres defenses defences',
  morale: 'morale ml',
  xp: 'xp xpv xpvalue exp experience experiencepoints experiencevalue levelxpvalue',
  mindless: 'mindless',
  regenerates: 'regenerates regeneration regen',
};

/** These can mean something else, and so yield to any other spelling of their field. */
const WEAK = new Set(
  'pc hero char monster monsters creature creatures d attack att atk na number hits max current exp experience healing'.split(
    ' ',
  ),
);

function known(kind: RowKind, spellings: Spellings): Map<string, Field> {
  return new Map(
    FIELDS[kind].flatMap((field) => spellings[field]?.split(' ').map((word) => [word, field] as const) ?? []),
  );
}

const HEADERS = {
  party: known('party', PARTY),
  bestiary: known('bestiary', MONSTERS),
  statlines: known('statlines', MONSTERS),
};

/** In the order of `FIVE_SAVES`. */
const SAVE_HEADINGS = [
  /para|poison|death|\bppdm?\b/i,
  /\brods?\b|sta(?:ff|ves)|wand|\brsw\b/i,
  /petr|poly|stone|\bpp\b/i,
  /breath|\bbw\b/i,
  /spell|\bsp\b/i,
];

export function spelling(words: string): string {
  return words
    .toLowerCase()
    .replace('%', 'percent')
    .replace(/[^\p{L}\d]/gu, '');
}

/** What is in brackets counts if it can (`HP (max)`), and is otherwise a remark (`Con (3d6)`). */
export function fieldHeaded(heading: string, kind: RowKind): Field | null {
  if (heading.length > 80) return null;
  return (
    HEADERS[kind].get(spelling(heading)) ??
    HEADERS[kind].get(spelling(heading.replace(/[([].*/s, ''))) ??
    null
  );
}

export function fieldsHeaded(headings: string[], kind: RowKind): Set<Field> {
  return new Set(headings.flatMap((heading) => fieldHeaded(heading, kind) ?? []));
}

/** The same for headings of different tables or entries that stand for one column. */
export function identitiesOf(headings: string[], kind: RowKind): string[] {
  const fields = headings.map((heading) => fieldHeaded(heading, kind));
  const isPlayer = (heading: string): boolean =>
    kind === 'party' && spelling(heading) === 'name' && fields.indexOf('name') !== fields.lastIndexOf('name');
  return headings.map((heading, at) => {
    if (fields[at] === 'special') return `special ${powerSortOf(heading)}`;
    return isPlayer(heading) ? 'player' : (fields[at] ?? `“${spelling(heading)}”`);
  });
}

/** What most of a column's cells are. */
export type Content = 'figures' | 'ticks' | 'words';

/** What each column means. Of two for one figure, the plainer heading counts, or else the first. */
export function meaningsOf(headings: string[], kind: RowKind, contents: Content[]): (Field | null)[] {
  const fields = headings.map((heading) => fieldHeaded(heading, kind));
  const isNumeric = (at: number): boolean => contents[at] === 'figures';

  // "Spells" or "Breath" alone is no saving throw, so all five must be there.
  const saves: number[] = [];
  for (const [save, pattern] of SAVE_HEADINGS.entries()) {
    const open = [...headings.keys()].filter(
      (at) => (fields[at] ?? 'saves') === 'saves' && !saves.includes(at) && isNumeric(at),
    );
    const [own, borrowed] = [pattern, /para/i].map((words) =>
      open.filter((at) => words.test(headings[at]?.replaceAll('_', ' ') ?? '')),
    );
    // The Basic game has "Death" first and "Paralysis" third.
    const first = save === 0 ? own?.find((at) => /poison|death/i.test(headings[at] ?? '')) : undefined;
    saves.push(first ?? own?.[0] ?? (save === 2 ? borrowed?.[0] : undefined) ?? -1);
  }
  const initials = headings.findIndex(
    (_, at) =>
      headings
        .slice(at, at + 5)
        .map(spelling)
        .join() === 'd,w,p,b,s',
  );
  if (initials >= 0) saves.splice(0, 5, ...FIVE_SAVES.map((_, save) => initials + save));
  if (!saves.includes(-1)) for (const [save, at] of saves.entries()) fields[at] = FIVE_SAVES[save] ?? null;

  const weak = headings.map((heading) => WEAK.has(spelling(heading)));
  const plainly = new Set(fields.filter((_, at) => !weak[at]));
  const plain = headings.findIndex((heading) => spelling(heading) === 'name');
  for (const [at, field] of fields.entries()) {
    const isCharacter = kind === 'party' && field === 'name' && contents[at] === 'words';
    if (weak[at] && plainly.has(field) && !(isCharacter && plain >= 0)) fields[at] = null;
  }

  // Beside "Character", plain "Name" is the player's.
  if (kind === 'party' && plain >= 0 && fields.some((field, at) => field === 'name' && at !== plain))
    fields[plain] = fields.includes('player') ? null : 'player';
  if (!fields.includes('name')) {
    const title = headings.findIndex((heading) => spelling(heading) === 'title');
    const first = fields.findIndex((field, at) => !field && !isNumeric(at));
    const beforeFigures = first >= 0 && first < fields.findIndex(Boolean);
    if (title >= 0 || beforeFigures) fields[title >= 0 ? title : first] = 'name';
  }
  return fields.map((field, at) =>
    field && (fields.indexOf(field) === at || (field !== 'name' && JOINED.includes(field))) ? field : null,
  );
}
