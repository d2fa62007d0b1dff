/** Each field's spellings, in lower case with only letters and digits. */
export type Headers<Field extends string> = ReadonlyMap<string, Field>;

function headers<Field extends string>(spellings: Record<Field, string>): Headers<Field> {
  const fields = Object.keys(spellings) as Field[];
  return new Map(fields.flatMap((field) => spellings[field].split(' ').map((word) => [word, field])));
}

const SHARED = {
  hp: 'hp hps hits hitpoints hitpts',
  ac: 'ac armorclass armourclass',
  notes: 'notes note comments comment remarks',
};

export const PARTY_HEADERS = headers({
  ...SHARED,
  name: 'name character charactername char charname pc pcname hero',
  player: 'player playername playedby',
  role: 'role',
  className: 'class classes classname characterclass classlevel classlvl classandlevel',
  group: 'classgroup',
  race: 'race species',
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
});

export const BESTIARY_HEADERS = headers({
  ...SHARED,
  name: 'name monster monstername creature creaturename',
  hitDice: 'hd hitdice hitdie',
  thac0: 'thac0 thaco',
  attacks: 'attacks attack at att atk noofattacks numberofattacks ofattacks noattacks attacksround',
  damage: 'damage dmg dam d damageattack damageperattack',
  size: 'size sz',
  mindless: 'mindless',
  regenerates: 'regenerates regeneration regen',
});

export type FieldOf<Known> = Known extends Headers<infer Field> ? Field : never;

/** What is in brackets counts if it can (`HP (max)`), and is otherwise a remark (`Con (3d6)`). */
export function fieldHeaded<Field extends string>(header: string, known: Headers<Field>): Field | undefined {
  if (header.length > 80) return undefined;
  const words = header.toLowerCase().replace('%', 'percent');
  const find = (spelling: string): Field | undefined => known.get(spelling.replace(/[^\p{L}\d]/gu, ''));
  return find(words) ?? find(words.replace(/[([].*/s, ''));
}
