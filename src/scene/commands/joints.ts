/** Commands that make, change, move and take off joints. `removeThings` erases one by its id. */
import { distance, subtract, tidied, type Point } from '../../maths/point.ts';
import { jointIn, sortOf, type JointSort } from '../joints.ts';
import { idSource } from '../lookup.ts';
import { mayBeMounted, mounted, withJoint } from '../machines/fitting.ts';
import {
  drivesOf,
  gangOf,
  leaderOf,
  MOTOR_SPEEDS,
  spinOf,
  staysPut,
  withSpin,
} from '../machines/motors.ts';
import { partIn, wheelOf } from '../machines/parts.ts';
import { INSET, meetingOf, nearestIn } from '../machines/seats.ts';
import { jointBetween, type End, type Site } from '../machines/sites.ts';
import { hasTrait, PROPS } from '../props.ts';
import type { Id, Joint, Prop, Scene } from '../types.ts';
import { sceneCommand, type SceneCommand } from './command.ts';
import { changeSome, patched, stageCommand, withoutJointsOn } from './things.ts';
import { moveThings } from './transform.ts';

export type FirmSort = Exclude<JointSort, 'spring'>;

/** px. A shorter one could not be seen, or told from a hinge. */
export const SHORTEST_SPRING = 32;

/** The library's vehicles are drawn facing left. */
const facesLeft = (prop?: Prop) =>
  prop && (PROPS[prop.kind].tab === 'vehicles') !== (prop.flip ?? false);

/** A new motor goes as the vehicle's others do, or else forwards. */
function withMotor(scene: Scene, joint: Joint): Scene {
  const others = drivesOf(scene, joint.a_id);
  const leader = others.length > 0 && wheelOf(scene, joint) ? leaderOf(scene, others) : undefined;
  const forwards = facesLeft(partIn(scene, joint.b_id ?? joint.a_id)) ? -1 : 1;
  const motor = patched(joint, { kind: 'hinge', motor: 0, stopped: leader?.stopped });
  const fitted = withJoint(scene, motor);
  const spin = leader ? spinOf(scene, leader) : forwards * MOTOR_SPEEDS.medium;
  return withSpin(fitted, gangOf(fitted, motor), spin);
}

/** A thing that is pinned, and then given a hinge or a spring to what stays put, is meant to move. */
function unpinned(scene: Scene, { kind, a_id, b_id }: Joint): Scene {
  if (kind === 'glue' || !partIn(scene, a_id)?.pinned || !staysPut(scene, b_id)) return scene;
  const props = changeSome(scene.props, [a_id], (prop) => patched(prop, { pinned: undefined }));
  return { ...scene, props };
}

function asSort(scene: Scene, joint: Joint, sort: FirmSort): Scene {
  if (sortOf(joint) === sort) return scene;
  const kind = sort === 'glue' ? 'glue' : 'hinge';
  const plain = patched(joint, { kind, motor: undefined, stopped: undefined });
  const joined = unpinned(withJoint(scene, plain), plain);
  return sort === 'motor' ? withMotor(joined, plain) : joined;
}

/** Two things have one glue, hinge or motor between them, so this takes the place of any other. */
export const joinAt = ({ a_id, b_id, position }: Site, sort: FirmSort) =>
  stageCommand('join', (scene) => {
    const [a, b] = [partIn(scene, a_id), partIn(scene, b_id)];
    if (!a || a === b || (b_id !== undefined && !b)) return scene;
    const old = jointBetween(scene, { a_id, b_id });
    const id = old?.id ?? idSource(scene)();
    const joint = patched<Joint>(old ?? { id, kind: 'hinge', a_id, b_id, position }, { position });
    const isAxle = !old && b && mayBeMounted(scene, a) && sort !== 'glue';
    const joined = isAxle ? mounted(scene, a, b, joint) : withJoint(scene, joint);
    const freed = old || sort === 'glue' ? joined : unpinned(joined, joint);
    return asSort(freed, jointIn(freed, id) ?? joint, sort);
  });

/** Either end may be on the background. With an id, it is that spring that is stretched anew. */
export const stretchSpring = (from: End, to: End, id?: Id) =>
  sceneCommand('stretch spring', (scene) => {
    const [a, b] = from.id === undefined ? [to, from] : [from, to];
    const isSound = [a, b].every((end) => end.id === undefined || partIn(scene, end.id));
    if (!a.id || a.id === b.id || !isSound || distance(a.position, b.position) < SHORTEST_SPRING)
      return scene;
    const ends = { a_id: a.id, b_id: b.id, position: a.position, b_position: b.position };
    const spring = jointIn(scene, id) ?? { id: idSource(scene)(), kind: 'spring', ...ends };
    const joint = patched<Joint>(spring, ends);
    return unpinned(withJoint(scene, joint), joint);
  });

const onJoint = (name: string, id: Id, change: (scene: Scene, joint: Joint) => Scene) =>
  sceneCommand(name, (scene) => {
    const joint = jointIn(scene, id);
    return joint && joint.kind !== 'spring' ? change(scene, joint) : scene;
  });

export const changeSort = (id: Id, sort: FirmSort) =>
  onJoint('change joint', id, (scene, joint) => asSort(scene, joint, sort));

/** Radians a second, clockwise. The other motor wheels of its vehicle go the same way. */
export const spinMotor = (id: Id, spin: number) =>
  onJoint('set motor', id, (scene, joint) =>
    sortOf(joint) === 'motor' ? withSpin(scene, gangOf(scene, joint), spin) : scene,
  );

/** Whether it, and the other motor wheels of its vehicle, wait to be started. */
export const holdMotor = (id: Id, waits: boolean) =>
  onJoint('hold motor', id, (scene, joint) => {
    const ids = gangOf(scene, joint).map((each) => each.id);
    const wait = (each: Joint) => patched(each, { stopped: waits || undefined });
    return { ...scene, joints: changeSome(scene.joints ?? [], ids, wait) };
  });

/** It goes as near to the point as it can while it is on its things. An axle takes its wheel along. */
export const moveJoint = (id: Id, to: Point): SceneCommand => ({
  name: 'move joint',
  run(scene) {
    const axle = jointIn(scene, id);
    const wheel = axle?.b_id === undefined ? undefined : wheelOf(scene, axle);
    if (wheel && hasTrait(wheel, 'wheel'))
      return moveThings([wheel.id], subtract(to, wheel.position)).run(scene);
    return onJoint('move joint', id, (_, joint) => {
      const [a, b] = [partIn(scene, joint.a_id), partIn(scene, joint.b_id)];
      const seat = a && (b ? meetingOf(a, b, to) : nearestIn(a, to, INSET));
      return seat ? withJoint(scene, { ...joint, position: tidied(seat) }) : scene;
    }).run(scene);
  },
});

/** Frees the things of all their joints. */
export const takeOff = (ids: readonly Id[]) =>
  sceneCommand('take off', (scene) => withoutJointsOn(scene, ids));
