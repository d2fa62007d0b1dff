import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';

export function quantile(times: number[], share: number) {
  return times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))];
}

export const median = (times: number[]) => quantile(times, 0.5);

/** Runs in the page. As text, so that no build step adds anything to it. */
const WATCH = `(selector, text, busy) => {
  let started;
  const begin = (event) => (started = event.timeStamp);
  for (const type of ['keydown', 'click', 'paste']) addEventListener(type, begin, true);
  const said = () => [...document.querySelectorAll(selector)].some((node) => new RegExp(text).test(node.textContent));
  window.timed = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (started === undefined || (text && !said()) || (busy && document.querySelector(selector).ariaBusy === 'true')) return;
      watcher.disconnect();
      for (const type of ['keydown', 'click', 'paste']) removeEventListener(type, begin, true);
      // A message posted from a frame's callback arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now() - started);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    const changes = busy ? { attributeFilter: ['aria-busy'] } : { subtree: true, childList: true, characterData: true };
    watcher.observe(text ? document.body : document.querySelector(selector), changes);
  });
}`;

/** From the last key or click of `act` to the frame after `selector` changes, first shows `text`, or stops being `busy`. */
export async function timed(page, act, selector = '[role=log]', text = '', { busy = false } = {}) {
  await page.evaluate(`(${WATCH})(${JSON.stringify(selector)}, ${JSON.stringify(text)}, ${busy})`);
  // A pause of no fixed length, or every action would fall at the same point between two frames.
  await sleep(25 + Math.random() * 17);
  await act();
  return page.evaluate('window.timed');
}

export async function repeated(times: number, once: (i: number) => Promise<number>) {
  const results = [];
  for (let i = 0; i < times; i++) results.push(await once(i));
  return results;
}

/** From starting the process to the first paint with content. Nothing is attached until well after that. */
export async function launchTime(args: string[]) {
  const started = Date.now();
  const child = spawn(process.env.VIGIL_ELECTRON, [...args, '--remote-debugging-port=0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let address;
  for await (const line of createInterface(child.stderr)) if ((address = /ws:\S+/.exec(line)?.[0])) break;
  await sleep(1800);
  const browser = await chromium.connectOverCDP(address);
  const [page] = browser.contexts()[0].pages();
  await page.getByRole('log').waitFor();
  const painted = await page.evaluate(
    `performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime`,
  );
  child.kill('SIGKILL');
  await once(child, 'exit');
  return painted - started;
}

/** In MB, over all of the app's processes. */
export function memoryOf(app) {
  return app.electron.evaluate(({ app: electron }) =>
    electron.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
  );
}
