import { signed } from '../base/phrases';
import type { Command } from '../commands/commands';
import { formatExpression } from '../dice/expression';
import type { Campaign } from '../model/campaign-schema';
import { REMEDIES } from '../model/conditions';
import { CURES, RAISING_SPELLS } from '../model/cures';
import { formatSpan, MINUTES_IN, spanOf, timeOfDay, type Span } from '../model/time';
import { jointNames } from '../rules/combat/bands';
import { LIGHTS } from '../rules/conditions/catalogue';
import { wordsFor } from './condition-verbs';

/** More monsters than this are given by their numbers, or the line would be too long. */
const SPELT_OUT = 6;

function evenly(minutes: number): Span {
  const unit = (['day', 'hour', 'turn'] as const).find((one) => minutes % MINUTES_IN[one] === 0) ?? 'round';
  return spanOf(minutes / MINUTES_IN[unit], unit);
}

/** A command as a line, so that correcting it is a small edit. One with no short form leaves just its targets. */
export function retyped(command: Command | null, state: Campaign): string {
  const nameOf = (id: string): string => state.creatures[id]?.name ?? '';
  if (command?.type === 'bind') {
    const healer = command.bindings[0]?.by;
    return `${command.bindings.map(({ who }) => nameOf(who)).join(', ')} bind ${healer ? `by ${nameOf(healer)}` : 'waived'}`;
  }
  if (command?.type === 'setTimer')
    return `${command.light && command.name.toLowerCase() in LIGHTS ? '' : 'timer '}${command.name} ${formatSpan(command.lasts)}`;
  if (command?.type === 'passTime' && command.to !== undefined)
    return `until ${timeOfDay(command.to)}${command.watchful ? '' : ' nonstop'}`;
  if (command?.type === 'passTime')
    return `time ${formatSpan(evenly(command.minutes ?? 1))}${command.watchful ? '' : ' nonstop'}`;
  if (command?.type === 'roll')
    return `roll ${formatExpression(command.dice)}${command.times > 1 ? ` x${command.times}` : ''} ${command.about}`.trim();
  if (command?.type === 'adjustSpoils' && command.extra !== undefined)
    return `xp ${signed(command.extra - (state.spoils?.extra ?? 0))}`;
  if (command?.type === 'adjustSpoils' && command.shares)
    return `${command.shares.who.map(nameOf).join(', ')} share ${['none', 'half', 'full'][command.shares.share * 2]}`;
  if (!command || !('who' in command)) return '';
  const halved = command.type === 'damage' ? command.halved : [];
  const listed = (ids: string[]): string =>
    ids.length > SPELT_OUT && halved.length === 0
      ? jointNames(ids.flatMap((id) => state.creatures[id] ?? [])).join(', ')
      : ids.map((id) => `${nameOf(id)}${halved.includes(id) ? '/2' : ''}`).join(', ');
  const names = listed([command.who].flat());
  const plus = (modifier: number): string => (modifier ? ` ${signed(modifier)}` : '');
  switch (command.type) {
    case 'attack':
      return `${names} attack ${listed(command.targets)}${plus(command.modifier)}${command.ac === undefined ? '' : ` ac ${command.ac}`}${command.damage ? ` for ${command.damage}` : ''}`;
    case 'save':
      return `${names} save ${command.against}${plus(command.modifier)}`;
    case 'morale':
      return `${names} morale${command.rating ? ` ${command.rating}` : ''}${plus(command.modifier)}${command.waived ? ' waived' : ''}`;
    case 'setLeader':
      return `${names} leader`;
    case 'surpriseSome':
      return `${names} ${command.surprised ? 'surprised' : 'alert'}`;
    case 'quit':
      return `${names} ${command.fate === 'fled' ? 'flee' : 'surrender'}`;
    case 'damage': {
      const { amount, kind, save } = command;
      const versus = save ? ` vs ${save.against}${plus(save.modifier)}${save.negates ? ' none' : ''}` : '';
      return `${names} ${formatExpression(amount)}${kind === 'cut' ? '' : ` ${kind}`}${versus}`;
    }
    case 'cure': {
      const { remedy } = command;
      if (remedy.cure === 'other') return `${names} +${formatExpression(remedy.points)}`;
      const by = command.by && (nameOf(command.by) || state.physicians[command.by]?.name);
      return `${names} ${CURES[remedy.cure].word}${remedy.cure === 'hands' && !by ? ` ${remedy.level}` : ''}${command.times ? ` x${command.times}` : ''}${by ? ` by ${by}` : ''}`;
    }
    case 'raise':
      return `${names} ${RAISING_SPELLS[command.spell].word} ${command.casterLevel}${command.despiteRace ? ' anyway' : ''}`;
    case 'grantTempHp':
      return `${names} temp ${command.points}`;
    case 'remedy': {
      const by = command.by && (nameOf(command.by) || state.physicians[command.by]?.name);
      return `${names} ${REMEDIES[command.spell].name.toLowerCase()} ${command.casterLevel}${by ? ` by ${by}` : ''}`;
    }
    case 'drain':
      return `${names} drain ${command.levels}`;
    case 'afflict':
      return `${names} ${wordsFor(command, state)}`;
    case 'slay':
      return `${names} slay${command.cause ? ` by ${command.cause}` : ''}`;
    case 'spirits':
      return `${names} ${command.type}`;
    default:
      return `${names} `;
  }
}
