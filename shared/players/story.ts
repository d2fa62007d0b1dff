import { folded } from '../base/phrases';
import type { Entry } from '../history/entry';
import type { Campaign } from '../model/campaign-schema';
import type { ConditionKind } from '../model/conditions';
import type { Binder, GameEvent } from '../model/events';
import type { Spoils } from '../model/spoils-schema';
import { totalOf } from '../rules/combat/spoils';
import { fatesWords, sharesWords, xpWords } from '../text/spoils-words';
import { nameShown } from '../text/condition-words';
import { change } from '../text/line';
import { lineOf } from '../text/words';
import { isDepthSecret } from './secrets';

/** The story, without the bookkeeping. */
// prettier-ignore
const TOLD = new Set<GameEvent['type']>([
  'fightBegan', 'fightEnded', 'monstersJoined', 'surprised', 'fell', 'died', 'conLost', 'bound', 'tended', 'drankSpirits',
  'cured', 'woke', 'weakened', 'weaknessEnded', 'tableRolled', 'injured', 'rallied', 'weeklyBonus', 'fullyHealed', 'leftBed',
  'raisingChecked', 'raised', 'enrolled', 'soulRecorded', 'physicianPaid', 'tookHold', 'remedied', 'levelDrained', 'levelRestored',
  'quit', 'xpShared', 'billPaid', 'pursuitEnded', 'conditionBegan', 'effectEnded', 'scoreLost',
]);

/** Poison and disease are told once they show, and never how long they will run. Undefined for any other event. */
function ailmentTold(event: GameEvent): string | null | undefined {
  const ails = (kind?: ConditionKind): boolean => kind === 'poison' || kind === 'disease';
  if (event.type === 'scoreLost') return event.forGood ? undefined : null;
  if (event.type === 'conditionBegan')
    return ails(event.terms.kind) && !event.terms.onset
      ? `${nameShown(event.terms)} takes hold of ${event.name}`
      : null;
  if (event.type !== 'tookHold' && event.type !== 'effectEnded') return undefined;
  if (!ails(event.kind) || (event.type === 'effectEnded' && event.unshown)) return null;
  return `${nameShown({ name: event.effect })} ${event.type === 'tookHold' ? 'takes hold of' : 'ends for'} ${event.name}`;
}

/** What the players may be told of some entries. Like the scene, it is built up from what they may know. */
export class Story {
  /** Those whom the players had still not seen when the entries end, with their names. */
  private readonly unseen = new Map<string, string>();
  private readonly monsters = new Set<string>();
  /** What befell monsters while they were hidden, under numbers that would tell how many there are. */
  private readonly unwitnessed = new Set<GameEvent>();
  /** The same, of the aid that they gave. */
  private readonly unsigned = new Set<GameEvent>();
  private readonly diedUnseen = new Set<string>();
  /** A fight's XP is told once, as the GM last left it. */
  private readonly awards = new Map<GameEvent, Spoils>();
  private lastAward: GameEvent | null = null;

  constructor(
    private readonly state: Campaign,
    entries: Pick<Entry, 'command' | 'events'>[],
  ) {
    for (const { command, events } of entries) {
      if (command?.type === 'addCharacters')
        for (const { id, sheet } of command.characters) this.note(id, sheet.name, sheet.hidden);
      for (const event of events) this.follow(event);
    }
    for (const { id, name, hidden, role } of Object.values(state.creatures)) {
      if (hidden) this.note(id, name, true);
      if (role === 'monster') this.monsters.add(id);
    }
  }

  private note(who: string, name: string, hidden: unknown): void {
    if (hidden) this.unseen.set(who, name);
    else this.unseen.delete(who);
  }

  private follow(event: GameEvent): void {
    const lurks = (who = ''): boolean => this.monsters.has(who) && this.unseen.has(who);
    if ('who' in event && lurks(event.who)) this.unwitnessed.add(event);
    if ('healer' in event && lurks(event.healer)) this.unsigned.add(event);
    if (event.type === 'died' && lurks(event.who)) this.diedUnseen.add(event.who);
    if (event.type === 'xpShared') {
      if (!event.adjusted || !this.lastAward) this.lastAward = event;
      this.awards.set(this.lastAward, event.spoils);
    }
    if (event.type === 'hid') this.note(event.who, event.name, event.hidden);
    if (event.type === 'overruled')
      for (const { field, to } of event.changed) if (field === 'hidden') this.note(event.who, event.name, to);
    if (event.type !== 'monstersJoined') return;
    for (const id of event.ids) {
      this.monsters.add(id);
      this.note(id, event.name, event.hidden);
    }
  }

  /** One of the party as the players know it. */
  isKnown(who: string): boolean {
    return !this.unseen.has(who) && !this.monsters.has(who);
  }

  private namesTheUnseen(text: string | null): boolean {
    return text !== null && [...this.unseen.values()].some((name) => folded(text).includes(folded(name)));
  }

  /** Format 1 gave only a binder's name, so there any hidden one of his kind counts. */
  private mayBeUnseen({ by, healer }: Binder): boolean {
    if (healer) return this.unseen.has(healer);
    const kind = by?.replace(/ \d+$/, '');
    return [...this.unseen.values()].some((unseen) => unseen === by || unseen === kind);
  }

  private asSeen(event: GameEvent): GameEvent | null {
    // A healer's cures are routine, unless they are for one who is down.
    const told = event.type === 'treated' ? event.from <= 0 : TOLD.has(event.type);
    if (!told || this.unwitnessed.has(event) || (event.type === 'quit' && event.unseen)) return null;
    if ('who' in event && this.unseen.has(event.who)) return null;
    if ('by' in event && (this.unsigned.has(event) || this.mayBeUnseen(event))) return { ...event, by: null };
    if (event.type === 'treated')
      return {
        ...event,
        cures: event.cures.map((one) => (!this.isKnown(one.healer ?? '') ? { ...one, by: null } : one)),
      };
    if (event.type === 'died') return { ...event, cause: nameShown({ name: event.cause }) };
    if (event.type === 'physicianPaid' && [...this.unseen.values()].includes(event.name)) return null;
    // A prepared fight is often called after what lies in wait.
    if (event.type === 'fightBegan' && this.namesTheUnseen(event.name)) return { ...event, name: '' };
    if (event.type !== 'monstersJoined') return event;
    const met = (id = ''): boolean => !this.unseen.has(id) && !this.diedUnseen.has(id);
    const hp = event.hp.filter((_, i) => met(event.ids[i]));
    return hp.length > 0 ? { ...event, hp } : null;
  }

  private awardTold(event: GameEvent): string | null {
    const spoils = this.awards.get(event);
    if (!spoils) return null;
    const fates = fatesWords({ ...spoils, foes: spoils.foes.filter(({ unseen }) => !unseen) }, false);
    const shares = sharesWords(spoils, (who) => this.isKnown(who));
    const total = totalOf(spoils) > 0 ? [`${xpWords(totalOf(spoils))}${shares && `: ${shares}`}`] : [];
    return [...fates, ...total].join('. ') || null;
  }

  /** Null for what they are not told. They never get a monster's hit points, nor the depth of the fallen unless the GM shows it. */
  tell(event: GameEvent): string | null {
    const seen = this.asSeen(event);
    if (!seen) return null;
    if (seen.type === 'xpShared') return this.awardTold(seen);
    const ailing = ailmentTold(seen);
    if (ailing !== undefined) return ailing;
    const { text } = lineOf(seen, this.state.dateSystem);
    const secret =
      'who' in seen &&
      'from' in seen &&
      (this.monsters.has(seen.who) || isDepthSecret(this.state, { hp: seen.from }));
    return secret ? text.replace(`: ${change(seen)}`, '') : text;
  }
}
