import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TOY_KINDS } from '../../../src/scene/props.ts';
import { after, at, BO, by, figure, FLOOR, PIP, play, stage, walk } from '../directing/stage.ts';
import { prop } from './support.ts';

const COUNT = 7;
const x = fc.integer({ min: 0, max: 900 });
const id = fc.integer({ min: 10, max: 9 + COUNT });

const anyProp = fc.tuple(
  fc.constantFrom(...TOY_KINDS),
  x,
  fc.integer({ min: 0, max: 500 }),
  fc.record({
    scale: fc.constantFrom(1, 1, 0.5, 2, 4),
    rotation: fc.constantFrom(0, 0, 0.5, -1.6, 3.1),
    flip: fc.boolean(),
    pinned: fc.constantFrom(false, false, false, true),
  }),
);
const anyRope = fc.tuple(id, id).filter(([from, to]) => from !== to);
const anyRule = fc
  .tuple(fc.constantFrom(0.2, 0.7, 1.2), id, fc.constantFrom('show', 'hide', 'launch', 'reset'), x)
  .map(([seconds, who, type, aim]) => after(seconds, by(who, { type, target: at(aim, 300) })));

it('any jumble of props, ropes and figures stays finite and near the stage', () => {
  const property = fc.property(
    fc.array(anyProp, { minLength: COUNT, maxLength: COUNT }),
    fc.array(anyRope, { maxLength: 4 }),
    fc.array(anyRule, { maxLength: 4 }),
    (props, ropes, rules) => {
      const scene = stage({
        props: props.map((each, index) => prop(10 + index, ...each)),
        ropes: ropes.map(([from_id, to_id], index) => ({ id: 50 + index, from_id, to_id })),
        stickmen: [
          figure(PIP, -200, [walk(1100, 'run')]),
          figure(BO, 450, [], { position: at(450, 0) }),
        ],
        rules,
      });
      const { figures, props: frames } = play(scene, 2.5).simulation.frame();
      // Nothing here keeps up 1,800 px/s, and the stage is under 2,000 px across.
      for (const { position, motion = 0 } of [...figures, ...frames]) {
        expect(Math.hypot(position.x - 450, position.y - FLOOR)).toBeLessThan(2.5 * 1800 + 2000);
        expect(motion).not.toBeNaN();
      }
    },
  );
  fc.assert(property, { seed: 11, numRuns: Number(process.env.JUMBLES ?? 6), endOnFailure: true });
});
