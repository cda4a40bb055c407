import { expect, it } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import { after, by, figure, FLOOR, ground, PIP, stage } from '../directing/stage.ts';
import { dice, howMany } from '../sim/support/scenes.ts';
import { above, later, prop, slide, swivel } from './orders.ts';

const MOVERS = ['plank', 'sliding_door', 'conveyor', 'magnet', 'cart', 'fan', 'hook', 'trampoline'];
const LOADS = ['ball', 'crate', 'anvil', 'iron_ball', 'pin', 'wheel', 'cake'];
const PACES = ['slow', 'medium', 'fast'];

/** Things are slid and swivelled at each other and at a figure, switched, fired, hidden and put back. */
function workshop(seed) {
  const { roll, pick } = dice(seed);
  const movers = [0, 1, 2].map((at) =>
    prop(10 + at, pick(MOVERS), at * 420, roll(300, 400), { pinned: pick([true, false]) }),
  );
  const loads = [0, 1, 2].map((at) => prop(20 + at, pick(LOADS), at * 420 + roll(-60, 60)));
  const order = () => {
    const [{ id }, speed] = [pick(movers), pick(PACES)];
    const [when, place] = [roll(0, 2), above(pick(loads).position.x, roll(-100, 300))];
    return pick([
      later(when, slide(id, place, speed)),
      later(when, slide(id, place, speed)),
      later(when, swivel(id, place, speed)),
      later(when, { type: pick(['switch_on', 'switch_off', 'reverse']), machine_id: id }),
      later(when, { type: 'fire', cannon_id: 30, shot_id: pick([PIP, 20, 21]), speed }),
      later(when, { type: 'cut', link_id: pick([50, 51]) }),
      after(when, by(id, { type: pick(['hide', 'show', 'reset', 'launch']), target: place })),
    ]);
  };
  const [first, second, third] = movers;
  return stage({
    terrain: [ground(-20_000, 20_000)],
    props: [...movers, ...loads, prop(30, 'cannon', -500), prop(31, 'button', 1200)],
    stickmen: [figure(PIP, pick([210, 630]))],
    ropes: [{ id: 50, from_id: third.id, to_id: 22 }],
    joints: [
      {
        id: 51,
        kind: pick(['hinge', 'glue']),
        a_id: first.id,
        b_id: pick([undefined, second.id]),
        position: first.position,
      },
    ],
    rules: Array.from({ length: 7 }, order),
  });
}

it('whatever cards do to machines, nothing goes through the ground, and a snapshot plays on the same', () => {
  const faults = [];
  for (let seed = 0; seed < howMany(4, 200); seed++) {
    const simulation = Simulation.withoutActing(workshop(seed));
    let twin;
    while (simulation.tick < 360) {
      simulation.step();
      twin?.step();
      if (simulation.tick === 90) twin = Simulation.restore(simulation.snapshot());
      const { props, figures } = simulation.frame();
      const sunk = [...props.slice(3), ...figures].find(
        ({ position }) => !(position.y < FLOOR + 2),
      );
      if (sunk && faults.at(-1)?.seed !== seed)
        faults.push({ seed, id: sunk.id, tick: simulation.tick });
    }
    if (twin.hash() !== simulation.hash()) faults.push({ seed, differs: true });
  }
  expect(faults).toEqual([]);
});
