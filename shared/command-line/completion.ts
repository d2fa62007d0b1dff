import { figure } from '../base/phrases';
import { unlessRefused } from '../base/refusal';
import { healersFor } from '../forecast/binders';
import { healersOf } from '../forecast/planned';
import { SAVES } from '../model/abilities';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { DAMAGE_KINDS } from '../model/damage-kinds';
import { creatureOf } from '../model/roster';
import { SPELL_NAMES } from '../rules/character/spellcasting';
import { bandsByMember } from '../rules/combat/bands';
import { rulesFor } from '../rules/near-death/status';
import { rulesOf } from '../rules/rule-sets/built-in';
import { CLOCK_VERBS } from './clock-verbs';
import { DICE_VERBS } from './dice-verbs';
import { GEAR_FORMS } from './fight-verbs';
import { MONSTERS } from './monster-line';
import { nameable, resembling, targetsOf } from './names';
import { cuts, LONGEST_LINE, tidied, VERBS, yieldingVerbs } from './read-line';
import { TOWN_VERBS } from './town-verbs';
import { POINTS, type Context, type Verb } from './verb';

export interface Completion {
  label: string;
  hint: string;
  /** The whole line, completed. */
  line: string;
}

const MOST = 8;
const FORMS_ALONE = [...CLOCK_VERBS, ...TOWN_VERBS, ...DICE_VERBS].flatMap(({ forms, alone, unaimed }) =>
  alone || unaimed ? forms.map(([form]) => form) : [],
);

export function verbForms(state: Pick<Campaign, 'ownConditions'>): Verb['forms'] {
  return [...VERBS, ...yieldingVerbs(state)].flatMap(({ forms }) => forms);
}

/** What is left to type once a form's example values are taken off. */
export function stemOf(form: string): string {
  if (GEAR_FORMS.some(([gear]) => gear === form)) return form;
  const [stem] =
    /^(attack|save|share|xp|use|cast|effect|end|do|under|venom|timer|deadline|busy|clw by) |^\D+(?=\d)/.exec(
      form,
    ) ?? [form];
  return stem;
}

function names(before: string, typed: string, creatures: Creature[], after = ''): Completion[] {
  const fits = typed ? resembling(typed, creatures, ({ name }) => name).map(({ item }) => item) : creatures;
  return fits.map(({ name, hp, maxHp, death }) => ({
    label: name,
    hint: death ? 'dead' : `${figure(hp)}/${maxHp}`,
    line: before + name + after,
  }));
}

function verbCompletions(before: string, typed: string, who: string[], state: Campaign): Completion[] {
  const patient = who[0] ? creatureOf(state, who[0]) : null;
  const binding = /^bind(?: (?:by ?)?(.*))?$/i.exec(typed);
  if (binding && patient && rulesFor(patient, rulesOf(state)).binding?.check) {
    const waived = { label: 'waived', hint: 'No healer and no check', line: `${before}bind waived` };
    return [...names(`${before}bind by `, binding[1] ?? '', healersFor(state, patient)), waived];
  }
  const [, cure, healer = ''] = /^((?:c[lmsc]w|heal|hands)(?: ?x\d+)? by ?)(.*)$/i.exec(typed) ?? [];
  if (cure) return names(`${before}${cure.trim()} `, healer, healersOf(state));
  const [, aid, name = ''] = /^(will (?:hands \d+|\w+) )(.*)$/i.exec(typed) ?? [];
  if (aid)
    return names(
      before + aid,
      name,
      nameable(state).toSorted((a, b) => a.hp - b.hp),
    );
  const [, attack, target = ''] = /^(attacks? (?:.*, ?)?)(.*)$/i.exec(typed) ?? [];
  if (attack) {
    const bands = bandsByMember(state.fight);
    const side = bands.get(who[0] ?? '')?.side;
    return names(
      before + attack,
      target,
      nameable(state).filter(({ id, death }) => !death && (target || !side || bands.get(id)?.side !== side)),
    );
  }
  const among = (lead: string, start: string, words: readonly string[]): Completion[] =>
    (start ? resembling(start, words, (word) => word).map(({ item }) => item) : words).map((label) => ({
      label,
      hint: '',
      line: before + lead + label,
    }));
  const [, cast, spell = ''] = /^(cast )(.*)$/i.exec(typed) ?? [];
  if (cast) return among(cast, spell, SPELL_NAMES);
  const [, versus, save = ''] = /^(saves? (?:vs )?|.* vs )([a-z]*)$/i.exec(typed) ?? [];
  if (versus) return among(versus, save, SAVES);
  const [, amount, kind = ''] = new RegExp(`^(${POINTS}(?:/2)? )([a-z]*)$`, 'i').exec(typed) ?? [];
  if (amount) return among(amount, kind, DAMAGE_KINDS);

  const [, use = '', word = ''] = /^(use )?(.*)$/i.exec(typed) ?? [];
  const forms = use ? GEAR_FORMS : [...verbForms(state), ...(before ? GEAR_FORMS : [])];
  const fits = word ? resembling(word, forms, ([form]) => stemOf(form)).map(({ item }) => item) : forms;
  return fits.map(([form, hint]) => ({
    label: form,
    hint,
    line: before + stemOf(form) + (form.startsWith('will') ? ' ' : ''),
  }));
}

function complete(line: string, { state, selection }: Context): Completion[] {
  const monsters = MONSTERS.exec(line);
  if (monsters) {
    const bestiary = Object.values(state.bestiary);
    const fits = monsters[2]
      ? resembling(monsters[2], bestiary, ({ name }) => name).map(({ item }) => item)
      : bestiary;
    return fits
      .slice(0, MOST)
      .map(({ name, hitDice }) => ({ label: name, hint: `HD ${hitDice}`, line: `${monsters[1]}x ${name}` }));
  }
  const [, earlier = '', last = ''] = /^(.*, ?)?(.*)$/.exec(line) ?? [];
  const found = /^[\d+-]/.test(line) || line.endsWith(' ') ? [] : names(earlier, last, nameable(state), ' ');
  for (const [targets, verbText] of cuts(line).reverse()) {
    const who = targets ? unlessRefused(() => targetsOf(targets, state).who) : selection;
    if (!targets && !who?.length)
      found.push(
        ...verbCompletions('', verbText, [], state).filter(({ label }) => FORMS_ALONE.includes(label)),
      );
    if (who?.length && !/^[\d+-]+$/.test(verbText))
      found.push(...verbCompletions(targets && `${targets} `, verbText, who, state));
  }
  return found.length > 0 || !line.endsWith(' ') ? found : names(earlier, last, nameable(state), ' ');
}

export function completionsOf(typed: string, context: Context): Completion[] {
  const line = tidied(typed);
  if (!line || line.length > LONGEST_LINE) return [];
  const distinct = new Map(complete(line, context).map((completion) => [completion.line, completion]));
  return [...distinct.values()].filter((one) => one.line.toLowerCase() !== line.toLowerCase()).slice(0, MOST);
}
