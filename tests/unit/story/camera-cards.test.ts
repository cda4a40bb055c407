import { describe, expect, it } from 'vitest';
import { darknessOf, shakenView } from '../../../src/render/lens.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { framesOf } from '../../../src/share/video/frames.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { actor, at, filmOf, watched } from '../../support/filming.ts';
import { eventsIn, localPlayer, localRun } from '../../support/local.ts';
import { runTo, say, wait } from '../../support/stories.ts';

const card = (type, more = {}) => ({ type, ...more });
const every = (id, seconds, type, params = {}) => ({
  id,
  trigger: { type: 'timer', params: { seconds, repeat: true } },
  actions: [{ type, params }],
});

/** Pip's line is from 1 s to 3 s, and Bo's from then to 5 s. */
const lines = (camera, more = {}, links = { after_id: 9 }) =>
  filmOf({
    stickmen: [
      actor(2, 500, [{ ...wait(1), id: 9 }, say('One', 2, { id: 10, ...links })]),
      actor(3, 900, [say('Two', 2, { id: 11, after_id: 10 })]),
    ],
    camera,
    ...more,
  });

describe('a close-up', () => {
  it('at the same time as a line is of its speaker, for just that line', () => {
    const film = watched(lines([card('close_up', { with_id: 10 })]), 5);
    expect([8, 11, 28, 31].map((tenth) => film[tenth].share > 0.8)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(film[20].sees(film[20].figure(2).joints.head)).toBe(true);
    expect(film[31].seesAllOf(3)).toBe(true);
  });

  it('on its own covers the deed that comes next', () => {
    const film = watched(
      lines([card('close_up', { id: 20, after_id: 9 })], {}, { after_id: 20 }),
      5,
    );
    expect([8, 11, 38, 41].map((tenth) => film[tenth].share > 0.8)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  it('gives way at once to somebody who appears', () => {
    const stickmen = [
      actor(2, 500, [card('jump', { id: 10 })]),
      actor(3, 2500, [card('appear', { after_id: 10 })], { hidden: true }),
    ];
    const film = watched(filmOf({ stickmen, camera: [card('close_up', { with_id: 10 })] }), 3);
    const entrance = film.findIndex(({ figure }) => !figure(3).out);
    expect(film[entrance + 1].seesAllOf(3)).toBe(true);
  });

  it('can be of a thing', () => {
    const props = [{ id: 7, kind: 'cake', position: at(3000, 860) }];
    const { sees, share } = watched(lines([card('close_up', { thing_id: 7 })], { props }), 1)[9];
    expect([sees(props[0].position), share > 0.8]).toEqual([true, true]);
  });

  it('of a kick goes with the ball', () => {
    const kick = card('kick', { id: 10, prop_id: 7, target: at(1500, 700) });
    const props = [{ id: 7, kind: 'ball', position: at(600, 864) }];
    const camera = [card('close_up', { with_id: 10 })];
    const film = watched(filmOf({ stickmen: [actor(2, 500, [kick])], props, camera }), 2);
    expect(film.at(-1).props[0].position.x).toBeGreaterThan(1200);
    for (const { sees, props } of film) expect(sees(props[0].position)).toBe(true);
  });
});

describe('a shot that stays', () => {
  const race = (camera) =>
    filmOf({ stickmen: [actor(2, 500, [runTo(5000)]), actor(3, 300, [say('Go!', 9)])], camera });

  it('Follow stays with its figure, whoever speaks', () => {
    const film = watched(race([card('follow', { thing_id: 2 })]), 5);
    expect(film.every(({ seesAllOf }) => seesAllOf(2))).toBe(true);
    expect(film.at(-1).seesAllOf(3)).toBe(false);
  });

  it('Hold does not move, until Auto camera', () => {
    const far = [actor(2, 500, [runTo(5000)])];
    const camera = [card('hold'), wait(4), card('auto_camera')];
    const film = watched(filmOf({ stickmen: far, camera }), 4.5);
    expect(film[38].view).toEqual(film[0].view);
    expect([film[38].seesAllOf(2), film[42].seesAllOf(2)]).toEqual([false, true]);
  });

  it('Wide shows everybody, small', () => {
    const { seesAllOf, share } = watched(race([card('wide')]), 4).at(-1);
    expect([seesAllOf(2), seesAllOf(3), share <= 0.26]).toEqual([true, true, true]);
  });
});

it('no rules make a game cut more than three times a second', () => {
  const rules = [every(50, 0.1, 'wide'), every(51, 0.15, 'auto_camera')];
  const player = localPlayer(filmOf({ stickmen: [actor(2, 500, [], { part: 'hero' })], rules }));
  const isWide = Array.from(
    { length: 180 },
    () => (player.advance(1), !!player.frame.crew?.camera.shot),
  );
  const changes = isWide.filter((now, tick) => tick > 0 && now !== isWide[tick - 1]).length;
  expect(changes).toBeGreaterThan(2);
  expect(changes).toBeLessThanOrEqual(9);
});

describe('slow motion', () => {
  const story = lines([card('slow_motion', { with_id: 10 })]);
  const spoken = (events) => events.filter(({ type }) => type.startsWith('speech'));

  it('makes its deed take three times as long, in a video too', () => {
    const frames = [...framesOf({ story })];
    const during = (index) => frames.filter(({ shot }) => shot.frame.figures[index].speech);
    expect(during(0).length / 30).toBeCloseTo(6, 0);
    expect(during(1).length / 30).toBeCloseTo(2, 0);
    expect([during(0)[9].moment.speed, during(1)[9].moment.speed]).toEqual([1 / 3, 1]);
  });

  it('changes nothing in the story, however time is cut up', () => {
    const plain = spoken(eventsIn(localPlayer(lines([])), 600));
    const [even, uneven] = [localPlayer(story), localPlayer(story)];
    expect(spoken(eventsIn(even, 600))).toEqual(plain);
    for (let picture = 0; picture < 100; picture++) uneven.advance(picture % 2 ? 0.7 : 3.3);
    const steady = localPlayer(story);
    steady.advance(200);
    expect(uneven.tick).toBeCloseTo(steady.tick);
  });

  it('beside a push does not slow the walk up to the partner', () => {
    const stickmen = [actor(2, 500, [card('push', { id: 10, other_id: 3 })]), actor(3, 1200)];
    const film = watched(filmOf({ stickmen, camera: [card('slow_motion', { with_id: 10 })] }), 9);
    const slowed = film.filter(({ crew }) => crew.camera.slow?.to);
    expect(slowed[0].figure(2).position.x).toBeGreaterThan(1000);
    expect(slowed.at(-1).figure(3).position.x).toBeGreaterThan(1220);
    expect(slowed.length).toBeLessThan(55);
  });

  it('goes on from a snapshot as it would have', () => {
    const simulation = new Simulation(story.scenes[0]);
    while (simulation.tick < 90) simulation.step();
    const copy = Simulation.restore(simulation.snapshot());
    while (simulation.tick < 200) for (const each of [simulation, copy]) each.step();
    expect(copy.frame().crew).toEqual(simulation.frame().crew);
    expect(copy.frame().crew.camera.slow.to).toBe(0);
  });
});

describe('shake and fade', () => {
  const view = { centre: { x: 0, y: 0 }, zoom: 1, size: { x: 960, y: 540 } };
  function shotsOf({ scenes: [scene] }, ticks = 300) {
    const run = localRun(scene);
    run.advanceTo(ticks, ticks);
    return Array.from({ length: ticks }, (_, tick) => ({
      scene,
      view,
      frame: run.frameAt(tick),
      recent: {},
    }));
  }

  /** The most times in any second that a level which was rising begins to fall. */
  function peaksASecond(levels) {
    let way = 0;
    const peaks = levels.slice(1).map((level, at) => {
      const [before, step] = [way, Math.sign(level - levels[at])];
      way = step || way;
      return before > 0 && step < 0;
    });
    return Math.max(...peaks.map((_, at) => peaks.slice(at, at + 60).filter(Boolean).length));
  }

  it('a fade in at the start begins in the dark, and a fade out stays there', () => {
    const camera = [card('fade', { way: 'in' }), wait(1), card('fade', { way: 'out' })];
    const levels = shotsOf(filmOf({ camera })).map(darknessOf);
    expect([0, 1, 60, 299].map((tick) => levels[tick])).toEqual([1, 1, 0, 1]);
  });

  it('a rule in order waits for its fade', () => {
    const actions = [card('fade', { params: { way: 'out' } }), card('play_sound', { params: {} })];
    const rules = [{ id: 50, in_order: true, trigger: { type: 'scene_started' }, actions }];
    const player = localPlayer(filmOf({ rules }));
    const { tick } = eventsIn(player, 90).find(({ type }) => type === 'sound');
    expect(darknessOf({ scene: player.scene, frame: player.run.frameAt(tick) })).toBe(1);
  });

  it.each([
    [0.1, 0.15],
    [0.25, 0.1],
    [0.35, 0.2],
  ])('no rules, every %d s and %d s, make either flash', (a, b) => {
    const rules = [
      every(50, a, 'fade', { way: 'out' }),
      every(51, b, 'fade', { way: 'in' }),
      every(52, a, 'shake'),
    ];
    const shots = shotsOf(filmOf({ rules }));
    const heights = shots.map((shot) => shakenView(shot).centre.y);
    expect(peaksASecond(shots.map(darknessOf))).toBeLessThanOrEqual(3);
    expect(peaksASecond(heights.slice(60))).toBe(3);
  });

  it('nothing shakes for a viewer who has asked for less motion', () => {
    const shots = shotsOf(filmOf({ camera: [card('shake')] }), 90);
    const moves = (isSteady) => shots.some((shot) => shakenView({ ...shot, isSteady }) !== view);
    expect([moves(false), moves(true), shakenView(shots.at(-1)) === view]).toEqual([
      true,
      false,
      true,
    ]);
  });
});

it.each([
  [
    { camera: { queue: [say('Hi')] } },
    'camera.queue[0].type: expected an action that the camera can do',
  ],
  [
    { narrator: { queue: [card('wide')] } },
    'narrator.queue[0].type: expected an action that the narrator can do',
  ],
  [
    { stickmen: [actor(2, 0, [card('shake')])] },
    'stickmen[0].queue[0].type: expected an action that a stickman can do',
  ],
  [
    { camera: { queue: [card('follow', { thing_id: 8 })] } },
    'camera.queue[0].thing_id: expected the id of a stickman or a prop',
  ],
])('a file with a misplaced card is refused with its place and cause', (more, why) => {
  expect(readValue({ version: '1.1', ...more }).error.detail).toContain(why);
});
