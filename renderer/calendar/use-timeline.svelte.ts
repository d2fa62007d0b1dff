import { isMilestone } from '@vigil/rules/forecast/milestones';
import type { Forecast } from '@vigil/rules/forecast/recovery';
import type { PastDay } from '@vigil/rules/history/past-days';
import { ask } from '../state/bridge';
import { useGame } from '../state/game.svelte';
import { Timeline } from '../widgets/timeline';

/** The past is read in stretches this long, so that scrolling seldom asks for more. */
const STRETCH = 64;

const byDay = (days: PastDay[]): Map<number, PastDay> => new Map(days.map((past) => [past.day, past]));

/** A timeline that keeps up with the campaign, and reads the past only for the days on show. */
export function useTimeline(
  foreseen: () => Forecast,
  shown: () => [first: number, last: number],
): { readonly current: Timeline } {
  const game = useGame();
  let past = $state.raw(byDay([]));
  const today = $derived(game.state.day);
  const fighting = $derived(game.state.fight !== null);
  const lastMarked = $derived(game.log.findLast(({ events }) => events.some(isMilestone))?.n);
  const from = $derived(Math.floor(shown()[0] / STRETCH - 0.5) * STRETCH);
  const to = $derived(Math.min(today, Math.ceil(shown()[1] / STRETCH + 0.5) * STRETCH));

  $effect(() => {
    let wanted = true;
    void [game.past, fighting, today, lastMarked];
    if (from <= to) void ask('pastDays', { from, to }).then((days) => wanted && days && (past = byDay(days)));
    return () => (wanted = false);
  });

  const timeline = $derived(new Timeline(game.state, foreseen(), past));
  return {
    get current() {
      return timeline;
    },
  };
}
