/** Machines for tests and the bench. The ground's top is at y = 0, props have ids from 100 and joints from 5000. */
import { add, distance, rotate } from '../../../../src/maths/point.ts';
import { carriedBy, farEndOf } from '../../../../src/scene/geometry/joint-ends.ts';
import { by, when } from '../../directing/stage.ts';
import { prop, sceneOf } from '../../sim/support/scenes.ts';

export const at = (x, y) => ({ x, y });

const jointOf =
  (kind) =>
  (a_id, b_id, position, more = {}) => ({ kind, a_id, b_id, position, ...more });
export const [glue, hinge, spring] = ['glue', 'hinge', 'spring'].map(jointOf);

/** With no figure in it, unless one is asked for. */
export function machineScene({ joints, figure, ...more }) {
  const scene = sceneOf({ figure, ...more });
  const numbered = joints.map((each, index) => ({ id: 5000 + index, ...each }));
  return { ...scene, joints: numbered, stickmen: figure ? scene.stickmen : [] };
}

/** A plank and two wheels that stand on the ground at `on`, which rises by `slope` radians. `deck` is where to stand. */
export function car({ motor, on = at(0, 0), slope = 0, first = 100, ...more } = {}) {
  const place = (x, y) => add(on, rotate(at(x, y), -slope));
  const axles = [place(-120, -48), place(120, -48)];
  const middle = place(0, -48);
  return {
    props: [
      prop('plank', middle.x, middle.y, { rotation: -slope }),
      ...axles.map(({ x, y }) => prop('wheel', x, y)),
    ],
    joints: axles.map((axle, index) => hinge(first + 1 + index, first, axle, { motor, ...more })),
    deck: place(0, -60),
  };
}

/** Planks end to end, 1,000 px up, each hinged to the last and the first to the background. A bridge is hinged at both ends. */
export function chain(count, { isBridge = false, scale = 0.5, y = -1000 } = {}) {
  const length = 320 * scale;
  const places = Array.from({ length: count }, (_, index) => index);
  const ends = isBridge ? [hinge(99 + count, undefined, at(count * length, y))] : [];
  return {
    props: places.map((index) => prop('plank', (index + 0.5) * length, y, { scale })),
    joints: [
      ...places.map((index) =>
        hinge(100 + index, index ? 99 + index : undefined, at(index * length, y)),
      ),
      ...ends,
    ],
  };
}

/** Rules. Each step is the seconds, who does it, and the action. */
export const timed = (...steps) =>
  steps.map(([seconds, id, action], index) => ({
    id: 7000 + index,
    ...when('timer', undefined, { seconds }, { id: 8000 + index, ...by(id, action) }),
  }));

/** px between the two ends of a joint, as they are drawn. */
export function gapAt(joint, scene, frame) {
  const endOn = (id, point) => {
    const index = scene.props.findIndex((each) => each.id === id);
    return index < 0 ? point : carriedBy(scene.props[index], frame.props[index], point);
  };
  return distance(endOn(joint.a_id, joint.position), endOn(joint.b_id, farEndOf(joint)));
}
