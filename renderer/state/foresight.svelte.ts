/* eslint-disable svelte/prefer-svelte-reactivity -- nothing on screen is drawn from these maps */
import type { Job, JobArguments, JobResult } from '@vigil/rules/forecast/jobs';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { Order, Report } from './forecast.worker';

const listeners = new Map<number, (report: Report) => void>();
let worker: Worker | undefined;
let orders = 0;

export function startForecaster(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Report>) => listeners.get(data.id)?.(data);
  return worker;
}

const order = (what: Order): void => startForecaster().postMessage(what);
const answers = new WeakMap<Campaign, Map<string, unknown>>();

export interface Foreseen<T> {
  /** The last answer, which stands until the next has come. */
  readonly current: T | null;
  /** How much of the next is done, or null if none is awaited. */
  readonly share: number | null;
}

/** Keeps the answer to a question up to date. It is worked out on another thread, so that no key waits for it. */
export function useForeseen<J extends Job>(
  job: J,
  question: () => JobArguments<J> | null,
): Foreseen<JobResult<J>> {
  let current = $state.raw<JobResult<J> | null>(null);
  let share = $state<number | null>(null);
  let fault = $state<string | null>(null);

  $effect.pre(() => {
    const [state, ...rest] = question() ?? [];
    share = null;
    if (!state) return;
    const [known, key] = [answers.get(state) ?? new Map<string, unknown>(), job + JSON.stringify(rest)];
    answers.set(state, known);
    if (known.has(key)) return void (current = known.get(key) as JobResult<J>);

    const id = ++orders;
    share = 0;
    listeners.set(id, (report) => {
      share = 'share' in report ? report.share : null;
      if ('fault' in report) fault = report.fault;
      if ('result' in report) known.set(key, (current = report.result as JobResult<J>));
    });
    // The shelves are large, and have no bearing on the days ahead.
    order({
      id,
      job,
      args: [{ ...state, bestiary: {}, prepared: {}, ownConditions: {}, ruleSets: {}, notes: {} }, ...rest],
    });
    return () => {
      listeners.delete(id);
      order({ id, job: null });
    };
  });
  $effect(() => {
    if (fault) throw new Error(fault);
  });

  return {
    get current() {
      return current;
    },
    get share() {
      return share;
    },
  };
}
