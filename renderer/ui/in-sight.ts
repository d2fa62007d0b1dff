/** Scrolls to an element in the next frame, so that finding it forces no layout of its own. */
export function keepInSight(selector: string): void {
  requestAnimationFrame(() =>
    document.querySelector('main')?.querySelector(selector)?.scrollIntoView({ block: 'nearest' }),
  );
}
