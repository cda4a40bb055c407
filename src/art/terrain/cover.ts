/** Finds which parts of a line lie in none of many convex polygons, without asking each of them. */
import { boxAround } from '../../maths/box.ts';
import { cross, subtract, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';

/** Shares of the way along a line. */
export type Span = readonly [start: number, end: number];

/** One polygon, or the convex hull of two groups of them. A line that misses the hull misses them all. */
export interface Cover {
  readonly hull: Polygon;
  readonly halves?: readonly [Cover, Cover];
}

/** Clockwise on screen. */
function hullOf(points: readonly Point[]): Polygon {
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  return [sorted, [...sorted].reverse()].flatMap((side) => {
    const chain: Point[] = [];
    for (const point of side) {
      while (!turnsClockwise(chain.at(-2), chain.at(-1), point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

const turnsClockwise = (from: Point | undefined, through: Point | undefined, to: Point) =>
  !from || !through || cross(subtract(through, from), subtract(to, from)) > 0;

const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** Groups are halved by whichever side of their boxes differs most, so that like stays with like. */
export function coverOf(polygons: readonly Polygon[]): Cover | undefined {
  const boxed = polygons.map((hull) => ({ hull, box: boxAround(hull) }));

  function grouped(members: typeof boxed): Cover {
    if (members.length === 1 && members[0]) return members[0];
    const spreads = SIDES.map((side) => {
      const places = members.map(({ box }) => box[side]);
      return places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b));
    });
    const side = SIDES[spreads.indexOf(Math.max(...spreads))] ?? 'left';
    members.sort((a, b) => a.box[side] - b.box[side]);
    const middle = members.length >> 1;
    const halves = [grouped(members.slice(0, middle)), grouped(members.slice(middle))] as const;
    return { hull: hullOf(halves.flatMap(({ hull }) => hull)), halves };
  }

  return boxed.length > 0 ? grouped(boxed) : undefined;
}

function spanInside(from: Point, to: Point, polygon: Polygon): Span | undefined {
  let [start, end] = [0, 1];
  let a = polygon.at(-1) ?? from;
  for (const b of polygon) {
    const first = (b.x - a.x) * (from.y - a.y) - (b.y - a.y) * (from.x - a.x);
    const last = (b.x - a.x) * (to.y - a.y) - (b.y - a.y) * (to.x - a.x);
    if (first < 0 && last < 0) return undefined;
    if (first < 0) start = Math.max(start, first / (first - last));
    else if (last < 0) end = Math.min(end, first / (first - last));
    a = b;
  }
  return start < end ? [start, end] : undefined;
}

const NOWHERE: Span = [0, 0];

const shared = (spans: readonly Span[], [from, to]: Span): number =>
  spans.reduce(
    (sum, [start, end]) => sum + Math.max(0, Math.min(end, to) - Math.max(start, from)),
    0,
  );

/** The parts of a line that are outside every polygon and longer than `shortest`, in order. */
export function uncovered(cover: Cover, from: Point, to: Point, shortest: number): Span[] {
  const meeting = (group: Cover) => ({
    group,
    inside: spanInside(from, to, group.hull) ?? NOWHERE,
  });

  function without({ group, inside }: ReturnType<typeof meeting>, spans: Span[]): Span[] {
    if (shared(spans, inside) === 0) return spans;
    if (group.halves) {
      const [a, b] = [meeting(group.halves[0]), meeting(group.halves[1])];
      // The half that covers more goes first, and often leaves the other nothing to do.
      return shared(spans, a.inside) < shared(spans, b.inside)
        ? without(a, without(b, spans))
        : without(b, without(a, spans));
    }
    return spans
      .flatMap(([start, end]): Span[] => [
        [start, Math.min(end, inside[0])],
        [Math.max(start, inside[1]), end],
      ])
      .filter(([start, end]) => end - start > shortest);
  }

  return shortest < 1 ? without(meeting(cover), [[0, 1]]) : [];
}
