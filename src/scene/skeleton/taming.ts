/**
 * Bones come from a child's drawing or from a file, and can be anything. These limits leave a body
 * that can walk. Whatever they change is named, for `stickman-stage check`.
 */
import { clamp } from '../../maths/number.ts';
import { add, between, distance, length, subtract, times, type Point } from '../../maths/point.ts';
import type { PlanName, RestName } from './plans.ts';

export interface Shaped {
  readonly rest: Readonly<Record<RestName, Point>>;
  readonly headRadius: number;
  readonly girth: number;
  readonly height: number;
}

/** Gives a value within its limits, and notes its name if it was not. */
export type Limit = (name: string, value: number, least: number, most: number) => number;

const SIDES = ['left', 'right'] as const;

/** px. A shorter leg could not take a stair. */
const LEG = { least: 48, most: 260 };
/** The least share of a leg that either of its bones has, so that it can fold. */
const LEAST_BONE = 0.44;
/** How many times as long as the shortest leg another can be. */
const LOPSIDED = 1.4;
/** The share of a leg's length by which its socket can be off centre. Farther, both could not stand on a slope. */
const STRADDLE = 0.3;

const legOf = (from: Point, middle: Point, end: Point) => {
  const [upper, lower] = [distance(from, middle), distance(middle, end)];
  return { whole: upper + lower, share: upper / (upper + lower || 1) };
};

/** Stood up like a post, facing as it was drawn. Stances do the rest. */
function twoLegs({ rest, headRadius, girth, height }: Shaped, limit: Limit): Shaped {
  const spine = subtract(rest.neck, rest.hip);
  const torso = limit('trunk', length(spine), 20, 240);
  const neck = limit('neck', distance(rest.neck, rest.head), 8, 180);
  const up = length(spine) > 1 ? times(spine, 1 / length(spine)) : { x: 0, y: -1 };
  const unleaned = (from: Point, to: Point): Point => {
    const { x, y } = subtract(to, from);
    return { x: y * up.x - x * up.y, y: -x * up.x - y * up.y };
  };
  const drawn = SIDES.map((side) =>
    legOf(rest[`${side}_hip`], rest[`${side}_knee`], rest[`${side}_foot`]),
  );
  const shortest = clamp(Math.min(...drawn.map(({ whole }) => whole)), LEG.least, LEG.most);
  const legs = SIDES.map((side, index) => {
    const { whole = 0, share = 0 } = drawn[index] ?? {};
    const { x, y } = unleaned(rest.hip, rest[`${side}_hip`]);
    const most = STRADDLE * shortest;
    return {
      side,
      whole: limit(`${side} leg`, whole, LEG.least, Math.min(LEG.most, LOPSIDED * shortest)),
      share: limit(`${side} knee`, share, LEAST_BONE, 1 - LEAST_BONE),
      socket: { x: limit(`${side} hip`, x, -most, most), y: limit(`${side} hip`, y, -most, most) },
    };
  });
  const hip = { x: 0, y: -Math.min(...legs.map(({ whole, socket }) => whole + socket.y)) };
  const below = (from: Point, by: number): Point => ({ x: from.x, y: from.y + by });
  const post = { ...rest, hip, neck: below(hip, -torso), head: below(hip, -torso - neck) };
  for (const { side, whole, share, socket } of legs) {
    const [shoulder, elbow, hand] = [`${side}_shoulder`, `${side}_elbow`, `${side}_hand`] as const;
    const { x, y } = unleaned(rest.neck, rest[shoulder]);
    post[shoulder] = add(post.neck, {
      x: limit(`${side} shoulder`, x, -120, 120),
      y: limit(`${side} shoulder`, y, -neck - headRadius, torso),
    });
    post[elbow] = below(
      post[shoulder],
      limit(`${side} arm`, distance(rest[shoulder], rest[elbow]), 12, 120),
    );
    post[hand] = below(
      post[elbow],
      limit(`${side} arm`, distance(rest[elbow], rest[hand]), 12, 120),
    );
    post[`${side}_hip`] = add(hip, socket);
    post[`${side}_knee`] = below(post[`${side}_hip`], whole * share);
    post[`${side}_foot`] = below(post[`${side}_hip`], whole);
  }
  const crown = limit('height', height + rest.head.y, 0.5 * headRadius, headRadius + 150);
  const fixed = { ...post, mouth: post.head, tail: hip };
  return { rest: fixed, headRadius, girth, height: crown - post.head.y };
}

const FOUR = SIDES.flatMap(
  (side) =>
    [
      {
        name: `${side} front leg`,
        root: 'neck',
        socket: `${side}_shoulder`,
        middle: `${side}_elbow`,
        end: `${side}_hand`,
        way: 1,
      },
      {
        name: `${side} hind leg`,
        root: 'hip',
        socket: `${side}_hip`,
        middle: `${side}_knee`,
        end: `${side}_foot`,
        way: -1,
      },
    ] as const,
);

/** The share of a leg's height by which its middle joint stands out, so that it has some give. */
export const CROOK = 0.11;

/** Its head to the right, its back near level, and each foot on the ground below its socket. */
function fourLegs({ rest, headRadius, girth, height }: Shaped, limit: Limit): Shaped {
  const half = limit('back', rest.neck.x - rest.hip.x, 40, 320) / 2;
  const x = limit('back', (rest.neck.x + rest.hip.x) / 2, -half, half);
  const rump = limit('rump', rest.hip.y, -300, -LEG.least);
  const chest = limit(
    'chest',
    rest.neck.y,
    Math.max(-300, rump - half),
    Math.min(-LEG.least, rump + half),
  );
  const tame = { ...rest, hip: { x: x - half, y: rump }, neck: { x: x + half, y: chest } };
  const drawn = subtract(rest.head, rest.neck);
  const out = {
    x: limit('head', drawn.x, -20, 220),
    y: limit('head', drawn.y, -240, -chest - headRadius),
  };
  const reach = limit('neck', length(out), 12, Infinity);
  tame.head = add(
    tame.neck,
    length(out) > 1 ? times(out, reach / length(out)) : { x: reach, y: 0 },
  );
  const [muzzle, most] = [subtract(rest.mouth, rest.head), headRadius + 80];
  tame.mouth = add(tame.head, {
    x: limit('mouth', muzzle.x, 0, most),
    y: limit('mouth', muzzle.y, -most, most),
  });
  tame.tail = add(tame.hip, subtract(rest.tail, rest.hip));
  for (const { name, root, socket, middle, end, way } of FOUR) {
    const off = subtract(rest[socket], rest[root]);
    const top = {
      x: tame[root].x + limit(name, off.x, -half, half),
      y: limit(name, tame[root].y + off.y, tame[root].y - 20, -LEG.least),
    };
    const aside = -0.2 * top.y;
    const foot = { x: top.x + limit(name, rest[end].x - rest[socket].x, -aside, aside), y: 0 };
    [tame[socket], tame[end]] = [top, foot];
    tame[middle] = add(between(top, foot, 0.5), { x: -way * CROOK * top.y, y: 0 });
  }
  const least = -Math.min(tame.head.y, rump, chest);
  return { rest: tame, headRadius, girth, height: limit('height', height, least, least + 200) };
}

/** Its spine anywhere inside it, but of some length. */
function noLegs({ rest, headRadius, ...size }: Shaped, limit: Limit): Shaped {
  const height = limit('height', size.height, 40, 480);
  const girth = limit('girth', size.girth, 40, 480);
  const within = (name: 'hip' | 'neck' | 'head'): Point => ({
    x: limit(name, rest[name].x, -girth / 2, girth / 2),
    y: limit(name, rest[name].y, -height, 0),
  });
  const apart = (name: string, from: Point, to: Point): Point =>
    limit(name, distance(from, to), 4, Infinity) > distance(from, to)
      ? { x: from.x, y: from.y - 4 }
      : to;
  const hip = within('hip');
  const neck = apart('neck', hip, within('neck'));
  const head = apart('head', neck, within('head'));
  return { rest: { ...rest, hip, neck, head, mouth: head }, headRadius, girth, height };
}

const TAMERS = { two_legs: twoLegs, four_legs: fourLegs, no_legs: noLegs };

export function tamed(
  plan: PlanName,
  body: Shaped,
): Shaped & { readonly limited: readonly string[] } {
  const names = new Set<string>();
  const limit: Limit = (name, value, least, most) => {
    const kept = clamp(value, least, most);
    if (Math.abs(kept - value) > 1e-6) names.add(name);
    return kept;
  };
  const headRadius = limit('head_radius', body.headRadius, 10, 160);
  const girth = limit('girth', body.girth, 12, plan === 'no_legs' ? Infinity : 300);
  return { ...TAMERS[plan]({ ...body, headRadius, girth }, limit), limited: [...names] };
}
