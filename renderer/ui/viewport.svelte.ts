interface Sight {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Items from `first` up to, but not including, `end`. */
export interface Span {
  first: number;
  end: number;
}

/** Which of `count` items of one size to draw, for a sight that starts at `offset` and is `length` long, all in px. */
export function spanInSight(
  offset: number,
  length: number,
  { size, count, spare }: { size: number; count: number; spare: number },
): Span {
  const fit = Math.ceil(length / size);
  const nearest = Math.min(Math.floor(offset / size), count - fit);
  return { first: Math.max(0, nearest - spare), end: Math.min(count, Math.max(0, nearest) + fit + spare) };
}

/** What a scrolling element has in sight, so that a long table draws only that. */
export class Viewport {
  sight: Sight;
  private element: HTMLElement | undefined;

  /** The size is a guess for the first frame, which is drawn before anything can be measured. */
  constructor(size: Pick<Sight, 'width' | 'height'>) {
    this.sight = $state.raw({ left: 0, top: 0, ...size });
  }

  readonly attach = (element: HTMLElement): (() => void) => {
    const measure = (): void => {
      const { scrollLeft: left, scrollTop: top, clientWidth: width, clientHeight: height } = element;
      this.sight = { left, top, width, height };
    };
    const resized = new ResizeObserver(measure);
    resized.observe(element);
    element.addEventListener('scroll', measure);
    this.element = element;
    return () => resized.disconnect();
  };

  /** The new place is drawn first and the scroll follows, so that it is laid out only once. */
  jumpTo(place: { left: number } | { top: number }): void {
    this.sight = { ...this.sight, ...place };
    requestAnimationFrame(() => this.element?.scrollTo(place));
  }
}
