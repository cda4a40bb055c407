/** Where the figures' rows of buttons stand, along the foot of the screen. All is in screen pixels. */
import { centreOf, grow, holds, type Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';

export const DEED_ROW = { x: 352, y: 84 } as const;
const MARGIN = 10;
const FINGER_ROOM = 16;

/** Side by side on the lowest line, and on one above it for when those are taken. */
function placesOn({ x: width, y: height }: Point): Box[] {
  const count = Math.max(1, Math.floor((width - MARGIN) / (DEED_ROW.x + MARGIN)));
  const lines = count > 2 ? 1 : count === 2 ? 2 : 3;
  return Array.from({ length: count * lines }, (_, index) => {
    const left = (((index % count) + 0.5) * width) / count - DEED_ROW.x / 2;
    const bottom = height - MARGIN - Math.floor(index / count) * (DEED_ROW.y + MARGIN);
    return { left, right: left + DEED_ROW.x, top: bottom - DEED_ROW.y, bottom };
  });
}

export interface DeedRow {
  readonly id: Id;
  readonly box: Box;
}

export interface RowWanted {
  readonly id: Id;
  /** Of its figure. */
  readonly x: number;
  /** Its figure is being led, and nobody has pressed its buttons of late. */
  readonly mayFollow: boolean;
}

/** A row keeps its place, unless a leading finger comes over it or its figure is led far from it. */
export function placeDeeds(
  before: readonly DeedRow[],
  wanted: readonly RowWanted[],
  fingers: readonly Point[],
  screen: Point,
): DeedRow[] {
  const all = placesOn(screen);
  const clear = all.filter((box) => !fingers.some((at) => holds(grow(box, FINGER_ROOM), at)));
  const placeOf = (id: Id) => {
    const box = before.find((row) => row.id === id)?.box;
    return clear.find(({ left, top }) => left === box?.left && top === box.top);
  };
  const places = new Map(wanted.map(({ id }) => [id, placeOf(id)]));
  return wanted.flatMap(({ id, x, mayFollow }) => {
    // A higher line would hide the stage, so it counts as a whole screen further off.
    const away = (box: Box) =>
      Math.abs(centreOf(box).x - x) +
      (box.bottom < screen.y - MARGIN ? screen.x + screen.y - box.bottom : 0);
    const own = places.get(id);
    const [nearest] = clear
      .filter((box) => ![...places.values()].includes(box))
      .sort((a, b) => away(a) - away(b));
    const follows = own && nearest && mayFollow && away(own) > away(nearest) + DEED_ROW.x / 2;
    const box = own && !follows ? own : nearest;
    places.set(id, box);
    return box ? { id, box } : [];
  });
}
