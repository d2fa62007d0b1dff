// Damage that is given blow by blow, with no label of its own:
//
//   blows   = routine { "or" routine }
//   routine = blow { ( "," | "and" | "/" ) blow }
//   blow    = [ times ] name ( "(" effect ")" | dice [ "+" words ] )

import { quoted } from '../fields/wording';

const DICE = '\\d*d\\d+(?: ?[-+] ?\\d+)?|\\d+-\\d+(?:\\+\\d+)?';
const CARRIED = '(?: ?(?:\\+|plus) ?[a-z][a-z ]{1,30})?';
const BLOW = new RegExp(
  `^(?:(1?\\d) ?([x×])? )?([a-z][a-z' -]{1,24}?)(?: \\+\\d)?(?: for)?(?: ?\\(([^()]{1,80})\\)(${CARRIED})| ((?:${DICE})${CARRIED}))$`,
  'i',
);
const HAS_DICE = new RegExp(DICE);
const OPENS_WITH_DICE = new RegExp(`^(?:${DICE})`);
const OUTSIDE_BRACKETS = '(?![^()]{0,80}\\))';
const OR = new RegExp(`,? or ${OUTSIDE_BRACKETS}`);
const AND = new RegExp(`(?:,? and |[,;] | & | ?/ ?| \\+ (?=\\d+ [x×a-z]))${OUTSIDE_BRACKETS}`);

const WEAPON = new RegExp(
  '(?:bite|claw|talon|beak|peck|horn|antler|tusk|gore|butt|hoo[fv]e?|kick|trample|stomp|tail|sting|stinger|tentacle|' +
    'fist|punch|slam|smash|bash|blow|strike|touch|hug|crush|squeeze|constriction|pincer|mandible|jaw|fang|maw|paw|' +
    'pseudopod|tendril|tongue|wing|spine|spike|quill|branch|rake|slash|spit|breath|rock|boulder|weapon|sword|blade|' +
    'scimitar|sab(?:re|er)|rapier|cutlass|dagger|knife|axe|hatchet|cleaver|club|cudgel|mace|maul|hammer|flail|' +
    'star|pick|staff|spear|javelin|lance|pike|trident|halberd|glaive|polearm|scythe|sickle|whip|bow|arrow|bolt|' +
    'sling|dart|attack|hit|melee)(?:e?s)?\\b',
  'i',
);
const POSSESSION =
  /\b(?:carr|ha(?:s|ve)\b|with\b|each\b|regen|heal|surpris|summon|appear|level|(?:in|on|of)\b)/i;

export function damageInAttacks(attacks: string, doubts: Set<string>): string | null {
  const damage = damageOf(attacks);
  if (!damage && /\dd\d|\(\d+-\d/.test(attacks))
    doubts.add(`No damage could be read from ${quoted(attacks)}.`);
  return damage;
}

/** A bare `bite 1d6`. Only its word tells it from `purse 2-12`. */
export function damageInRemarks(remarks: string[], doubts: Set<string>): string | null {
  let damage: string | null = null;
  for (const remark of remarks) {
    const isShaped = /^[a-z\d]/.test(remark) && HAS_DICE.test(remark) && !POSSESSION.test(remark);
    const read = isShaped ? damageOf(remark) : null;
    if (read && !damage && WEAPON.test(remark)) damage = read;
    else if (read) doubts.add(`${quoted(remark)} is kept as a note, and not read as damage.`);
  }
  return damage;
}

function damageOf(blows: string): string | null {
  const routines: string[] = [];
  for (const choice of blows.replace(/[[\]]/g, '').split(OR)) {
    const effects = choice.split(AND).map(effectsOf);
    // “Or breath” and “1 × gaze” do no damage, and stay among the attacks.
    if (effects.includes(null)) return null;
    const routine = effects.flatMap((effect) => effect ?? []);
    // Unbracketed, one blow's “or by weapon” would start another routine.
    const bracketed = (effect: string): string => effect.replace(/,? (or .*)/, ' ($1)');
    if (routine.length > 0) routines.push((routine.length > 1 ? routine.map(bracketed) : routine).join('/'));
  }
  return routines.join(' or ') || null;
}

/** One for each time that it strikes. Null if it has dice that cannot be read. */
function effectsOf(blow: string): string[] | null {
  const [, times = '1', cross, , bracketed, carried = '', bare] = BLOW.exec(blow) ?? [];
  const effect = bare ?? (bracketed && bracketed + carried);
  if (effect && (cross || OPENS_WITH_DICE.test(effect) || /^by weapon/i.test(effect)))
    return Array<string>(Number(times)).fill(effect.replace(/^(\d+) ?hp\b/, '$1'));
  return HAS_DICE.test(blow) ? null : [];
}
