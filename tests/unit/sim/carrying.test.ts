import { describe, expect, it } from 'vitest';
import { distance, rotate, add } from '../../../src/maths/point.ts';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { physicsScene } from './support/fixtures.ts';
import { expectEachActionToEndOnce, expectWithinBounds, report } from './support/measure.ts';
import { scrambleScene } from './support/random-scenes.ts';
import { go, howMany, LEVEL, piece, play, prop, sceneOf, wait } from './support/scenes.ts';

const PICK_UP = { type: 'pick_up', prop_id: 100 };
const ROPE = [{ id: 99, from_id: 100, to_id: 101 }];
const reasons = ({ events }) => events.flatMap(({ reason }) => reason ?? []);

/** px: the most that the hip or any prop moves in a tick. */
function longestJump({ frames }) {
  const placesIn = ({ figures, props }) => [
    figures[0].joints.hip,
    ...props.map(({ position }) => position),
  ];
  return frames.slice(1).reduce((most, frame, tick) => {
    const before = placesIn(frames[tick]);
    return Math.max(most, ...placesIn(frame).map((place, index) => distance(place, before[index])));
  }, 0);
}

describe('a held thing', () => {
  const turnOf = ({ right_elbow: from, right_hand: to }) =>
    Math.atan2(to.y - from.y, to.x - from.x);

  it.each(['left', 'right'])('turns with the hand, by its grip, facing %s', (facing) => {
    const pose = { ...STANDING_POSE, right_hand: { x: 50, y: -300 } };
    const queue = [PICK_UP, wait(0.5), { type: 'pose', pose, duration: 0.5 }, wait(0.5)];
    const props = [prop('pin', facing === 'left' ? -80 : 80, -56)];
    const run = play(sceneOf({ props, queue, figure: { facing } }));
    const [low, high] = [run.frames[run.of('action_finished')[1].tick], run.frames.at(-1)];
    const turned = turnOf(high.figures[0].joints) - turnOf(low.figures[0].joints);
    expect(Math.abs(low.props[0].rotation)).toBeLessThan(0.05);
    expect(Math.abs(Math.sin(turned))).toBeGreaterThan(0.7);
    expect(Math.sin(high.props[0].rotation - low.props[0].rotation - turned)).toBeCloseTo(0, 2);
    for (const {
      figures,
      props: [{ position, rotation }],
    } of [low, high]) {
      const neck = add(position, rotate({ x: 0, y: -44 }, rotation));
      expect(distance(neck, figures[0].joints.right_hand)).toBeLessThan(8);
    }
  });

  it('that is heavy bends the knees and the back, and still lies level', () => {
    const [ball, anvil] = ['ball', 'anvil'].map((kind) =>
      play(sceneOf({ props: [prop(kind, 130)], queue: [PICK_UP, wait(1)] })),
    );
    const leanOf = ({ last: { joints } }) => joints.neck.x - joints.hip.x;
    expect(anvil.last.joints.hip.y).toBeGreaterThan(ball.last.joints.hip.y + 10);
    expect(leanOf(anvil)).toBeLessThan(leanOf(ball) - 15);
    expect([ball.last.expression, anvil.last.expression]).toEqual(['plain', 'effort']);
    expect(anvil.frames.at(-1).props[0].rotation).toBeCloseTo(0, 1);
  });

  it('is not taken through a wall', () => {
    const run = play(physicsScene('pick-up-through-wall'), { ticks: 180 });
    expect(reasons(run)).toEqual(['blocked']);
    expect(run.frames.at(-1).props[0].position.x).toBeCloseTo(1140, 0);
  });

  it('is put down level', () => {
    const queue = [PICK_UP, go(300, 'run'), { type: 'drop' }, wait(1)];
    const { frames } = play(sceneOf({ props: [prop('domino', 80, -72)], queue }));
    expect(frames.at(-1).props[0].rotation).toBeCloseTo(0, 1);
  });

  it('is drawn back from a wall, however long it is', () => {
    const terrain = [LEVEL, piece('ground', 600, -500, 32, 500)];
    const run = play(
      sceneOf({ terrain, props: [prop('plank', 220, -12)], queue: [PICK_UP, go(900)] }),
    );
    expect(Math.max(...run.frames.map(({ props }) => props[0].position.x))).toBeLessThan(600 - 150);
  });
});

describe('a rope on what it carries', () => {
  it('stops it, and is never stretched', () => {
    const run = play(physicsScene('carried-prop-ignores-rope'), { ticks: 260 });
    const spans = run.frames.map(({ props }) => distance(props[0].position, props[1].position));
    expect(Math.max(...spans)).toBeLessThan(364 + 4);
    expect(reasons(run)).toEqual(['blocked']);
    expect(run.frames[160].props[1].heldBy).toBe(5);
    expect(longestJump(run)).toBeLessThan(30);
  });

  it.each([
    ['crate', -48, []],
    ['anvil', -40, ['blocked']],
  ])('lets it tow a %s only if it is light enough', (kind, y, ending) => {
    const props = [prop('ball', 90, -32), prop(kind, -300, y)];
    const run = play(sceneOf({ props, ropes: ROPE, queue: [PICK_UP, go(900)] }));
    const [ball, towed] = run.frames.at(-1).props;
    expect(reasons(run)).toEqual(ending);
    expect(distance(ball.position, towed.position)).toBeLessThan(390 + 4);
    expect(ball.heldBy).toBe(1);
  });

  it('swings it out over a drop, until it tires and lets go', () => {
    const terrain = [piece('ground', -600, 0, 800, 900), piece('ground', -600, 900, 3000, 128)];
    const props = [prop('ball', 90, -32), prop('hook', 600, -500)];
    const run = play(
      sceneOf({ terrain, props, ropes: ROPE, queue: [PICK_UP, go(600, 'run', 900)] }),
    );
    const hanging = run.frames.filter(
      ({ figures, props }) => props[0].heldBy && figures[0].position.y > 50,
    );
    expect(hanging.length).toBeGreaterThan(3 * 60);
    expect(Math.max(...hanging.map(({ figures }) => figures[0].position.x))).toBeGreaterThan(700);
    expect(run.last.position.y).toBe(900);
    expectEachActionToEndOnce(run);
  });
});

describe('nothing jumps over 60 px in a tick', () => {
  it.each([
    'figure-teleports-onto-sliding-anvil',
    'figure-teleports-onto-thrown-anvil',
    'held-plank-jumps-onto-ledge',
  ])('in %s', (name) => {
    expect(longestJump(play(physicsScene(name), { ticks: 420 }))).toBeLessThan(60);
  });

  it('when a rope on a held thing goes slack', () => {
    expect(longestJump(play(scrambleScene(89), { ticks: 120 }))).toBeLessThan(60);
  });

  it('in seeded errands among ledges, ropes and falling anvils', () => {
    let longest = 0;
    for (let seed = 0; seed < howMany(3, 100); seed++) {
      const run = play(scrambleScene(seed));
      longest = Math.max(longest, longestJump(run));
      expect(longest, `seed ${seed}`).toBeLessThan(60);
      expectWithinBounds(run, `seed ${seed}`, ['drift', 'hover']);
      expectEachActionToEndOnce(run, `seed ${seed}`);
    }
    report({ longest });
  });
});
