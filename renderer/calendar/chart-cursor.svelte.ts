export interface Spot {
  row: number;
  day: number;
}

/** The block of cells that is being chosen on the ward chart, by dragging or by keys. */
export class ChartCursor {
  anchor = $state.raw<Spot | null>(null);
  at = $state.raw<Spot | null>(null);

  get block(): { top: number; bottom: number; from: number; to: number } | null {
    const { anchor, at } = this;
    if (!anchor || !at) return null;
    return {
      top: Math.min(anchor.row, at.row),
      bottom: Math.max(anchor.row, at.row),
      from: Math.min(anchor.day, at.day),
      to: Math.max(anchor.day, at.day),
    };
  }

  moveTo(spot: Spot, extend: boolean): void {
    if (!extend || !this.anchor) this.anchor = spot;
    if (spot.row !== this.at?.row || spot.day !== this.at.day) this.at = spot;
  }

  clear(): void {
    this.anchor = this.at = null;
  }
}
