/** Gives wheels their axles, and keeps joints on their things when one part is changed by itself. */
import { distance, tidied, type Point } from '../../maths/point.ts';
import { landAsOne } from '../geometry/lift.ts';
import { inDrawing } from '../geometry/joint-ends.ts';
import { propToWorld } from '../geometry/outlines.ts';
import { idSource } from '../lookup.ts';
import { bodyOf, hasTrait } from '../props.ts';
import type { Id, Joint, Prop, Scene } from '../types.ts';
import { inStep } from './motors.ts';
import { bearerOf, jointsOn, otherEndOf, partIn, wheelOf, withJointsCarried } from './parts.ts';
import { gapTo, INSET, meetingOf, nearestIn, radiusOf, TOUCHING } from './seats.ts';

/** px. A wheel that overlaps a thing by less is only leaning on it. */
const LEANING = 4;
/** px from the height of another on the same thing, within which a wheel was meant to be level with it. */
const NEARLY_LEVEL = { new: 40, adjusted: 10 };

/** px. A car that is put together no higher than this above the ground was meant to stand on it. */
const CAR_DROP = 48;

const isWheel = (prop: Prop) => hasTrait(prop, 'wheel') && !prop.scenery;

/** How near a wheel's hub must be. A house or a table is leant on more often than it is built on. */
function pullOf(host: Prop, wheel: Prop): number {
  if (hasTrait(host, 'anchor')) return INSET;
  if (hasTrait(host, 'wheel') || bodyOf(host) === 'scenery') return -1;
  return bodyOf(host) === 'loose' ? radiusOf(wheel) - LEANING : 0;
}

/** What a wheel was dropped on, where the finger left it or where the ground then lifts it to. */
function hostOf(scene: Scene, wheel: Prop, oldHostId?: Id): Prop | undefined {
  const [lifted = wheel] = landAsOne({ ...scene, props: [wheel], joints: [] }, [wheel.id]).props;
  const gap = (host: Prop) => Math.min(gapTo(host, wheel.position), gapTo(host, lifted.position));
  const hosts = scene.props.filter((host) => host !== wheel && gap(host) <= pullOf(host, wheel));
  return hosts.find(({ id }) => id === oldHostId) ?? hosts.sort((a, b) => gap(a) - gap(b))[0];
}

function hubOn(scene: Scene, host: Prop, wheel: Prop, leeway: number): Point {
  const seat = inDrawing(host, nearestIn(host, wheel.position, INSET));
  const level = jointsOn(scene, [host.id])
    .flatMap((joint) => wheelOf(scene, joint) ?? [])
    .filter((other) => other.id !== wheel.id && radiusOf(other) === radiusOf(wheel))
    .map((other) => ({ x: seat.x, y: inDrawing(host, other.position).y }))
    .filter(({ y }) => Math.abs(y - seat.y) * (host.scale ?? 1) <= leeway)
    .map((point) => propToWorld(host, point))
    .find((point) => gapTo(host, point) <= TOUCHING);
  return tidied(hasTrait(host, 'anchor') ? host.position : (level ?? propToWorld(host, seat)));
}

/** In place of the joint with its id, or else as a new one. */
export function withJoint(scene: Scene, joint: Joint): Scene {
  const { joints = [] } = scene;
  const index = joints.findIndex(({ id }) => id === joint.id);
  return { ...scene, joints: index < 0 ? [...joints, joint] : joints.with(index, joint) };
}

/** A wheel that anything else holds would be pulled off that. */
export const mayBeMounted = (scene: Scene, prop: Prop, axleId?: Id): boolean =>
  isWheel(prop) &&
  jointsOn(scene, [prop.id]).every(({ id, kind }) => id === axleId || kind === 'spring');

/** Draws the wheel's hub onto the thing, and joins them there. */
export function mounted(scene: Scene, wheel: Prop, host: Prop, axle?: Joint): Scene {
  const isOnIt = jointsOn(scene, [host.id]).some(({ id }) => id === axle?.id);
  const position = hubOn(scene, host, wheel, NEARLY_LEVEL[isOnIt ? 'adjusted' : 'new']);
  const props = scene.props.map((prop) => (prop === wheel ? { ...wheel, position } : prop));
  const ends =
    axle?.b_id === wheel.id ? { a_id: host.id, b_id: wheel.id } : { a_id: wheel.id, b_id: host.id };
  const joint = { id: axle?.id ?? idSource(scene)(), kind: 'hinge' as const, ...axle };
  const moved = withJointsCarried(scene, { ...scene, props });
  return withJoint(moved, { ...joint, ...ends, position });
}

/** A free wheel that was put on a thing gets its axle, and so does one whose hub a thing was put over. */
export function withAxles(scene: Scene, id: Id): Scene {
  const fitted = withWheelsMounted(scene, id);
  return fitted === scene ? scene : landAsOne(fitted, [id], CAR_DROP);
}

function withWheelsMounted(scene: Scene, id: Id): Scene {
  const put = partIn(scene, id);
  if (!put) return scene;
  const isLoose = (wheel: Prop) => isWheel(wheel) && jointsOn(scene, [wheel.id]).length === 0;
  const host = isLoose(put) ? hostOf(scene, put) : undefined;
  if (host) return mounted(scene, put, host);
  if (bodyOf(put) !== 'loose' || hasTrait(put, 'wheel')) return scene;
  return scene.props
    .filter((wheel) => isWheel(wheel) && gapTo(put, wheel.position) <= TOUCHING && isLoose(wheel))
    .reduce((now, wheel) => mounted(now, wheel, put), scene);
}

function endsOf(scene: Scene, joint: Joint): [Prop, Prop] | undefined {
  const bearerId = bearerOf(scene, joint);
  const [bearer, other] = [partIn(scene, bearerId), partIn(scene, otherEndOf(joint, bearerId))];
  return bearer && other && joint.kind !== 'spring' ? [bearer, other] : undefined;
}

const isSeated = (ends: readonly Prop[], { position }: Joint) =>
  ends.every((prop) => gapTo(prop, position) <= TOUCHING);

/** Nothing if its things have come apart. */
function reseated(scene: Scene, joint: Joint, [bearer, other]: [Prop, Prop], id: Id) {
  const isAxle = wheelOf(scene, joint) && isWheel(bearer);
  if (isAxle && mayBeMounted(scene, bearer, joint.id)) {
    // A wheel that is left behind by its thing does not jump to another.
    const others = id === bearer.id ? scene : { ...scene, props: [bearer, other] };
    const host = hostOf(others, bearer, other.id);
    if (host) return mounted(scene, bearer, host, joint);
  }
  if (gapTo(other, joint.position) <= (isAxle ? TOUCHING : 0)) return scene;
  const met = meetingOf(bearer, other, joint.position);
  if (!met || isAxle) return undefined;
  return distance(met, joint.position) < 1
    ? scene
    : withJoint(scene, { ...joint, position: tidied(met) });
}

/** One part was changed by itself. Each of its joints finds its seat again, or is among those `parted`. */
export function refitted(before: Scene, after: Scene, id: Id): { scene: Scene; parted: Id[] } {
  const parted: Id[] = [];
  let scene = after;
  for (const old of jointsOn(before, [id])) {
    const joint = scene.joints?.find((each) => each.id === old.id);
    const [oldEnds, ends] = [endsOf(before, old), joint && endsOf(scene, joint)];
    // A file may join things from afar.
    if (!joint || !ends || !oldEnds || !isSeated(oldEnds, old)) continue;
    const now = reseated(scene, joint, ends, id);
    if (now) scene = now;
    else parted.push(joint.id);
  }
  return { scene: inStep(before, scene, id), parted };
}
