/** Stacks that must stand, and a chain that must hold. The bench builds the same ones in the peers. */
import { distance } from '../../../../src/maths/point.ts';
import { addBody, toWorld } from '../../../../src/sim/physics/bodies.ts';
import { addJoint } from '../../../../src/sim/physics/joints.ts';
import { createPhysics } from '../../../../src/sim/physics/state.ts';
import { slab } from '../../../../src/sim/props/kind.ts';
import { prop } from '../../props/support.ts';

const count = (length, make) => Array.from({ length }, (_, index) => make(index));
const crates = (length, offset = 0) =>
  count(length, (row) => ['crate', (row % 2) * offset, 96 * row]);
const pyramid = (rows) =>
  count(rows, (row) => count(rows - row, (at) => ['crate', 100 * at + 50 * row, 96 * row])).flat();
const numbered = (props) => props.map((each, index) => prop(10 + index, ...each));

/** A crate has a mass of 5, and an anvil of 60. */
export const STACKS = {
  'an anvil on a crate (12 to 1)': numbered([...crates(1), ['anvil', 25, 96]]),
  'a double anvil on a crate (48 to 1)': numbered([...crates(1), ['anvil', 25, 96, { scale: 2 }]]),
  'an anvil on five crates': numbered([...crates(5), ['anvil', 6, 480]]),
  'a tower of 12 with 4 px offsets': numbered(crates(12, 4)),
  'a pyramid of 55': numbered(pyramid(10)),
};

/** Eight links of mass 1 and an anvil, held out level and about to swing. */
export function chain() {
  const physics = createPhysics(2000);
  const add = (shape, mass) => addBody(physics, { kind: 'prop', id: 1, shapes: [shape], mass });
  const bodies = [
    add(slab(-20, -10, 0, 10), undefined),
    ...count(8, (index) => add(slab(80 * index, -8, 80 * index + 80, 8), 1)),
    add(slab(640, -40, 768, 40), 60),
  ];
  for (let index = 0; index < 9; index++) {
    const ends = { a: bodies[index], b: bodies[index + 1], at: { x: 80 * index, y: 0 } };
    addJoint(physics, ends, { kind: 'pin' });
  }
  return physics;
}

/** `placeOf` gives a body's `position` and `angle`, if they are another engine's. */
export const widestGap = ({ joints }, placeOf = (body) => body) =>
  Math.max(
    ...joints.map(({ a, b, onA, onB }) =>
      distance(toWorld(placeOf(a), onA), toWorld(placeOf(b), onB)),
    ),
  );
