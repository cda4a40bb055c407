/** Water lifts a body by the weight of what it displaces, and drags on it by the mass of that. */
import { grow, type Box } from '../../maths/box.ts';
import { addMoments, clippedTo, newMoments, type Moments } from '../../maths/clip.ts';
import { sin } from '../../maths/exact.ts';
import { add, cross, length, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import type { Landscape } from '../terrain/landscape.ts';
import { EARTH_GRAVITY, TICK, WATER, WATER_DENSITY } from '../tuning.ts';
import { applyForce, outlineSpeedOf, velocityAt, velocityOf } from './bodies.ts';
import type { Body } from './body.ts';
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

/** The mass of the water that it displaces, in place of an area, about its own centre. */
function displacedBy(body: Body, pools: readonly Box[], physics: Physics): Moments | undefined {
  const { position, mass, tag } = body;
  const [whole, under] = [newMoments(), newMoments()];
  for (const piece of piecesOf(body)) {
    const corners = soon(body, outlineOf(piece));
    addMoments(whole, corners, position);
    for (const pool of pools) addMoments(under, clippedTo(corners, pool), position);
  }
  if (under.area < 1e-6) return undefined;
  const wetAt = add(position, centreOf(under));
  const wet = 1 - shelterAt(physics, add(wetAt, times(velocityOf(body), -TICK)), tag.holds);
  if (wet === 0) return undefined;
  const density = wet * (tag.density ? mass / whole.area / tag.density : WATER_DENSITY);
  const displaced = { area: under.area * density, x: under.x * density, y: under.y * density };
  tag.under = (wet * under.area) / whole.area;
  tag.wetAt = wetAt;
  for (const { corners, flood } of tag.holds) {
    if (flood === 1) continue;
    const [hold, weight] = [soon(body, corners), wet * (1 - flood) * WATER.beam * WATER_DENSITY];
    for (const pool of pools) addMoments(displaced, clippedTo(hold, pool), position, weight);
  }
  return displaced;
}

/** Force for each px/s, held back so that no tick can more than stop the thing. */
const eased = (drag: number, give: number): number => drag / (1 + 1.25 * drag * give * TICK);

function float(body: Body, displaced: Moments, gravity: number): void {
  const { state, tag } = body;
  const { radius, keel } = tag;
  const [mass, arm] = [displaced.area, centreOf(displaced)];
  const flow = velocityAt(body, add(body.position, arm));
  const wash = (WATER.wash * length(flow)) / radius;
  // A gentler world's things bob more slowly, and are held back to match.
  const pace = Math.sqrt(gravity / EARTH_GRAVITY);
  const give = (lever: number) => state.inverseMass + lever * lever * state.inverseInertia;
  const force = {
    x:
      -flow.x *
      eased(mass * ((tag.isPaddle ? WATER.drag.paddle : WATER.drag.across) + wash), give(arm.y)),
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
  const twist = cross(arm, force) - righting - state.spin * eased(spinDrag, state.inverseInertia);
  applyForce(body, force, twist);
}

/** An upright figure swims by itself, and what it carries goes with it. */
const isAdrift = ({ tag }: Body): boolean =>
  (tag.kind === 'prop' || tag.kind === 'ragdoll') && tag.heldBy === undefined;

/** However slowly, so it must not fall asleep on the way. One that presses on anything may be jammed. */
const isFindingItsLevel = ({ tag, state: { vy, spin, reach } }: Body, tick: number): boolean =>
  tag.kind === 'prop' &&
  tag.group.pressedAt < tick - 2 &&
  Math.abs(vy) + Math.abs(spin) * reach > WATER.settled;

export function applyWater(physics: Physics, landscape: Landscape): void {
  if (!landscape.hasWater) return;
  tendHolds(physics, landscape);
  for (const body of physics.awake) {
    const { tag, state } = body;
    tag.under = 0;
    const reach = grow(boxOf(body), outlineSpeedOf(state) * TICK);
    const pools = isAdrift(body) ? landscape.poolsWithin(reach) : [];
    const displaced = pools.length > 0 ? displacedBy(body, pools, physics) : undefined;
    if (displaced) float(body, displaced, physics.gravity);
    if (displaced && isFindingItsLevel(body, physics.tick)) tag.calm.ticks = 0;
    const [hold] = tag.holds;
    tag.isAfloat = !!displaced && (tag.isBoat || (hold !== undefined && hold.flood < 1));
  }
}
