import { describe, expect, it } from 'vitest';
import { unwind } from '../../../src/maths/angle.ts';
import { distance } from '../../../src/maths/point.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { expectWithinBounds } from './support/measure.ts';
import { go, LEVEL, piece, PIP, play, prop, sceneOf, wait, withFigures } from './support/scenes.ts';

const [FLIP, CLIMB] = [{ type: 'flip' }, { type: 'climb' }];
const [GROW, SHRINK] = ['grow', 'shrink'].map((size) => ({ type: 'resize', size }));
const act = (gesture, duration = 1) => ({ type: 'gesture', gesture, duration });
const sneak = (x, y = 0) => ({ type: 'sneak', target: { x, y } });
const PICK_UP = { type: 'pick_up', prop_id: 100 };
const wall = (height, x = 300) => piece('ground', x, -height, 900, height);
const ceiling = (height) => piece('ground', -1000, -height - 64, 2000, 64);

const run = (queue, parts = {}, after = 30) => play(sceneOf({ queue, ...parts }), { after });
const endings = ({ events }) =>
  events
    .filter(({ type }) => type === 'action_finished' || type === 'action_interrupted')
    .map(({ reason = 'finished' }) => reason);
const cuesOf = ({ cues }, kind) => cues.filter(({ type }) => type === kind);
const isUpright = ({ state, support, joints, scale }) =>
  state === 'animated' && support.length > 0 && joints.hip.y - joints.head.y > 110 * scale;
const cutIn = (seconds, type, params = {}) => ({
  id: 500,
  trigger: { type: 'timer', params: { seconds } },
  actions: [{ id: 501, type, target_id: PIP, params }],
});

/** Whole turns of its back, clockwise. */
function turnsOf({ figures }) {
  let angle = 0;
  for (const { joints } of figures)
    angle = unwind(Math.atan2(joints.neck.x - joints.hip.x, joints.hip.y - joints.neck.y), angle);
  return angle / (2 * Math.PI);
}

const DEEDS = {
  flip: FLIP,
  'flip across': { ...FLIP, target: { x: -400, y: -900 } },
  sneak: sneak(-200, -900),
  climb: CLIMB,
  sleep: act('sleep'),
  laugh: act('laugh'),
  cry: act('cry'),
  grow: GROW,
  shrink: SHRINK,
};
const terrain = [LEVEL, wall(320)];
const SETTINGS = {
  small: { figure: { scale: 0.75, facing: 'left' } },
  big: { figure: { scale: 1.5, facing: 'forward' } },
  'on the Moon': { backdrop: 'moon' },
  'on a slope': {
    terrain: [LEVEL, piece('ramp', -600, -450, 900, 450), wall(770)],
    figure: { position: { x: 0, y: -300 } },
  },
  limp: { before: [{ type: 'ragdoll' }] },
  'holding a ball': { before: [PICK_UP], props: [prop('ball', 90)] },
  'as a giant': { before: [GROW] },
};

describe.each(Object.entries(DEEDS))('%s', (_, deed) => {
  it.each(Object.entries(SETTINGS))('is done %s', (__, { before = [], ...parts }) => {
    const played = run([...before, deed, { type: 'turn', facing: 'right' }], { terrain, ...parts });
    expect(new Set(endings(played))).toEqual(new Set(['finished']));
    expect(isUpright(played.last)).toBe(true);
    expectWithinBounds(played);
    const [held] = played.frames.at(-1).props;
    if (!held) return;
    expect(held.heldBy).toBe(PIP);
    expect(distance(held.position, played.last.joints.right_hand)).toBeLessThan(50);
  });

  it('can be cut short at any moment, and resumes from a snapshot', () => {
    const bang = { effect: 'bang', target: { x: -100, y: -100 } };
    for (let seconds = 0.3; seconds < 2.5; seconds += 0.45) {
      for (const rule of [['wait', { duration: 0.1 }], ['ragdoll'], ['effect', bang]]) {
        const queue = [deed, wait(2.5), { type: 'turn', facing: 'left' }];
        const scene = sceneOf({ queue, terrain, rules: [cutIn(seconds, ...rule)] });
        const played = play(scene, { after: 60 });
        expect(isUpright(played.last), `${rule[0]} at ${seconds}`).toBe(true);
        expectWithinBounds(played, `${rule[0]} at ${seconds}`);
      }
    }
    const { simulation } = play(sceneOf({ queue: [deed], terrain }), { ticks: 50 });
    const copy = Simulation.restore(simulation.snapshot());
    for (let tick = 0; tick < 90; tick++) [simulation, copy].forEach((each) => each.step());
    expect(copy.hash()).toBe(simulation.hash());
  });
});

describe('a somersault', () => {
  it.each([1, -1])('goes once round: backward on the spot, forward to a place (%i)', (way) => {
    const figure = { facing: way > 0 ? 'right' : 'left' };
    const [back, forth] = [FLIP, { ...FLIP, target: { x: 500 * way, y: 0 } }].map((flip) =>
      run([flip], { figure }),
    );
    expect(turnsOf(back)).toBeCloseTo(-way, 1);
    expect(turnsOf(forth)).toBeCloseTo(way, 1);
    expect([back.last.position.x, forth.last.position.x]).toEqual([0, 500 * way]);
  });

  it.each([[[GROW, GROW]], [[SHRINK, SHRINK]]])('goes round at any size', (before) => {
    expect(turnsOf(run([...before, FLIP]))).toBeCloseTo(-1, 1);
  });

  it('is finished in the air when its card is cut short', () => {
    const rules = [cutIn(0.7, 'wait', { duration: 1 })];
    expect(turnsOf(run([FLIP, wait(1)], { rules }))).toBeCloseTo(-1, 1);
  });

  it('leaves alone a crate that it goes over', () => {
    const { frames } = run([{ ...FLIP, target: { x: 600, y: 0 } }], {
      props: [prop('crate', 300)],
    });
    expect(frames.at(-1).props[0].position.x).toBeCloseTo(300, 0);
  });

  it('is not tried under a low ceiling', () => {
    expect(endings(run([FLIP], { terrain: [LEVEL, ceiling(320)] }))).toEqual(['blocked']);
  });
});

it('a sneak is slower and lower than a walk, on its toes, and gets to a flag', () => {
  const [sneaking, walking] = [run([sneak(600)]), run([go(600)])];
  expect(sneaking.of('arrived')[0].tick).toBeGreaterThan(1.5 * walking.of('arrived')[0].tick);
  for (const { joints, support, shoeTilt } of sneaking.figures.slice(30, 170)) {
    expect(joints.hip.y).toBeGreaterThan(-128);
    expect(support.length).toBeGreaterThan(0);
    for (const side of support) expect(shoeTilt[side]).toBeGreaterThan(0.3);
  }
  expect(cuesOf(sneaking, 'tiptoe').length).toBeGreaterThan(4);
});

describe('a climb', () => {
  it.each([48, 96, 192, 300, 440])('gets up a ledge of %i px, either way', (height) => {
    for (const x of [300, -1200]) {
      const played = run([CLIMB], { terrain: [LEVEL, wall(height, x)] });
      expect(endings(played)).toEqual(['finished']);
      expect(played.last.position.y).toBe(-height);
      expectWithinBounds(played);
    }
  });

  it('hangs by its hands from the corner', () => {
    const { figures } = run([CLIMB], { terrain: [LEVEL, wall(400)] });
    const hanging = figures.filter(({ position: { y } }) => y < -110 && y > -220);
    expect(hanging.length).toBeGreaterThan(10);
    for (const { joints } of hanging)
      expect(distance(joints.right_hand, { x: 300, y: -400 })).toBeLessThan(24);
  });

  it('goes to a place by every ledge on the way, and under a platform that is not', () => {
    const steps = [LEVEL, piece('ground', 300, -380, 200, 32), wall(200, 800), wall(450, 1200)];
    const played = run([{ ...CLIMB, target: { x: 1500, y: -450 } }], {
      terrain: [LEVEL, ...steps.slice(2)],
    });
    expect(played.last.position).toEqual({ x: 1500, y: -450 });
    const under = run([{ ...CLIMB, target: { x: 900, y: -200 } }], { terrain: steps });
    expect(cuesOf(under, 'heave')).toHaveLength(1);
    expect(run([CLIMB], { terrain: steps }).last.position.y).toBe(-380);
  });

  it('gets on to a stack of crates, and leaves it standing', () => {
    const { frames, last } = run(
      [CLIMB],
      { props: [prop('crate', 300), prop('crate', 300, -144)] },
      90,
    );
    expect(Math.abs(last.position.y + 192)).toBeLessThan(3);
    for (const { position } of frames.at(-1).props)
      expect(Math.abs(position.x - 300)).toBeLessThan(4);
  });

  it.each([
    ['no ledge', [LEVEL]],
    ['one too high', [LEVEL, wall(600)]],
    ['no room on top', [LEVEL, wall(300), ceiling(380)]],
  ])('is blocked by %s', (_, ground) => {
    const played = run([CLIMB], { terrain: ground });
    expect(endings(played)).toEqual(['blocked']);
    expect(played.last.position.y).toBe(0);
  });

  it('does not climb a ledge that is just past its place', () => {
    const played = run([{ ...CLIMB, target: { x: 297, y: 0 } }], { terrain: [LEVEL, wall(60)] });
    expect([endings(played), cuesOf(played, 'heave')]).toEqual([['finished'], []]);
  });

  it('goes higher for a giant', () => {
    expect(run([GROW, CLIMB], { terrain: [LEVEL, wall(800)] }).last.position.y).toBe(-800);
  });
});

describe('sleep', () => {
  const isLying = ({ joints, expression }) => joints.head.y > -60 && expression === 'asleep';

  it('goes on after its card, through a wait and a dream, with snores', () => {
    const dream = { type: 'think', text: 'Cake', duration: 1 };
    const played = run([act('sleep'), wait(3), dream, act('sleep')]);
    expect(played.figures.slice(120).every(isLying)).toBe(true);
    expect(cuesOf(played, 'snore').length).toBeGreaterThan(2);
    expect(played.simulation.isStill()).toBe(true);
  });

  it.each([
    go(200),
    { type: 'speak', text: 'Morning', duration: 2 },
    { type: 'recover' },
    { type: 'face', face: 'surprised' },
    act('wave'),
  ])('ends for a card to $type', (card) => {
    const played = run([act('sleep'), card], {}, 90);
    expect(endings(played)).toEqual(['finished', 'finished']);
    expect(isUpright(played.last)).toBe(true);
    expect(played.figures.map(({ expression }) => expression)).not.toContain('dizzy');
  });

  it('ends for a friend who comes for a hug', () => {
    const hugger = { position: { x: 400, y: 0 }, queue: [wait(3), { type: 'hug', other_id: PIP }] };
    const played = play(withFigures(sceneOf(), [{ queue: [act('sleep')] }, hugger]), {
      after: 500,
    });
    expect(endings(played)).toEqual(['finished', 'finished', 'finished']);
    expect(isUpright(played.last)).toBe(true);
  });

  it.each(['left', 'right'])('lies on a slope, facing %s', (facing) => {
    const terrain = [piece('ramp', -600, -300, 1200, 600)];
    const { hip, head } = run([act('sleep')], { terrain, figure: { facing } }).last.joints;
    for (const { x, y } of [hip, head]) expect(-x / 2 - y).toBeLessThan(50);
  });

  it('keeps its head out of a wall and a hill', () => {
    const backs = [
      piece('ground', -500, -400, 420, 400),
      piece('ramp', -300, -300, 300, 300, { flip: true }),
    ];
    const [propped, tilted] = backs.map(
      (back) => run([act('sleep')], { terrain: [LEVEL, back] }).last.joints.head,
    );
    expect(propped.x - 34).toBeGreaterThan(-80);
    expect((tilted.x - tilted.y) / Math.SQRT2).toBeGreaterThan(25);
  });
});

it.each([
  ['laugh', 'laughing', 'laugh'],
  ['cry', 'crying', 'sob'],
])('to %s shows and sounds for its time, on the run or lying limp', (gesture, face, cue) => {
  const rules = [cutIn(1, 'gesture', act(gesture, 2))];
  for (const first of [go(2000, 'run'), { type: 'ragdoll' }]) {
    const played = run([first, wait(3)], { rules, figure: { auto_recover: false } });
    const shown = played.figures.filter(({ expression }) => expression === face);
    expect(Math.abs(shown.length - 120)).toBeLessThan(3);
    expect(cuesOf(played, cue)).toHaveLength(2);
    expect(endings(played)).not.toContain('rule');
  }
});

describe('a change of size', () => {
  it('doubles or halves it, smoothly, and comes back exactly', () => {
    const played = run([GROW, SHRINK, SHRINK, GROW], { figure: { scale: 1.25 } });
    const sizes = played.of('action_finished').map(({ tick }) => played.figures[tick].scale);
    expect(sizes).toEqual([2.5, 1.25, 0.625, 1.25]);
    played.figures.slice(1).forEach(({ scale }, tick) => {
      expect(Math.abs(Math.log(scale / played.figures[tick].scale))).toBeLessThan(0.06);
    });
  });

  it.each([
    [GROW, 3],
    [SHRINK, 1 / 3],
  ])('has an end, at which it walks, flops and gets up', (card, size) => {
    const played = run([card, card, card, card, go(600, 'run'), { type: 'ragdoll' }, go(0)]);
    expect(endings(played).slice(0, 4)).toEqual(['finished', 'finished', 'blocked', 'blocked']);
    expect([played.last.scale, played.last.position.x]).toEqual([size, 0]);
    expectWithinBounds(played);
    expect(played.simulation.inspect().bodyCount).toBe(
      run([wait(0)]).simulation.inspect().bodyCount,
    );
  });

  it('stops at a ceiling', () => {
    const played = run([GROW, GROW, go(300), SHRINK], { terrain: [LEVEL, ceiling(420)] });
    expect(endings(played)).toEqual(['finished', 'blocked', 'finished', 'finished']);
    for (const { joints, scale } of played.figures)
      expect(joints.head.y - 34 * scale).toBeGreaterThan(-430);
    expect(played.last.scale).toBe(1);
  });

  it('lets a small figure into a tunnel', () => {
    const ground = [LEVEL, piece('ground', 300, -600, 300, 440)];
    expect(endings(run([go(900), SHRINK, go(900)], { terrain: ground }))).toEqual([
      ...['blocked', 'finished', 'finished'],
    ]);
  });

  it('changes its weight, so that a bang throws a small figure farther than a giant', () => {
    const bang = { type: 'effect', effect: 'bang', target: { x: -200, y: -100 } };
    const [small, own, giant] = [[SHRINK], [], [GROW]].map(
      (before) => run([...before, bang, wait(2)]).last.position.x,
    );
    expect(small).toBeGreaterThan(own);
    expect(own).toBeGreaterThan(giant);
  });

  it('is not taken further by a stagger, and takes no time while it is hidden', () => {
    const rules = [cutIn(0.75, 'effect', { effect: 'bang', target: { x: -100, y: -100 } })];
    expect(run([SHRINK, wait(2)], { rules }).last.scale).toBe(0.5);
    const { figures } = run([GROW, { type: 'appear' }], { figure: { hidden: true } });
    expect(figures.find(({ out, scale }) => !out && scale > 1).scale).toBe(2);
  });

  it('is finished on the move when a rule cuts in, or a Hero is being steered', () => {
    const cut = run([GROW], { rules: [cutIn(0.5, 'move_to', go(900, 'run'))] }, 150);
    expect(cut.last.scale).toBe(2);
    expectWithinBounds(cut);
    const scene = sceneOf({ figure: { part: 'hero' }, rules: [cutIn(0.5, 'resize', SHRINK)] });
    const inputs = (tick) =>
      tick === 1 ? [{ type: 'pad', move: 1, jump: false, bonk: false }] : [];
    const hero = play(scene, { ticks: 120, inputs });
    expect(hero.last.scale).toBe(0.5);
    expect(hero.last.position.x).toBeGreaterThan(900);
    expectWithinBounds(hero);
  });

  it('is the size of its collider', () => {
    const [{ corners }] = run([GROW])
      .simulation.inspect()
      .colliders.filter(({ kind }) => kind === 'figure');
    const across = corners.map(({ x }) => x);
    expect(Math.max(...across) - Math.min(...across)).toBeCloseTo(2 * 84, 0);
  });
});
