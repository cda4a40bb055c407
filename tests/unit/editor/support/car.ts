import { expect } from 'vitest';
import { GROUND, TestEditor } from '../../../support/test-editor.ts';

export const AXLE_Y = GROUND - 48;
export const PLANK = { id: 10, kind: 'plank', position: { x: 1024, y: AXLE_Y } };
export const [BACK, FRONT] = [896, 1152].map((x, at) => ({
  id: 11 + at,
  kind: 'wheel',
  position: { x, y: AXLE_Y },
}));

/** A plank on two wheels, with no motor. */
export const CAR = {
  props: [PLANK, BACK, FRONT],
  joints: [BACK, FRONT].map(({ id, position }) => ({
    id: id + 10,
    kind: 'hinge',
    a_id: id,
    b_id: PLANK.id,
    position,
  })),
};

export const wheelBrush = { kind: 'prop', prop: 'wheel' };
export const join = (sort) => ({ kind: 'join', sort });

export const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
export const places = ({ scene }) => scene.props.map(({ position }) => position);
export const motors = ({ scene }) => scene.joints.map(({ motor }) => motor);

/** The car with both its motors, and nothing to undo. */
export const builtCar = (more = {}) =>
  new TestEditor({ ...CAR, joints: CAR.joints.map((axle) => ({ ...axle, motor: 4 })), ...more });
