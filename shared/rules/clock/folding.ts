import type { Id } from '../../base/fields';
import type { CreatureEvent, GameEvent } from '../../model/events';

type Tick = CreatureEvent<'damaged' | 'regenerated' | 'scoreLost'>;

function tickOf(event: GameEvent): Tick | null {
  if (event.type === 'scoreLost') return event.forGood ? null : event;
  return event.type === 'regenerated' || (event.type === 'damaged' && event.effect && !event.rolled)
    ? event
    : null;
}

/**
 * A log in which what a condition does minute after minute is one line, until something else befalls him or the day
 * ends. The line runs from his hit points before the first to those after the last.
 */
export function folding(log: (event: GameEvent) => void): (event: GameEvent) => void {
  const runs = new Map<Id, Map<string, Tick>>();
  return (event) => {
    const tick = tickOf(event);
    if (!tick) {
      if ('who' in event) runs.delete(event.who);
      else if (event.type === 'dayEnded') runs.clear();
      return log(event);
    }
    const own = runs.get(tick.who) ?? new Map<string, Tick>();
    const key = `${tick.type} ${tick.effect}`;
    const run = own.get(key);
    if (!run) {
      runs.set(tick.who, own.set(key, tick));
      return log(tick);
    }
    run.times = (run.times ?? 1) + 1;
    if ('hp' in run && 'hp' in tick) run.hp = tick.hp;
    if (run.type === 'scoreLost' && tick.type === 'scoreLost')
      [run.points, run.score] = [run.points + tick.points, tick.score];
    if (run.type === 'damaged' && tick.type === 'damaged')
      [run.amount, run.absorbed] = [run.amount + tick.amount, run.absorbed + tick.absorbed];
  };
}
