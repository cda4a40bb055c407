/** One tick of physics, with all that props add to it. */
import { subtract, type Point } from '../../maths/point.ts';
import { isIdle, toLocal, toWorld, velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/matter.ts';
import { SUBSTEP } from '../physics/state.ts';
import { stepPhysics } from '../physics/step.ts';
import { PHYSICS } from '../tuning.ts';
import { feelTouches, type Lookup } from './contact.ts';
import type { Stage } from './kind.ts';
import { KINDS } from './kinds.ts';
import { settle } from './settle.ts';
import type { PropState } from './state.ts';

export interface Push {
  readonly body: Body;
  readonly acceleration: Point;
  readonly spin: number;
}

const SUBSTEP_SQUARED = SUBSTEP * SUBSTEP;

// Not through `setVelocity`, which would keep the body from ever falling asleep.
function apply({ body, acceleration, spin }: Push): void {
  body.positionPrev.x -= acceleration.x * SUBSTEP_SQUARED;
  body.positionPrev.y -= acceleration.y * SUBSTEP_SQUARED;
  body.anglePrev -= spin * SUBSTEP_SQUARED;
}

function seatsOf({ rigs }: Stage, propOf: Lookup) {
  return [...rigs.values()].flatMap((rig) => {
    const [floor] = (rig.standingOn && !rig.out && propOf(rig.standingOn)?.bodies) || [];
    if (!floor || floor.isStatic || floor.tag.heldBy !== undefined) return [];
    const seat = toLocal(floor, rig.position);
    return [{ rig, floor, seat, from: toWorld(floor, seat) }];
  });
}

export function moveProps(
  props: readonly PropState[],
  propOf: Lookup,
  stage: Stage,
  pushes: Push[],
) {
  const { physics, landscape } = stage.world;
  const decks: Body[] = [];
  for (const prop of props) {
    if (prop.hidden) continue;
    const kind = KINDS[prop.placed.kind];
    kind.drive?.(prop, stage);
    if (kind.deck) decks.push(...prop.bodies);
    const [body] = prop.bodies;
    prop.came = body && !isIdle(body) ? velocityOf(body) : undefined;
    prop.restsOn = undefined;
    prop.age++;
  }
  const seats = seatsOf(stage, propOf);
  stepPhysics(physics, landscape, () => pushes.forEach(apply));
  pushes.length = 0;

  for (const { rig, floor, seat, from } of seats) rig.ride(subtract(toWorld(floor, seat), from));
  // Figures stand only on what has been still for a moment, which a deck always claims to have been.
  for (const { tag } of decks) tag.still = Math.max(tag.still, PHYSICS.restTicks);
  feelTouches(stage, propOf);
  for (const prop of props) settle(prop, physics);
}
