import { JOBS, type Job } from '@vigil/rules/forecast/jobs';

export type Order = { id: number; job: Job; args: unknown[] } | { id: number; job: null };
export type Report = { id: number } & ({ share: number } | { result: unknown } | { fault: string });

/** It works for so long, and then looks whether the job is still wanted. */
const SLICE_MS = 8;
const running = new Map<number, Generator<number, unknown>>();
const { port1, port2 } = new MessageChannel();
const report = (news: Report): void => postMessage(news);

// The oldest job first, so that what is asked for second does not slow it.
port1.onmessage = () => {
  const [[id, work] = []] = running;
  if (id === undefined || !work) return;
  try {
    const until = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (step.done) running.delete(id);
    else port2.postMessage(null);
    report(step.done ? { id, result: step.value } : { id, share: step.value });
  } catch (error) {
    running.delete(id);
    report({ id, fault: String((error as Error).stack ?? error) });
  }
};

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (!order.job) return void running.delete(order.id);
  running.set(
    order.id,
    (JOBS[order.job] as (...args: unknown[]) => Generator<number, unknown>)(...order.args),
  );
  port2.postMessage(null);
};
