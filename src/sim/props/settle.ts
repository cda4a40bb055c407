/**
 * The physics puts a slow body to sleep, but one that is held between a joint and a load trembles
 * for ever. So props are also judged by how far they really get.
 */
import { grow, overlap } from '../../maths/box.ts';
import { distance } from '../../maths/point.ts';
import { boxOf, isIdle, positionOf, sleep, wake } from '../physics/bodies.ts';
import type { Body } from '../physics/matter.ts';
import type { Physics } from '../physics/state.ts';
import { PHYSICS, TICK } from '../tuning.ts';
import type { PropState } from './state.ts';

/** px, at its rim, that it may stray and still count as lying in one place. */
const TREMBLE = 3;
/** Neighbours wake each other, so all that are ready drop off together, this many ticks apart. */
const BEDTIME = 20;

/** A sleeper is woken by a push, but would not notice its support sliding or dropping away. */
export function wakeLoadOf(support: Body, { bodies }: Physics): void {
  const box = grow(boxOf(support), PHYSICS.topSpeed * TICK);
  for (const body of bodies) {
    if (body.isSleeping && body.position.y < support.bounds.max.y && overlap(box, boxOf(body))) {
      wake(body);
    }
  }
}

const calmAt = (body: Body) => ({ at: positionOf(body), angle: body.angle, ticks: 0 });

export function settle(prop: PropState, physics: Physics): void {
  const [body] = prop.bodies;
  if (!body || (isIdle(body) && body.tag.heldBy === undefined)) return void (prop.calm = undefined);
  const { angle, tag } = body;
  const calm = (prop.calm ??= calmAt(body));
  if (distance(calm.at, positionOf(body)) + Math.abs(angle - calm.angle) * tag.radius > TREMBLE) {
    if (calm.ticks > 0) wakeLoadOf(body, physics);
    return void (prop.calm = calmAt(body));
  }

  const isBedtime = physics.substep % (BEDTIME * PHYSICS.substeps) === 0;
  const isBorne = (prop.restsOn !== undefined || prop.tied) && tag.heldBy === undefined;
  if (++calm.ticks < PHYSICS.sleepTicks || !isBedtime || !isBorne) return;
  for (const part of prop.bodies.filter((each) => !isIdle(each))) {
    part.tag.still = PHYSICS.sleepTicks;
    sleep(part);
  }
}
