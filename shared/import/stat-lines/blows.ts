// Damage that is given blow by blow, with no label of its own:
//
//   blows   = routine { "or" routine }
//   routine = blow { ( "," | "and" | "/" | "+" ) blow }
//   blow    = [ times ] [ plus ] name [ plus ] [ "x" times ] ( "(" effect ")" | dice [ "+" words ] [ aside ] )

import { quoted } from '../fields/wording';

const DICE = '\\d*d\\d+(?: ?[-+] ?\\d+)?|\\d+-\\d+(?:\\+\\d+)?';
const CARRIED = '(?: ?(?:\\+|plus) ?[a-z][a-z ]{1,30})?';
const NAME = "(?:\\+\\d )?[a-z][a-z' -]{1,24}?(?: \\+\\d)?";
const BLOW = new RegExp(
  `^(?:(1?\\d)( ?× ?| ?x | ))?${NAME}(?: ?[x×](\\d))?(?: for)?` +
    `(?: ?\\(([^()]{1,80})\\)(${CARRIED})| ((?:${DICE})${CARRIED})(?: \\([^()]{1,80}\\))?)$`,
  'i',
);
/** `claw/claw/bite 1d3/1d3/1d6` names all its blows first. */
const NAMES_FIRST = new RegExp(
  `^[a-z]{2,20}(?:/[a-z]{2,20}){1,9} \\(?((?:${DICE})(?:/(?:${DICE})){1,9}${CARRIED})(?:\\)| \\([^()]{1,80}\\))?$`,
  'i',
);
const HAS_DICE = new RegExp(DICE);
const OPENS_WITH_DICE = new RegExp(`^(?:${DICE})`);
const BETWEEN_DICE = new RegExp(`/(?=${DICE})`);
const OUTSIDE_BRACKETS = '(?![^()]{0,80}\\))';
const OR = new RegExp(`,? or ${OUTSIDE_BRACKETS}`);
const AND = new RegExp(
  `(?:,? and |[,;] | & | ?/ ?| \\+ (?=\\d+ [x×a-z])|(?<=\\))\\+(?=(?:\\d×)?[a-z]{2,20}\\())${OUTSIDE_BRACKETS}`,
);

export const WEAPON = new RegExp(
  '(?:bite|claw|talon|beak|peck|horn|antler|tusk|gore|butt|hoo[fv]e?|kick|trample|stomp|tail|sting|stinger|tentacle|' +
    'fist|punch|slam|smash|bash|blow|strike|touch|hug|crush|squeeze|constriction|pincer|mandible|jaw|fang|maw|paw|' +
    'pseudopod|tendril|tongue|wing|spine|spike|quill|branch|rake|slash|spit|breath|rock|boulder|weapon|wpn|sword|blade|' +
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
    else if (read || (isShaped && WEAPON.test(remark)))
      doubts.add(`${quoted(remark)} is kept as a note, and not read as damage.`);
  }
  return damage;
}

function damageOf(blows: string): string | null {
  const routines: string[] = [];
  for (const choice of blows.replace(/[[\]]/g, '').split(OR)) {
    const listed = NAMES_FIRST.exec(choice)?.[1];
    const effects = listed ? [[listed]] : choice.split(AND).map(effectsOf);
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
  const [, before, sign = '', after, bracketed, carried = '', bare] = BLOW.exec(blow) ?? [];
  const effect = bare ?? (bracketed && bracketed + carried);
  if (effect && (sign.trim() || OPENS_WITH_DICE.test(effect) || /^by weapon/i.test(effect))) {
    const times = Number(before ?? after ?? 1);
    // “2 hooves (1d4/1d4)” already gives each blow.
    if (effect.split(BETWEEN_DICE).length === times && times > 1) return [effect];
    return Array<string>(times).fill(effect.replace(/^(\d+) ?hp\b/, '$1').replace(/(?<=\d) each\b/, ''));
  }
  return HAS_DICE.test(blow) ? null : [];
}
