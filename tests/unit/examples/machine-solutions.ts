import { add, subtract } from '../../../src/maths/point.ts';
import { joinAt } from '../../../src/scene/commands/joints.ts';
import { addAction } from '../../../src/scene/commands/queue.ts';
import { addProp, tieRope } from '../../../src/scene/commands/things.ts';
import { moveThings, scaleThings } from '../../../src/scene/commands/transform.ts';
import { siteAt } from '../../../src/scene/machines/sites.ts';

/** px, about as the Join tool has it on a tablet. */
const REACH = 40;

/** What a child does in the editor. Each place that it aims at is missed by the next of its slips. */
export function builder(editor, slip = () => ({ x: 0, y: 0 })) {
  const near = (x, y) => add({ x, y }, slip());
  const apply = (command) => editor.apply(command);
  /** The newest with that name, or of that kind. */
  const the = (word) =>
    [...editor.scene.stickmen, ...editor.scene.props].findLast(
      ({ name, kind }) => word === (name ?? kind),
    );
  return {
    near,
    the,
    apply,
    put: (kind, x, y, more = {}) => apply(addProp({ kind, position: near(x, y), ...more })),
    drag: (word, x, y) =>
      apply(moveThings([the(word).id], subtract(near(x, y), the(word).position))),
    grow: (word, factor) => apply(scaleThings([the(word).id], factor)),
    tie: (one, other) => apply(tieRope(the(one).id, the(other).id)),
    join: (sort, x, y) => apply(joinAt(siteAt(editor.scene, near(x, y), REACH, sort), sort)),
  };
}

// prettier-ignore
const HULL = [[-220, -80], [-190, -80], [-150, 50], [150, 50], [190, -80], [220, -80], [170, 80], [-170, 80]];

export const MACHINE_SOLUTIONS = {
  door: {
    'putting a crate on the button': ({ put }) => put('crate', 550, 810),
    'moving the bone, so that the dog stays': ({ drag }) => drag('bone', 380, 830),
  },
  car: {
    'a wheel and a motor'({ drag, join }) {
      drag('wheel', 290, 848);
      join('motor', 290, 848);
    },
    'a wheel, and a big fan behind'({ drag, put, grow }) {
      drag('wheel', 290, 848);
      put('fan', 80, 824);
      grow('fan', 1.5);
    },
  },
  magnet: {
    'hanging the magnet from the rod'({ drag, tie }) {
      drag('magnet', 1056, 580);
      tie('hook', 'magnet');
    },
    'tying a balloon to the key'({ put, tie }) {
      put('balloon', 1150, 560);
      tie('balloon', 'key');
    },
  },
  lift: {
    'a Slide card'({ apply, the, near }) {
      const card = { type: 'slide', prop_id: the('Lift').id, target: near(992, 420) };
      apply(addAction(the('Otto').id, { ...card, speed: 'medium' }));
    },
    'two giant balloons'({ put, grow, tie }) {
      for (const x of [860, 1060]) {
        put('balloon', x, 330);
        grow('balloon', 3);
        tie('balloon', 'Lift');
      }
    },
  },
  catapult: {
    'dropping the anvil on the arm': ({ drag }) => drag('anvil', 630, 350),
    'making its hinge a motor': ({ join }) => join('motor', 480, 744),
  },
  boat: {
    'drawing a boat': ({ put }) =>
      put('drawn', 672, 690, { outline: HULL.map(([x, y]) => ({ x, y })) }),
    'a raft of one big plank'({ put, grow }) {
      put('plank', 700, 700);
      grow('plank', 2);
    },
    'the canoe': ({ put }) => put('canoe', 672, 700),
    'a bridge of conveyors'({ put }) {
      // Downhill, since a belt cannot lift the chest up a step to the next.
      put('conveyor', 680, 640);
      put('conveyor', 1040, 690);
    },
  },
};
