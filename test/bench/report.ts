import { median, quantile } from './stopwatch';

const figure = (n: number) => (n < 100 ? n.toFixed(1) : Math.round(n).toLocaleString('en'));

export function heading(title: string) {
  console.log(`\n### ${title}\n\n| What | Measured | Against | Target | Met |\n|---|---|---|---|---|`);
}

export function line(what: string, measured: string, against = '', target = '', met: boolean | null = null) {
  console.log(
    `| ${what} | ${measured} | ${against} | ${target} | ${met === null ? '' : met ? 'yes' : 'NO'} |`,
  );
}

export function ratio(what: string, value: number, base: number, most: number, unit = 'ms') {
  line(what, `${figure(value)} ${unit}`, `${(value / base).toFixed(2)}×`, `${most}×`, value / base <= most);
}

export function under(what: string, value: number, most?: number, unit = 'ms') {
  line(what, `${figure(value)} ${unit}`, '', most ? `${most} ${unit}` : '', most ? value <= most : null);
}

/** The median within 1.5 times the floor's, and the 95th percentile within 3 times that same median. */
export function quick(what: string, times: number[], floor: number) {
  const [middle, high] = [median(times), quantile(times, 0.95)];
  line(
    what,
    `${figure(middle)} ms, p95 ${figure(high)}`,
    `${(middle / floor).toFixed(2)}×, ${(high / floor).toFixed(2)}×`,
    '1.5×, 3×',
    middle <= 1.5 * floor && high <= 3 * floor,
  );
}
