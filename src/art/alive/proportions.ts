/** A drawing's own proportions, as the simulation takes them. */
import { clamp } from '../../maths/number.ts';
import { add, between, distance, rotate, subtract, times, type Point } from '../../maths/point.ts';
import type { Bones, RestName } from '../../scene/skeleton/plans.ts';
import { headingOf } from '../lines.ts';
import { LIMB_NAMES, LIMBS, SHORTEST_LEG, type Armature } from './armature.ts';
import { lengthOf } from './limbs.ts';

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;

/** How far a leg's middle joint stands out, which tells the way that it bends: a share of its length. */
const CROOK = 0.06;

type Places = Partial<Record<RestName, Point>>;

/** Upright with its limbs hanging, however it was drawn. Both feet then reach the ground. */
function standing({ hip, neck, head, limbs, unit }: Armature): Places {
  const lean = headingOf(hip, neck) + Math.PI / 2;
  const legs = [limbs.left_leg, limbs.right_leg].filter((leg) => leg !== undefined);
  const levelled = (at: Point) => rotate(at, -lean, hip);
  const ground = { x: hip.x, y: mean(legs.map((leg) => levelled(leg.socket).y + lengthOf(leg))) };
  const upright = (at: Point) => subtract(levelled(at), ground);
  const places: Places = { hip: upright(hip), neck: upright(neck), head: upright(head) };
  for (const name of LIMB_NAMES) {
    const [limb, names] = [limbs[name], LIMBS[name]];
    if (!limb) continue;
    const { x, y } = upright(limb.socket);
    const socket = { x, y: names.anchor === 'hip' ? Math.min(y, -SHORTEST_LEG / unit) : y };
    const tip = { x: socket.x, y: names.anchor === 'hip' ? 0 : socket.y + lengthOf(limb) };
    const middle = between(socket, tip, distance(limb.socket, limb.middle) / lengthOf(limb));
    Object.assign(places, { [names.socket]: socket, [names.middle]: middle, [names.tip]: tip });
  }
  return places;
}

/** The trunk as drawn, on legs that stand straight down. */
function onAllFours({ hip, neck, head, headRadius, limbs, box }: Armature): Places {
  const legs = Object.values(limbs);
  const level = mean(legs.map((leg) => leg.socket.y + lengthOf(leg)));
  const lowest = Math.max(...legs.map(({ socket }) => socket.y));
  const ground = { x: (hip.x + neck.x) / 2, y: Math.max(level, lowest + 4) };
  const from = (at: Point) => subtract(at, ground);
  const places: Places = {
    ...{ hip: from(hip), neck: from(neck), head: from(head) },
    mouth: from(add(head, { x: headRadius * 0.8, y: headRadius * 0.45 })),
    tail: from({ x: box.left, y: hip.y }),
  };
  for (const name of LIMB_NAMES) {
    const [limb, names] = [limbs[name], LIMBS[name]];
    if (!limb) continue;
    const socket = from(limb.socket);
    const share = distance(limb.socket, limb.middle) / lengthOf(limb);
    const crook = (names.anchor === 'hip' ? CROOK : -CROOK) * socket.y;
    places[names.socket] = socket;
    places[names.middle] = { x: socket.x + crook, y: socket.y * (1 - share) };
    places[names.tip] = { x: socket.x, y: 0 };
  }
  return places;
}

function onItsBase({ hip, neck, head, box }: Armature): Places {
  const ground = { x: hip.x, y: box.bottom + 0.5 };
  return { hip: subtract(hip, ground), neck: subtract(neck, ground), head: subtract(head, ground) };
}

const STANCES = { two_legs: standing, four_legs: onAllFours, no_legs: onItsBase };

/** px. Only dots left far from the drawing come near it. */
const FARTHEST = 600;

export function bonesOf(armature: Armature): Bones {
  const { plan, unit, box, head, headRadius, girth } = armature;
  const places = STANCES[plan](armature);
  const tenths = (value: number) => Math.round(clamp(value, -FARTHEST, FARTHEST) * 10) / 10 + 0;
  const measure = (cells: number) => Math.max(1, tenths(cells * unit));
  const inPixels = Object.entries(places).map(([name, at]) => {
    const { x, y } = times(at, unit);
    return [name, { x: tenths(x), y: tenths(y) }] as const;
  });
  return {
    ...Object.fromEntries(inPixels),
    head_radius: measure(headRadius),
    girth: measure(plan === 'no_legs' ? box.right - box.left : girth),
    height: measure(head.y - box.top - (places.head?.y ?? 0)),
  };
}
