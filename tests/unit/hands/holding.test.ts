import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/examples/games.ts';
import { distance } from '../../../src/maths/point.ts';
import { toWorld } from '../../../src/sim/physics/bodies.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { touchableIn } from '../../../src/sim/touchable.ts';
import { groundOf } from '../sim/support/measure.ts';
import { go, LEVEL, piece, PIP, play, prop, sceneOf } from '../sim/support/scenes.ts';
import { deepestIn, performing, stroke, xy } from './fingers.ts';

const THING = 100;
const STILL = xy(0, 0);
const held = (scene, ticks, ...takes) =>
  play(scene, { ticks, after: ticks, inputs: performing(...takes) });
const things = (...props) => sceneOf({ props, figure: { position: xy(-2000, 0) } });
const standing = new Simulation(sceneOf()).frame().figures[0].joints;
const speedOf = ({ frames }, tick) =>
  (frames[tick + 1].props[0].position.x - frames[tick].props[0].position.x) * 60;

describe('a hold', () => {
  test.each(['ball', 'crate', 'plank', 'cart', 'balloon', 'banana', 'anvil'])(
    'moves a %s on the very tick of a drag, and brings the point touched to the finger',
    (kind) => {
      const scene = things(prop(kind, 0));
      const at = xy(10, scene.props[0].position.y);
      const take = stroke(
        THING,
        1,
        at,
        [
          [STILL, 59],
          [xy(200, -400), 20],
        ],
        { stays: true },
      );
      const { frames, simulation } = held(scene, 400, take);
      expect(distance(frames[1].holds[0].at, at)).toBeLessThan(1);
      expect(frames[60].holds[0].at.y - frames[61].holds[0].at.y).toBeGreaterThan(
        kind === 'anvil' ? 0.5 : 2,
      );
      expect(distance(frames[400].holds[0].at, take.at(-1).at)).toBeLessThan(3);
      expect(simulation.isStill()).toBe(false);
    },
  );

  test('takes the nearest point of a thing that the finger has missed', () => {
    const take = stroke(THING, 1, xy(48.5, -40), [], { stays: true });
    const [hold] = held(things(prop('crate', 0)), 1, take).frames[1].holds;
    expect(distance(hold.at, xy(48, -40))).toBeLessThan(1);
  });

  test('flings at the speed of the finger, but drops from one that has stopped, and an anvil goes less fast', () => {
    const flung = (kind, ...last) => {
      const legs = [[xy(0, -600), 60], [xy(600, 0), 20], ...last];
      const take = stroke(THING, 1, xy(0, -30), legs);
      return speedOf(held(things(prop(kind, 0)), 150, take), take.at(-1).tick);
    };
    expect(flung('ball')).toBeCloseTo(1800, -2);
    expect(Math.abs(flung('ball', [STILL, 30]))).toBeLessThan(30);
    expect(flung('anvil')).toBeGreaterThan(600);
    expect(flung('anvil')).toBeLessThan(1500);
  });

  test('slides along the ground after a finger that is far under it', () => {
    const take = stroke(
      THING,
      1,
      xy(0, -90),
      [
        [xy(500, 1e6), 2],
        [STILL, 120],
      ],
      { stays: true },
    );
    const { position } = held(things(prop('crate', 0)), 120, take).frames[120].props[0];
    expect(Math.abs(position.x - 500)).toBeLessThan(70);
    expect(position.y).toBeGreaterThan(-70);
  });

  test.each([
    ['cake', 0.5],
    ['ball', 1],
    ['plank', 1],
    ['figure', 1],
  ])('crushes no %s through thin ground with an anvil', (kind, scale) => {
    const under = kind === 'figure' ? [] : [prop(kind, 0, -32, { scale })];
    const scene = sceneOf({
      terrain: [piece('ground', -4000, 0, 8000, 32)],
      props: [prop('anvil', 0, -500, { scale: 2 }), ...under],
      ...(kind === 'figure'
        ? { queue: [{ type: 'ragdoll' }] }
        : { figure: { position: xy(-2000, 0) } }),
    });
    const ram = [
      [STILL, 60],
      [xy(0, 3000), 3],
      [xy(40, 0), 60],
      [xy(-80, 0), 60],
    ];
    const { frames } = held(scene, 300, stroke(THING, 1, xy(0, -500), ram));
    expect(Math.max(...frames.map((frame) => deepestIn(scene, frame).depth))).toBeLessThanOrEqual(
      4,
    );
    expect(frames[300].props.every(({ position }) => position.y < 0)).toBe(true);
  });

  test.each([
    ['a roof', piece('ground', -500, -500, 1000, 32), xy(0, -700)],
    ['a wall', piece('ground', 300, -900, 32, 760), xy(700, 0)],
  ])('carries no rider through %s', (_, obstacle, by) => {
    const figure = { position: xy(0, -70) };
    const scene = sceneOf({ terrain: [LEVEL, obstacle], props: [prop('cart', 0)], figure });
    const { depthOf } = groundOf(scene);
    const { figures } = held(scene, 200, stroke(THING, 20, xy(0, -48), [[by, 140]]));
    const trunks = figures.flatMap(({ joints }) => [joints.head, joints.neck, joints.hip]);
    expect(Math.max(...trunks.map(depthOf))).toBe(0);
    expect(figures[160].state).toBe('ragdoll');
  });

  test('turns a see-saw and a swing about their pivots, and stretches no rope', () => {
    const scene = {
      ...things(
        prop('seesaw', 0),
        prop('swing', 1000),
        prop('hook', 2000, -400),
        prop('ball', 2000, -200),
      ),
      ropes: [{ id: 50, from_id: 102, to_id: 103 }],
    };
    const pulls = [
      [100, xy(200, -68)],
      [101, xy(1000, -84)],
      [103, xy(2000, -200)],
    ].map(([id, at], finger) => stroke(id, 1, at, [[xy(900, -300), 30]], { finger, stays: true }));
    const [seesaw, swing, hook, ball] = held(scene, 120, ...pulls).frames[120].props;
    expect(seesaw.motion).toBeCloseTo(-0.25, 1);
    expect(swing.motion).toBeCloseTo(-1.4, 1);
    expect(ball.position.x).toBeGreaterThan(2150);
    expect(distance(ball.position, hook.position)).toBeLessThan(202);
  });

  test('ends when a rule hides the thing, and the rest of that finger does nothing', () => {
    const trigger = { type: 'timer', params: { seconds: 0.5 } };
    const rules = [
      { id: 50, trigger, actions: [{ type: 'hide', target_id: THING, params: { id: 51 } }] },
    ];
    const run = held(
      { ...things(prop('ball', 0)), rules },
      90,
      stroke(THING, 1, xy(0, -32), [[xy(0, -300), 60]]),
    );
    expect(run.events.filter(({ type }) => type === 'released')).toEqual([
      { tick: 30, type: 'released', id: THING, finger: 0 },
    ]);
    expect(run.frames[30].holds).toBeUndefined();
    expect(run.simulation.inspect().jointCount).toBe(0);
  });

  test('is had of just those things that the page offers', () => {
    const props = [
      ...['ball', 'seesaw', 'swing', 'tree', 'fan', 'area'].map((kind, at) => prop(kind, 600 * at)),
      prop('crate', -400, -48, { pinned: true }),
      prop('crate', -800, -48, { hidden: true }),
    ];
    const scene = things(...props);
    const grabs = [...scene.props, ...scene.stickmen].map(({ id, position }, finger) =>
      stroke(id, 1, position, [], { finger, stays: true }),
    );
    const { frames } = held(scene, 1, ...grabs);
    expect(frames[1].holds.map(({ id }) => id)).toEqual([100, 101, 102, PIP]);
    expect(Object.fromEntries(touchableIn(scene, frames[0]))).toEqual({
      ...{ [PIP]: 'grab', 100: 'grab', 101: 'grab', 102: 'grab' },
      ...{ 103: 'poke', 104: 'poke', 106: 'poke' },
    });
  });

  test.each(Object.entries(GAMES))('changes nothing in the game %s', (_, game) => {
    const [scene] = game.scenes();
    const grabs = [...scene.stickmen, ...scene.props].map(({ id, position }, finger) =>
      stroke(id, 5, position, [[xy(0, -300), 10]], { finger }),
    );
    expect(held(scene, 40, ...grabs).simulation.hash()).toBe(held(scene, 40).simulation.hash());
  });
});

describe('a figure in a hand', () => {
  test.each(['head', 'left_hand', 'right_foot'])(
    'hangs by its %s, kicks and complains',
    (joint) => {
      const take = stroke(PIP, 1, standing[joint], [[xy(0, -600), 40]], { stays: true });
      const { figures, cues, last } = held(sceneOf(), 600, take);
      expect(distance(last.joints[joint], take.at(-1).at)).toBeLessThan(8);
      expect(last.joints.hip.y - last.joints[joint].y).toBeGreaterThan(60);
      const kicks = figures.slice(-120).map(({ joints }) => joints.left_foot.x - joints.hip.x);
      expect(Math.max(...kicks) - Math.min(...kicks)).toBeGreaterThan(60);
      expect(cues.filter(({ type }) => type === 'complain').length).toBeGreaterThan(3);
      expect(figures.slice(1).every(({ state }) => state === 'ragdoll')).toBe(true);
    },
  );

  test('is not torn by two fingers that go a million px apart', () => {
    const simulation = new Simulation(sceneOf());
    const inputs = performing(
      ...['left_hand', 'right_hand'].map((hand, finger) =>
        stroke(
          PIP,
          1,
          standing[hand],
          [
            [xy(0, -400), 30],
            [xy(finger ? -1e6 : 1e6, 0), 1],
          ],
          { finger, stays: true },
        ),
      ),
    );
    let widest = 0;
    while (simulation.tick < 120) {
      simulation.step(inputs(simulation.tick + 1));
      const { hinges } = simulation.snapshot().state.figures[0].ragdoll;
      for (const {
        joint: { a, b, onA, onB },
      } of hinges)
        widest = Math.max(widest, distance(toWorld(a, onA), toWorld(b, onB)));
    }
    const { left_hand, right_hand } = simulation.frame().figures[0].joints;
    expect(widest).toBeLessThan(4);
    expect(left_hand.x - right_hand.x).toBeGreaterThan(180);
  });

  test('knocks things over, replays to the same hash, and resumes from a snapshot taken in the hand', () => {
    const scene = sceneOf({ terrain: [LEVEL], props: [prop('domino', 500)], queue: [go(-600)] });
    const take = stroke(PIP, 1, standing.head, [
      [xy(0, -40), 10],
      [xy(300, 0), 12],
    ]);
    const run = held(scene, 200, take);
    expect(Math.abs(run.frames[200].props[0].position.x - 500)).toBeGreaterThan(40);
    expect(held(scene, 200, take).simulation.hash()).toBe(run.simulation.hash());
    expect(held(scene, 200).simulation.hash()).not.toBe(run.simulation.hash());
    const resumed = Simulation.restore(held(scene, 21, take).simulation.snapshot());
    while (resumed.tick < 200) resumed.step(performing(take)(resumed.tick + 1));
    expect(resumed.hash()).toBe(run.simulation.hash());
  });
});
