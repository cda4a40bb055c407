import { describe, expect, it } from 'vitest';
import { FIGURE } from '../../../src/sim/tuning.ts';
import { BODY } from '../../../src/scene/body.ts';
import { expectEachActionToEndOnce, expectWithinBounds, report } from './support/measure.ts';
import { hikeScene, jumbleScene } from './support/random-scenes.ts';
import { dice, go, howMany, LEVEL, piece, sceneOf, wait } from './support/scenes.ts';
import { playShoved } from './support/shoves.ts';

const reasons = (run) => run.of('action_interrupted').map(({ reason }) => reason);
const states = (run) => run.of('state_changed').map(({ state }) => state);
const steps = (run) => run.cues.filter(({ type }) => type === 'footstep').length;

function shoved(speed, options = {}, tick = 10) {
  const run = playShoved(sceneOf({ queue: [wait(3)], ...options }), { [tick]: speed });
  expectEachActionToEndOnce(run);
  expectWithinBounds(run, `shoved at ${speed}`);
  return run;
}

describe.each([1, -1])('shoved the way of %i', (way) => {
  it('gently, it flinches and keeps its feet where they are', () => {
    const run = shoved(80 * way);
    const [first, hit] = [run.figures[0].joints, run.figures[16].joints];
    expect((hit.neck.x - first.neck.x) * way).toBeGreaterThan(6);
    expect(run.figures.every(({ support }) => support.length === 2)).toBe(true);
    expect(run.last.position).toEqual({ x: 0, y: 0 });
  });

  it('harder, it goes farther and takes more steps, always with a foot down', () => {
    const runs = [180, 340, 510].map((speed) => shoved(speed * way));
    const gone = runs.map(({ last }) => last.position.x * way);
    expect(gone[0]).toBeGreaterThan(15);
    expect(gone[1]).toBeGreaterThan(2 * gone[0]);
    expect(gone[2]).toBeGreaterThan(1.5 * gone[1]);
    expect(steps(runs[0])).toBeGreaterThanOrEqual(1);
    expect(steps(runs[2])).toBeGreaterThanOrEqual(3);
    for (const run of runs) {
      expect(run.figures.every(({ support }) => support.length > 0)).toBe(true);
      expect([states(run), run.last.facing]).toEqual([[], 'right']);
      expect(Math.abs(run.last.joints.head.x - run.last.position.x)).toBeLessThan(6);
    }
  });

  it('it leans the way it goes, with its arms out', () => {
    const { joints } = shoved(400 * way).figures[26];
    expect((joints.neck.x - joints.hip.x) * way).toBeGreaterThan(20);
    expect(Math.abs(joints.left_hand.x - joints.right_hand.x)).toBeGreaterThan(130);
  });

  it('hard, it goes flying that way if it topples, and otherwise stays up', () => {
    const flying = shoved(900 * way, { figure: { topples: true }, queue: [wait(8)] });
    expect(states(flying)).toEqual(['ragdoll', 'recovering', 'animated']);
    expect(flying.figures[25].position.y).toBeLessThan(-20);
    expect(flying.last.position.x * way).toBeGreaterThan(BODY.height);
    expect(states(shoved(900 * way))).toEqual([]);
    expect(states(shoved(380 * way, { figure: { topples: true } }))).toEqual([]);
  });
});

it('stops at a wall', () => {
  const { last } = shoved(900, { terrain: [LEVEL, piece('ground', 120, -400, 32, 400)] });
  expect(Math.abs(120 - FIGURE.halfWidth - last.position.x)).toBeLessThan(3);
});

it('catches itself at a ledge, unless it topples and is going fast', () => {
  const terrain = [piece('ground', -500, 0, 560, 64), piece('ground', -500, 300, 2000, 64)];
  expect(shoved(900, { terrain }).last.position.y).toBe(0);
  expect(shoved(260, { terrain, figure: { topples: true } }).last.position.y).toBe(0);
  expect(shoved(400, { terrain, figure: { topples: true } }).last.position.y).toBe(300);
});

it.each([400, -700])('shoved by %i in mid-walk, it still arrives', (speed) => {
  const run = shoved(speed, { queue: [go(500)] }, 70);
  expect([run.last.position.x, run.of('arrived').length, reasons(run)]).toEqual([500, 1, []]);
});

it.each([40, 60, 75, 100, 130])('shoved at tick %i, it still picks up and throws, once', (tick) => {
  const queue = [
    { type: 'pick_up', prop_id: 100 },
    { type: 'throw', target: { x: 900, y: -100 } },
  ];
  const props = [{ kind: 'ball', position: { x: 300, y: -32 } }];
  const run = shoved(-500, { props, queue }, tick);
  expect(reasons(run)).toEqual([]);
  expect(run.cues.filter(({ type }) => type === 'throw')).toHaveLength(1);
});

it('gives up on a card when it is shoved back for ever', () => {
  const shoves = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [130 * n + 5, -700]));
  expect(reasons(playShoved(sceneOf({ queue: [go(900)] }), shoves))).toEqual(['blocked']);
});

function keepsBoundsWhenShoved(sceneFor, seed) {
  const { roll } = dice(seed);
  const shoves = Object.fromEntries(
    Array.from({ length: 7 }, () => [Math.ceil(roll(0, 1200)), roll(-900, 900)]),
  );
  const run = playShoved(sceneFor(seed), shoves, { ticks: 30_000 });
  expectEachActionToEndOnce(run, `seed ${seed}`);
  expectWithinBounds(run, `seed ${seed}`);
}

it('turns round with no jump of the knee while a foot is caught on a step above', () => {
  keepsBoundsWhenShoved(jumbleScene, 12);
});

it.each([
  ['hikes', hikeScene],
  ['jumbles', jumbleScene],
])('keeps every bound through seeded shoves in %s', { timeout: 120_000 }, (_, sceneFor) => {
  for (let seed = 0; seed < howMany(5, 100); seed++) keepsBoundsWhenShoved(sceneFor, seed);
  report();
});
