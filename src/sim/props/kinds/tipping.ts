/** A see-saw's beam on its way over after a blow, and the throw at the end of it. */
import { add, rotate } from '../../../maths/point.ts';
import { positionOf, setVelocity } from '../../physics/bodies.ts';
import type { Body } from '../../physics/matter.ts';
import type { Physics } from '../../physics/state.ts';
import { TICK } from '../../tuning.ts';
import type { Stage } from '../kind.ts';
import type { PropState } from '../state.ts';
import {
  blowOf,
  paceAt,
  throwOf,
  tippingOf,
  type Lever,
  type Tipping,
  type Weight,
} from './lever.ts';

/** Radians to each side, at which an end meets the ground that the stand is on. */
export const TILT = 0.25;
/** Radians short of that at which it has arrived, and the least turn that throws anything. */
const NEARLY = 0.04;
/** The share of its due pace below which something has stopped the beam. */
const STALLED = 0.2;

/** px/s upward under a rider's feet that throws it, and how much faster than that it flies. */
const THROW = { least: 260, boost: 1.3 } as const;

/** The share of the beam's spin that a thrown prop keeps. */
const TUMBLE = 0.4;

const stopOf = ({ spin }: Tipping): number => Math.sign(spin) * TILT;

const raisedBy = ({ spin, weights }: Tipping): Weight[] =>
  weights.filter(({ arm, speed }) => speed === 0 && arm * spin < 0);

const looseBodiesOf = ({ id }: Weight, { bodies }: Physics): Body[] =>
  bodies.filter(({ tag }) => tag.id === id && tag.kind === 'prop' && tag.heldBy === undefined);

/** Keeps the props on the rising end from bouncing off it before their time. */
function carry({ placed }: PropState, { angle }: Body, tipping: Tipping, physics: Physics): void {
  const pace = paceAt(tipping, angle);
  for (const weight of raisedBy(tipping)) {
    const velocity = throwOf(Math.abs(weight.arm) * pace, angle + (placed.rotation ?? 0), 0, 0);
    for (const body of looseBodiesOf(weight, physics))
      setVelocity(body, velocity, Math.sign(tipping.spin) * pace);
  }
}

/** Throws all that was on the rising end, as from where it would be with the beam at `angle`. */
function release(prop: PropState, beam: Body, tipping: Tipping, angle: number, stage: Stage): void {
  const { physics } = stage.world;
  const lean = angle + (prop.placed.rotation ?? 0);
  const pace = paceAt(tipping, angle);
  for (const weight of raisedBy(tipping)) {
    const rise = Math.abs(weight.arm) * pace;
    const level = add(positionOf(beam), rotate(weight.seat, angle)).y;
    const bodies = looseBodiesOf(weight, physics);
    const velocity = throwOf(rise, lean, (bodies[0]?.position.y ?? level) - level, physics.gravity);
    for (const body of bodies) setVelocity(body, velocity, Math.sign(tipping.spin) * pace * TUMBLE);

    const rig = stage.rigs.get(weight.id);
    if (!rig || rig.out || rise < THROW.least) continue;
    if (rig.state !== 'ragdoll' && rig.standingOn !== prop.placed.id) continue;
    const { y } = throwOf(rise * THROW.boost, 0, rig.position.y - level, physics.gravity);
    rig.fling({ x: rig.velocity.x, y });
    if (rig.state !== 'ragdoll')
      stage.world.cue({ type: 'bounce', id: prop.placed.id, at: rig.position });
  }
}

/** The tipping that this tick's blows begin, if it has anything to throw. */
export function begin(beam: Body, lever: Lever, arrivals: readonly Weight[], gravity: number) {
  if (blowOf(arrivals) === 0) return undefined;
  const resting = lever.loads.map((load) => ({ ...load, arm: load.seat.x, speed: 0 }));
  const before = { angle: lever.angle, spin: lever.spin, inertia: beam.inertia };
  const tipping = tippingOf(before, [...resting, ...arrivals], gravity);
  const hasRoom = Math.abs(stopOf(tipping) - tipping.from) > 2 * NEARLY;
  return hasRoom && raisedBy(tipping).length > 0 ? tipping : undefined;
}

/** Says whether the beam is still on its way. Until it has quite stopped, it may knock a throw off. */
export function follow(
  prop: PropState,
  beam: Body,
  lever: Lever,
  tipping: Tipping,
  stage: Stage,
): boolean {
  const way = Math.sign(tipping.spin);
  const pace = ((beam.angle - lever.angle) * way) / TICK;
  const hasStopped = tipping === lever.tipping && pace <= STALLED * paceAt(tipping, beam.angle);
  const hasArrived = Math.abs(stopOf(tipping) - beam.angle) < NEARLY;
  if (hasArrived) release(prop, beam, tipping, stopOf(tipping), stage);
  else if (!hasStopped) carry(prop, beam, tipping, stage.world.physics);
  else if ((beam.angle - tipping.from) * way > NEARLY)
    release(prop, beam, tipping, beam.angle, stage);
  return !hasStopped;
}
