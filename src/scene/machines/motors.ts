/** A motor's way and speed. The motor wheels of one vehicle are kept in step, or they would fight. */
import { perObject, remembered } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import type { Pace } from '../actions/machines.ts';
import { hasMotor } from '../joints.ts';
import { LIMITS } from '../limits.ts';
import { mountedIn } from '../mounted.ts';
import { bodyOf } from '../props.ts';
import type { Id, Joint, Scene } from '../types.ts';
import { bearerOf, jointsOn, machineOf, partIn, wheelOf, type Parts } from './parts.ts';
import { radiusOf } from './seats.ts';

/** Radians a second. */
export const MOTOR_SPEEDS = { slow: 2, medium: 4, fast: 8 } as const satisfies Record<Pace, number>;

/** True of the background too. */
export const staysPut = (scene: Parts, id: Id | undefined): boolean => {
  const prop = partIn(scene, id);
  return (
    !prop || prop.pinned === true || (bodyOf(prop) !== 'loose' && !mountedIn(scene).has(prop.id))
  );
};

/** Nothing holds their machine to one place, but perhaps a spring. */
const isFree = (scene: Parts, joints: readonly Joint[]): boolean =>
  joints.every(
    ({ kind, a_id, b_id }) =>
      kind === 'spring' || ![a_id, b_id].some((end) => staysPut(scene, end)),
  );

const knownDrives = perObject((_: Parts) => new Map<readonly Id[], Joint[]>());

/** The motors that drive a vehicle's wheels. None for what is no vehicle. */
export function drivesOf(scene: Parts, id: Id): readonly Joint[] {
  const machine = machineOf(scene, id);
  return remembered(knownDrives(scene), machine, () => {
    const joints = jointsOn(scene, machine);
    return isFree(scene, joints)
      ? joints.filter((each) => hasMotor(each) && wheelOf(scene, each))
      : [];
  });
}

/** The motors that are set as one with this: all of a vehicle's drives, or else only itself. */
export function gangOf(scene: Parts, joint: Joint): readonly Joint[] {
  const drives = drivesOf(scene, joint.a_id);
  return drives.includes(joint) ? drives : [joint];
}

const senseOf = (scene: Parts, joint: Joint) => (bearerOf(scene, joint) === joint.a_id ? 1 : -1);

/** Radians a second, clockwise, at which the part that bears it goes round. */
export const spinOf = (scene: Parts, joint: Joint): number =>
  (joint.motor ?? 0) * senseOf(scene, joint);

function sizeOf(scene: Parts, joint: Joint): number {
  const wheel = wheelOf(scene, joint);
  return wheel ? radiusOf(wheel) : 1;
}

/** That of the largest wheel among them, or of the first among equals. */
export const leaderOf = (scene: Parts, gang: readonly Joint[]): Joint =>
  gang.reduce((best, each) => (sizeOf(scene, each) > sizeOf(scene, best) ? each : best));

/** The largest wheel gets this spin. Smaller ones go round faster, so that all the rims keep pace. */
export function withSpin(scene: Scene, gang: readonly Joint[], spin: number): Scene {
  const rim = spin * sizeOf(scene, leaderOf(scene, gang));
  const joints = scene.joints?.map((joint) => {
    if (!gang.includes(joint)) return joint;
    const motor = Math.round((1000 * rim * senseOf(scene, joint)) / sizeOf(scene, joint)) / 1000;
    return { ...joint, motor: clamp(motor, -LIMITS.motorSpeed, LIMITS.motorSpeed) + 0 };
  });
  return { ...scene, joints };
}

/** After an edit, the drives of the thing's vehicle go as those that it had before did. */
export function inStep(before: Parts, after: Scene, id: Id): Scene {
  const gang = drivesOf(after, id);
  const mates = new Set(gang.map((joint) => joint.id));
  const old = before.joints?.filter((joint) => mates.has(joint.id) && hasMotor(joint)) ?? [];
  const settled = old.filter((joint) => drivesOf(before, joint.a_id).includes(joint));
  const [first] = settled;
  if (!first) return after;
  // A wheel that comes from another vehicle falls in with those that it meets.
  const host = settled.find((joint) => bearerOf(before, joint) !== id) ?? first;
  return withSpin(after, gang, spinOf(before, leaderOf(before, gangOf(before, host))));
}

/** By the id of each motor: the nearest of the three, since a file may give any speed. */
export const pacesIn = perObject((scene: Parts): ReadonlyMap<Id, Pace> => {
  const paces = new Map<Id, Pace>();
  const { slow, medium, fast } = MOTOR_SPEEDS;
  for (const joint of scene.joints?.filter(hasMotor) ?? []) {
    if (paces.has(joint.id)) continue;
    const gang = gangOf(scene, joint);
    const spin = Math.abs(spinOf(scene, leaderOf(scene, gang)));
    const pace =
      spin < (slow + medium) / 2 ? 'slow' : spin < (medium + fast) / 2 ? 'medium' : 'fast';
    for (const { id } of gang) paces.set(id, pace);
  }
  return paces;
});
