/** Finds in a drawing's shape what the dots leave out: where each limb leaves the trunk, and its foot. */
import { radians } from '../../maths/angle.ts';
import { clamp } from '../../maths/number.ts';
import {
  add,
  between,
  distance,
  ORIGIN,
  rotate,
  subtract,
  times,
  type Point,
} from '../../maths/point.ts';
import { squareTo } from './affine.ts';
import { ribsOf, type Bend, type Curve } from './bend.ts';
import { chordAt, depthAt, settled, wayBetween, widthAt, type Grid } from './grid.ts';

export interface Limb {
  readonly socket: Point;
  readonly middle: Point;
  /** The hand, or the sole. */
  readonly tip: Point;
  /** At the socket, in the middle unless it is a stump, and at the ankle if it has a foot. None if no limb was drawn. */
  readonly bends: readonly Bend[];
  /** A point well inside its hand or foot. */
  readonly end: Point;
}

export const lengthOf = ({ socket, middle, tip }: Limb) =>
  Math.max(1, distance(socket, middle) + distance(middle, tip));

export interface LimbDots {
  readonly anchor: Point;
  readonly middle: Point;
  readonly tip: Point;
  readonly isLeg: boolean;
}

const [LEVEL, DOWN] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
/** Cells of clear paper that a strip takes in beside the limb. */
const MARGIN = 1.5;
/** Even a hairline bends over this many cells each side of a joint. */
const LEAST_REACH = 4;
/** Cells over which a way's direction is judged. */
const STRIDE = 6;
/** A limb shorter than this many of its widths has no room for an elbow or a knee. */
const STUMP = 1.4;

export function towards(from: Point, to: Point): Point {
  const gap = distance(from, to);
  return gap > 1e-6 ? times(subtract(to, from), 1 / gap) : DOWN;
}

/** As wide as the shape is there, but no more than `most` each side, for it may touch another part. */
export function fitted(grid: Grid, curve: Curve, most: number): Bend {
  const chords = ribsOf({ ...curve, slices: 2 * curve.slices }).map(
    ({ at, across }) => chordAt(grid, at, across, most) ?? [0, 0],
  );
  const from = Math.max(-most, Math.min(...chords.map((chord) => chord[0])));
  const to = Math.min(most, Math.max(...chords.map((chord) => chord[1])));
  return { ...curve, span: [Math.min(from, to) - MARGIN, Math.max(from, to) + MARGIN] };
}

/**
 * The last place on the way in from its tip where a limb is still itself, and its width there. That
 * is where it meets the trunk, or somewhat sooner if the shape suddenly widens, as at a skirt's hem.
 */
function exitOf(grid: Grid, way: readonly Point[], least: number, spine: readonly Point[]) {
  const met = way.findIndex((at, index) => index >= least && isInTrunk(grid, spine, at));
  const limb = way.slice(0, met < 0 ? way.length : met + 1);
  const widths = limb.map((at, index) => {
    const [back, on] = [way[Math.max(0, index - STRIDE)], way[Math.max(index, STRIDE)]];
    return widthAt(grid, at, squareTo(towards(back ?? at, on ?? at)));
  });
  const widens = widths.findIndex(
    (width, index) =>
      index >= 0.6 * limb.length && width > 1.6 * (widths[index - 3] || Infinity) + 2,
  );
  const index = Math.max(0, (widens < 0 ? limb.length - 1 : widens) - 2);
  const depths = limb.slice(0, index + 1).map((at) => depthAt(grid, at));
  const thickness = 2 * (depths.sort((a, b) => a - b)[depths.length >> 1] ?? 0);
  const across = Math.min(...widths.slice(Math.max(0, index - 2), index + 1));
  // One that lies against the body measures as wide as the body.
  return { index, width: Math.max(2, across > 2 * thickness + 2 ? 1.2 * thickness : across) };
}

const isInTrunk = (grid: Grid, spine: readonly Point[], at: Point): boolean =>
  spine.some((centre) => distance(centre, at) < depthAt(grid, centre));

/** Where a shoe narrows to a leg, unless the leg just ends. */
function ankleOf(grid: Grid, shin: readonly Point[]): Point | undefined {
  const widths = shin.map((at) => widthAt(grid, at, LEVEL));
  const upper = widths.slice(Math.floor(widths.length / 3)).filter(Boolean);
  const narrow = Math.min(...upper);
  const isWide = (width: number) => width > 1.3 * narrow + 1.5;
  const shoe = widths.slice(0, Math.ceil(widths.length / 3)).findIndex(isWide);
  return shoe < 0 ? undefined : shin.find((_, at) => at > shoe && !isWide(widths[at] ?? 0));
}

/** A stump has no line to follow, so it is cut where it is pinched most, as near the trunk as may be. */
function stumpBend(grid: Grid, inward: readonly Point[], end: Point, tip: Point): Bend {
  const tries = inward.flatMap((at, index) =>
    [0, -15, 15, -30, 30, -45, 45].map((degrees) => {
      const out = rotate(towards(inward.at(-1) ?? at, end), radians(degrees));
      const [from, to] = chordAt(grid, at, squareTo(out)) ?? [0, 0];
      const middle = add(at, times(squareTo(out), (from + to) / 2));
      return { out, middle, width: to - from, cost: to - from - index + Math.abs(degrees) / 15 };
    }),
  );
  const { out, middle, width } = tries.reduce((best, each) =>
    each.cost < best.cost ? each : best,
  );
  const reach = Math.max(1, 0.25 * distance(middle, tip));
  const joint = add(middle, times(out, reach));
  return fitted(grid, { joint, into: out, out, reach, slices: 5 }, 0.65 * width + 2);
}

export function limbOf(grid: Grid, dots: LimbDots, spine: readonly Point[]): Limb {
  const [end, dot] = [settled(grid, dots.tip), settled(grid, dots.middle)];
  const lower = wayBetween(grid, end, dot);
  const way = [...lower, ...wayBetween(grid, dot, dots.anchor).slice(1)];
  const soleY = end.y + (chordAt(grid, end, DOWN)?.[1] ?? 0) - 0.5;
  const ending = dots.isLeg ? { x: end.x, y: soleY } : dots.tip;
  if (isInTrunk(grid, spine, end)) {
    const socket = between(ending, dots.anchor, 0.5);
    return { socket, middle: between(socket, ending, 0.5), tip: ending, end, bends: [] };
  }

  const least = Math.min(lower.length, way.length * (dots.isLeg ? 0.15 : 0.4));
  const { index, width } = exitOf(grid, way, least, spine);
  const exit = way[index] ?? dot;
  const soft = Math.max(LEAST_REACH, width * 0.6);
  const most = width * 0.75 + 2;
  if (index < STUMP * width) {
    const [from, to] = chordAt(grid, end, LEVEL) ?? [0, 0];
    // The middle of a hoof, unless it touches the next one.
    const aside = dots.isLeg && to - from < 2 * width ? { x: (from + to) / 2, y: 0 } : ORIGIN;
    const tip = add(ending, aside);
    const bend = stumpBend(grid, way.slice(index >> 1, index + 1), add(end, aside), tip);
    return { socket: bend.joint, middle: between(bend.joint, tip, 0.5), tip, end, bends: [bend] };
  }

  // A knee under a skirt, or an elbow at the shoulder, would leave a bone with no length.
  const isDotUseful = lower.length > 0.3 * index && lower.length < 0.7 * index;
  const middleIndex = isDotUseful ? lower.length - 1 : Math.floor(index / 2);
  const middle = way[middleIndex] ?? dot;
  const upper = towards(exit, middle);
  const atSocket = Math.max(1, Math.min(width * 0.6, 0.3 * distance(exit, middle)));
  const socket = add(exit, times(upper, atSocket));
  const ankle = dots.isLeg ? ankleOf(grid, way.slice(0, middleIndex)) : undefined;
  const stands = ankle && towards(middle, ankle).y > 0.5 ? ankle : undefined;
  const shinEnd = stands ?? ending;
  const out = towards(middle, shinEnd);
  const room = Math.min(0.55 * distance(socket, middle), 0.5 * distance(middle, shinEnd));
  const curves: Curve[] = [
    { joint: socket, into: upper, out: upper, reach: atSocket, slices: 5 },
    { joint: middle, into: upper, out, reach: clamp(room, 1, 1.5 * soft), slices: 4 },
  ];
  if (stands) {
    const reach = clamp(0.2 * distance(middle, stands), 1, soft);
    curves.push({ joint: add(stands, times(out, -reach)), into: out, out, reach, slices: 2 });
  }
  const bends = curves.map((curve) =>
    fitted(
      grid,
      curve,
      curve === curves[0] ? most : Math.max(most, 1.5 * depthAt(grid, curve.joint) + 2),
    ),
  );
  return { socket, middle, tip: stands ? { x: stands.x, y: soleY } : ending, end, bends };
}
