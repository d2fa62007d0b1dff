export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

function overlap(a: Area, b: Area): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The whole of another screen. With only one, a quarter of it, in the corner that hides least of the GM's window. */
export function placeForPlayers(gm: Area, screens: Area[]): Area {
  const [own = gm, other] = screens.toSorted((a, b) => overlap(b, gm) - overlap(a, gm));
  if (other) return other;
  const [width, height] = [Math.floor(own.width / 2), Math.floor(own.height / 2)];
  const corners = [own.x + own.width - width, own.x].flatMap((x) =>
    [own.y + own.height - height, own.y].map((y) => ({ x, y, width, height })),
  );
  return corners.reduce((best, corner) => (overlap(corner, gm) < overlap(best, gm) ? corner : best));
}
