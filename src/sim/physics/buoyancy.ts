/** Water lifts a body by the weight of what it displaces, and drags on it by the mass of that. */
import { grow, type Box } from '../../maths/box.ts';
import { addMoments, clippedTo, newMoments, type Moments } from '../../maths/clip.ts';
import { sin } from '../../maths/exact.ts';
import { clamp } from '../../maths/number.ts';
import { add, cross, length, rotate, subtract, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { roomIn } from '../../scene/geometry/holds.ts';
import type { Landscape } from '../terrain/landscape.ts';
import { EARTH_GRAVITY, FIGURE, TICK, WATER, WATER_DENSITY } from '../tuning.ts';
import { applyForce, outlineSpeedOf, velocityAt, velocityOf } from './bodies.ts';
import { holdsIn, hullAround, type Body, type BodyState } from './body.ts';
import { shelterAt, tendHolds } from './holds.ts';
import { boxOf, outlineOf, piecesOf } from './shapes.ts';
import type { Physics } from './state.ts';

/** Where it will be in a tick. A lift that lagged behind the body would keep it bobbing for ever. */
function soon({ state: { x, y, vx, vy, spin, reach } }: Body, corners: Polygon): Polygon {
  const turn = reach ? Math.max(-0.2, Math.min(0.2, spin * TICK)) : 0;
  return corners.map((at) => ({
    x: at.x + vx * TICK - turn * (at.y - y),
    y: at.y + vy * TICK + turn * (at.x - x),
  }));
}

const centreOf = ({ area, x, y }: Moments): Point => ({ x: x / area, y: y / area });

/** The mass of the water that it displaces, in place of an area, about `position`. */
function displacedBy(body: Body, position: Point, pools: readonly Box[], physics: Physics) {
  const { mass, tag } = body;
  const [whole, under] = [newMoments(), newMoments()];
  for (const piece of piecesOf(body)) {
    const corners = soon(body, outlineOf(piece));
    addMoments(whole, corners, position);
    for (const pool of pools) addMoments(under, clippedTo(corners, pool), position);
  }
  if (under.area < 1e-6) return undefined;
  const wetAt = add(position, centreOf(under));
  const wet = 1 - shelterAt(physics, add(wetAt, times(velocityOf(body), -TICK)), holdsIn(body));
  if (wet === 0) return undefined;
  const density = wet * (tag.density ? mass / whole.area / tag.density : WATER_DENSITY);
  tag.under = (wet * under.area) / whole.area;
  tag.wetAt = wetAt;
  return { wet, area: under.area * density, x: under.x * density, y: under.y * density };
}

function addTo(sum: Moments, more: Moments, weight = 1): void {
  sum.area += more.area * weight;
  sum.x += more.x * weight;
  sum.y += more.y * weight;
}

/** Boats are drawn small beside the figures that are to sail in them. */
function beamOf(body: Body, hullArea: number): number {
  const { figures, most, freeboard } = WATER.smallBoat;
  const upright = body.tag.keel?.angle ?? 0;
  const room = holdsIn(body).reduce(
    (sum, { local }) => sum + roomIn(local.map((corner) => rotate(corner, upright))),
    freeboard * hullArea,
  );
  return clamp((figures * FIGURE.mass) / WATER_DENSITY / room, WATER.beam, most);
}

/** Empty, a boat lies just as its shape and weight say. Deeper than that, its beam counts too. */
function addHolds(displaced: Moments, body: Body, whole: BodyState, wet: number, land: Landscape) {
  let dry = 0;
  for (const { corners, box, flood } of holdsIn(body)) {
    if (flood === 1) continue;
    dry = Math.max(dry, 1 - flood);
    const [hold, weight] = [soon(body, corners), wet * (1 - flood) * WATER_DENSITY];
    for (const pool of land.poolsWithin(grow(box, outlineSpeedOf(whole) * TICK)))
      addMoments(displaced, clippedTo(hold, pool), whole, weight);
  }
  const mass = 1 / whole.inverseMass;
  const laden = 1 - mass / displaced.area;
  if (dry > 0 && laden > 0)
    addTo(displaced, { ...displaced }, dry * laden * (beamOf(body, mass / WATER_DENSITY) - 1));
}

/** Force for each px/s, held back so that no tick can more than stop the thing. */
const eased = (drag: number, give: number): number => drag / (1 + 1.25 * drag * give * TICK);

/** `state` is the body's own, or that of the hull that it is part of. */
function float(body: Body, state: BodyState, displaced: Moments, gravity: number): void {
  const { tag } = body;
  const isAlone = state === body.state;
  const [radius, keel] = isAlone ? [tag.radius, tag.keel] : [state.reach];
  const [mass, arm] = [displaced.area, centreOf(displaced)];
  const at = add(state, arm);
  const flow = velocityAt(body, at);
  const wash = (WATER.wash * length(flow)) / radius;
  // A gentler world's things bob more slowly, and are held back to match.
  const pace = Math.sqrt(gravity / EARTH_GRAVITY);
  const give = (lever: number) => state.inverseMass + lever * lever * state.inverseInertia;
  const force = {
    x:
      -flow.x *
      eased(
        mass * ((isAlone && tag.isPaddle ? WATER.drag.paddle : WATER.drag.across) + wash),
        give(arm.y),
      ),
    y:
      -flow.y *
        eased(
          mass * (pace * (tag.isAfloat ? WATER.drag.boat : WATER.drag.down) + wash),
          give(arm.x),
        ) -
      mass * gravity,
  };
  const spinDrag =
    (mass * (state.reach ? pace * WATER.drag.turn : WATER.drag.roll) * radius * radius) / 3;
  const list = keel ? sin(keel.sides * (state.angle - keel.angle)) / keel.sides : 0;
  const righting = Math.min(mass, 2 * body.mass) * gravity * WATER.keel * radius * list;
  const twist = cross(subtract(at, body.state), force) - righting;
  applyForce(body, force, twist - body.state.spin * eased(spinDrag, state.inverseInertia));
}

/** An upright figure swims by itself, and what it carries goes with it. */
const isAdrift = ({ tag }: Body): boolean =>
  (tag.kind === 'prop' || tag.kind === 'ragdoll') && tag.heldBy === undefined;

/** However slowly, so it must not fall asleep on the way. One that presses on anything may be jammed. */
const isFindingItsLevel = ({ tag, state: { vy, spin, reach } }: Body, tick: number): boolean =>
  tag.kind === 'prop' &&
  tag.group.pressedAt < tick - 2 &&
  Math.abs(vy) + Math.abs(spin) * reach > WATER.settled;

/** One body, or all those of a glued hull, which the water takes as one. */
function buoy(first: Body, bodies: readonly Body[], physics: Physics, landscape: Landscape): void {
  const whole = hullAround(first)?.whole ?? first.state;
  let displaced: Moments | undefined;
  let wet = 0;
  for (const body of bodies) {
    body.tag.under = 0;
    const reach = grow(boxOf(body), outlineSpeedOf(body.state) * TICK);
    const pools = isAdrift(body) ? landscape.poolsWithin(reach) : [];
    const own = pools.length > 0 && displacedBy(body, whole, pools, physics);
    if (!own) continue;
    addTo((displaced ??= newMoments()), own);
    wet = Math.max(wet, own.wet);
    if (isFindingItsLevel(body, physics.tick)) body.tag.calm.ticks = 0;
  }
  if (displaced) {
    addHolds(displaced, first, whole, wet, landscape);
    float(first, whole, displaced, physics.gravity);
  }
  const isDry = (holdsIn(first)[0]?.flood ?? 1) < 1;
  for (const { tag } of bodies) tag.isAfloat = !!displaced && (tag.isBoat || isDry);
}

export function applyWater(physics: Physics, landscape: Landscape): void {
  if (!landscape.hasWater) return;
  tendHolds(physics, landscape);
  for (const body of physics.awake) {
    const parts = hullAround(body)?.parts;
    if (parts && parts[0]?.state !== body.state) continue;
    buoy(body, parts?.map(({ state }) => state.body) ?? [body], physics, landscape);
  }
}
