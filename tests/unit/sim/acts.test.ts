import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/maths/point.ts';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { GESTURES } from '../../../src/scene/choices.ts';
import { JOINT_NAMES } from '../../../src/sim/frame.ts';
import { posedJoints } from '../../../src/sim/resting.ts';
import { expectEachActionToEndOnce, expectWithinBounds } from './support/measure.ts';
import { go, LEVEL, piece, PIP, play, sceneOf, wait } from './support/scenes.ts';

const BALL = { kind: 'ball', position: { x: 400, y: -32 } };
const PICK_UP = { type: 'pick_up', prop_id: 100 };
const STAR = {
  ...STANDING_POSE,
  left_hand: { x: 80, y: -270 },
  right_hand: { x: -80, y: -270 },
  right_foot: { x: -100, y: -70 },
};

const reasons = (run) => run.of('action_interrupted').map(({ reason }) => reason);
const nearest = (run, place) =>
  Math.min(...run.frames.map(({ props }) => distance(props[0].position, place)));
const farthestJoint = (a, b) => Math.max(...JOINT_NAMES.map((name) => distance(a[name], b[name])));

function perform(options, playing) {
  const run = play(sceneOf(options), playing);
  expectEachActionToEndOnce(run);
  expectWithinBounds(run);
  return run;
}

describe('a jump', () => {
  it('on the spot crouches, flies and lands where it was', () => {
    const run = perform({ queue: [{ type: 'jump' }] });
    const hips = run.figures.map(({ joints }) => joints.hip.y);
    expect(Math.max(...hips.slice(0, 20))).toBeGreaterThan(-100);
    expect(Math.min(...hips)).toBeLessThan(-240);
    expect(run.of('landed').map(({ hard }) => hard)).toEqual([false]);
    expect(run.last.position).toEqual({ x: 0, y: 0 });
  });

  it.each([
    ['behind it', { x: -500, y: 0 }],
    ['over a wall and onto a platform', { x: 700, y: -350 }],
    ['onto the very edge of a platform', { x: 510, y: -350 }],
  ])('lands exactly %s', (_, target) => {
    const terrain = [
      LEVEL,
      piece('ground', 250, -150, 40, 150),
      piece('ground', 500, -350, 400, 350),
    ];
    for (const backdrop of ['meadow', 'moon']) {
      const run = perform({ terrain, backdrop, queue: [{ type: 'jump', target }] });
      expect([run.last.position, reasons(run)]).toEqual([target, []]);
    }
  });

  it('is blocked by a ceiling', () => {
    const terrain = [LEVEL, piece('ground', -400, -400, 1200, 64)];
    const run = perform({ terrain, queue: [{ type: 'jump', target: { x: 100, y: -400 } }] });
    expect(reasons(run)).toEqual(['blocked']);
    expect(Math.min(...run.figures.map(({ joints }) => joints.head.y))).toBeGreaterThan(-336);
  });
});

it('turns each way from each way', () => {
  const facings = ['left', 'forward', 'right', 'forward', 'left', 'right'];
  const run = perform({ queue: facings.map((facing) => ({ type: 'turn', facing })) });
  expect(run.of('action_finished').map(({ tick }) => run.figures[tick].facing)).toEqual(facings);
});

// Sleep outlasts its card.
describe.each(Object.keys(GESTURES).filter((name) => name !== 'sleep'))(
  'the gesture %s',
  (gesture) => {
    it.each(['left', 'forward'])('facing %s lasts its time, shows, and is undone', (facing) => {
      const run = perform(
        { figure: { facing }, queue: [{ type: 'gesture', gesture, duration: 2 }] },
        { after: 40 },
      );
      expect(run.of('action_finished')[0].tick - run.of('action_started')[0].tick).toBe(120);
      expect(farthestJoint(run.figures[60].joints, run.figures[0].joints)).toBeGreaterThan(60);
      expect(farthestJoint(run.last.joints, run.figures[0].joints)).toBeLessThan(12);
    });
  },
);

it('waves on the move without changing a step', () => {
  const wave = { id: 8, type: 'gesture', target_id: PIP, params: { gesture: 'wave', duration: 2 } };
  const rules = [{ id: 9, trigger: { type: 'timer', params: { seconds: 0.5 } }, actions: [wave] }];
  const [plain, waving] = [[], rules].map((each) =>
    play(sceneOf({ queue: [go(900)], rules: each })),
  );
  const feet = ({ figures }) => figures.map(({ joints }) => joints.left_foot);
  expect(feet(waving)).toEqual(feet(plain));
  expect(waving.figures[90].joints.left_hand.y).toBeLessThan(waving.figures[90].joints.neck.y);
});

describe('a pose', () => {
  it.each(['left', 'right', 'forward'])(
    'facing %s is struck as it was drawn, bends and all, and held',
    (facing) => {
      const pose = { ...STAR, bends: { right_knee: true, left_elbow: true } };
      const { last } = perform({
        figure: { facing, scale: 1.2 },
        queue: [{ type: 'pose', pose, duration: 0.6 }, wait(2.6)],
      });
      expect(
        farthestJoint(
          last.joints,
          posedJoints(pose, { position: { x: 0, y: 0 }, facing, scale: 1.2 }),
        ),
      ).toBeLessThan(8);
    },
  );

  it.each([0.15, 0.6])('with a knee flipped is reached in %f s without standing up', (duration) => {
    const low = { ...STAR, hip: { x: 0, y: -90 }, head: { x: 0, y: -206 } };
    const flipped = { ...low, bends: { left_knee: true, right_knee: true } };
    const [start, ...rest] = [low, flipped, low, flipped].map((pose) => ({ type: 'pose', pose }));
    const run = perform({
      queue: [{ ...start, duration: 0.5 }, ...rest.map((each) => ({ ...each, duration })), wait(1)],
    });
    for (const { joints } of run.figures.slice(40)) {
      expect(joints.hip.y).toBeGreaterThan(-96);
      expect(joints.left_hand.y).toBeLessThan(joints.neck.y - 40);
    }
    const drawn = posedJoints(flipped, { position: { x: 0, y: 0 }, facing: 'right' });
    expect(farthestJoint(run.last.joints, drawn)).toBeLessThan(8);
  });

  it('that it starts in holds until it first moves', () => {
    const run = perform({ figure: { pose: STAR }, queue: [wait(1), go(200)] }, { after: 20 });
    expect(run.figures[0].joints.left_hand).toEqual({
      x: expect.closeTo(80),
      y: expect.closeTo(-270),
    });
    expect(farthestJoint(run.figures[60].joints, run.figures[0].joints)).toBeLessThan(10);
    expect(run.last.joints.left_hand.y).toBeGreaterThan(-140);
  });
});

describe('a prop', () => {
  it.each(['ball', 'crate', 'plank'])(
    'such as a %s stays in hand through a walk, a turn and a run, and falls in a flop',
    (kind) => {
      const queue = [PICK_UP, go(700), go(0, 'run'), { type: 'ragdoll' }, wait(3)];
      const run = perform({
        props: [{ kind, position: { x: 400, y: -50 } }],
        queue,
        figure: { auto_recover: false },
      });
      const [, from, , until] = run.of('action_started').map(({ tick }) => tick);
      for (const { figures, props } of run.frames.slice(from, until)) {
        expect(props[0].heldBy).toBe(PIP);
        expect(distance(props[0].position, figures[0].joints.right_hand)).toBeLessThan(45);
      }
      expect(run.frames.at(-1).props[0].heldBy).toBeUndefined();
      expect(run.frames.at(-1).props[0].position.y).toBeGreaterThan(-140);
    },
  );

  it.each([
    { x: 1200, y: -200 },
    { x: -400, y: -40 },
  ])('is thrown or kicked through %o', (target) => {
    // It moves up to 25 px between two ticks.
    expect(
      nearest(
        perform({ props: [BALL], queue: [PICK_UP, { type: 'throw', target }, wait(2)] }),
        target,
      ),
    ).toBeLessThan(16);
    const kicked = perform({
      props: [BALL],
      queue: [{ type: 'kick', prop_id: 100, target }, wait(2)],
    });
    expect(nearest(kicked, target)).toBeLessThan(16);
    const { at } = kicked.cues.find(({ type }) => type === 'kick');
    expect(distance(at, BALL.position)).toBeLessThan(50);
  });

  it('is dropped on its own side of a wall', () => {
    const terrain = [LEVEL, piece('ground', 700, -400, 32, 400)];
    const run = perform({
      terrain,
      props: [BALL],
      queue: [PICK_UP, go(900), { type: 'drop' }, wait(3)],
    });
    expect(run.frames.at(-1).props[0].position.x).toBeLessThan(669);
    expect(run.frames.at(-1).props[0].position.y).toBeCloseTo(-32, 0);
  });

  it.each([PICK_UP, { type: 'kick', prop_id: 100 }])('behind a wall is safe from $type', (card) => {
    const terrain = [LEVEL, piece('ground', 328, -512, 32, 512)];
    const run = perform({ terrain, props: [BALL], queue: [card, wait(1)] });
    expect(reasons(run)).toEqual(['blocked']);
    expect(run.frames.at(-1).props[0].position.x).toBeCloseTo(400, 0);
  });

  it('is picked up over a low wall, but not kicked through it', () => {
    const terrain = [LEVEL, piece('ground', 328, -96, 32, 96)];
    const run = perform({
      terrain,
      props: [BALL],
      queue: [{ type: 'kick', prop_id: 100 }, PICK_UP],
    });
    expect(reasons(run)).toEqual(['blocked']);
    expect(run.frames.at(-1).props[0].heldBy).toBe(PIP);
  });

  it('that is hidden, out of reach or not in hand ends the action', () => {
    const terrain = [LEVEL, piece('ground', 300, -500, 200, 32)];
    const props = [
      { ...BALL, position: { x: 400, y: -532 } },
      { ...BALL, hidden: true },
    ];
    const queue = [
      PICK_UP,
      { type: 'kick', prop_id: 101 },
      { type: 'throw', target: { x: 0, y: 0 } },
      { type: 'drop' },
    ];
    expect(reasons(perform({ terrain, props, queue }))).toEqual(['blocked', 'missing', 'missing']);
  });
});
