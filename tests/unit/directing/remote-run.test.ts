import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import { Run } from '../../../src/sim/timeline/run.ts';
import { SlowJobs } from '../../support/slow-jobs.ts';
import { TestEditor } from '../../support/test-editor.ts';
import { at, by, figure, FLOP, PIP, say, stage, THING, walk, when } from './stage.ts';
import { localPlayer } from '../../support/local.ts';
import { howMany } from '../sim/support/scenes.ts';

const TAP = { type: 'tap', id: PIP };
const PLAIN = stage({
  props: [{ id: THING, kind: 'ball', position: at(700, 700) }],
  stickmen: [figure(PIP, 300, [walk(900, 'run'), say('Phew'), walk(300)])],
});
const TAPPABLE = stage({ ...PLAIN, rules: [when('tapped', PIP, {}, by(PIP, FLOP))] });

/** One tick a picture, with a host that answers between pictures. */
function watch(run, jobs, from, pictures) {
  let tick = from;
  for (let left = pictures; left > 0; left--) {
    tick = run.advanceTo(tick + 1, tick + 2);
    jobs.catchUp();
  }
  return tick;
}

const doings = fc.oneof(
  { weight: 6, arbitrary: fc.record({ play: fc.double({ min: 0.2, max: 9, noNaN: true }) }) },
  { weight: 5, arbitrary: fc.record({ orders: fc.nat(3), ticks: fc.nat(25), replies: fc.nat(3) }) },
  fc.record({ seek: fc.double({ min: 0, max: 1, noNaN: true }) }),
  fc.record({ isSteered: fc.boolean() }),
  fc.record({ tap: fc.constantFrom('input', 'inputSoon') }),
);

it('the film is that of its logged inputs, however late the orders and replies come', () => {
  const scenes = fc.constantFrom(PLAIN, TAPPABLE);
  const property = fc.property(scenes, fc.array(doings, { minLength: 60 }), (scene, script) => {
    const jobs = new SlowJobs();
    const run = new Run(scene, { jobs });
    let tick = 0;
    for (const { play, seek, tap, isSteered, ...delivery } of script) {
      if (play) tick = run.advanceTo(tick + play, tick + 2 * play);
      else if (seek !== undefined) tick = Math.round(seek * run.lastTick);
      else if (isSteered !== undefined) run.isSteered = isSteered;
      else if (tap) run[tap](tick, TAP);
      else jobs.deliver(delivery);
      expect(run.frameAt(tick).tick).toBe(tick);
    }
    watch(run, jobs, tick, 70);

    const simulation = new Simulation(scene);
    for (let now = 1; now <= run.lastTick; now++) {
      const inputs = run.inputs.filter((each) => each.tick === now - 1).map(({ input }) => input);
      const report = simulation.step(inputs);
      const [truth, shown] = [simulation.frame(), run.frameAt(now)];
      expect(run.between(now - 1, now)).toEqual(report);
      expect(shown.figures[0].state).toBe(truth.figures[0].state);
      expect(shown.figures[0].joints.head.x).toBeCloseTo(truth.figures[0].joints.head.x, 2);
      expect(shown.props[0].position.y).toBeCloseTo(truth.props[0].position.y, 2);
    }
  });
  fc.assert(property, { seed: 9, numRuns: howMany(8, 25) });
});

it('holds the picture while the host is behind, and skips nothing afterwards', () => {
  const jobs = new SlowJobs();
  const run = new Run(PLAIN, { jobs });
  expect([run.advanceTo(5), run.frameAt(0).figures[0].position.x]).toEqual([0, 300]);
  jobs.deliver({ orders: 9, ticks: 3, replies: 9 });
  expect([run.advanceTo(5), run.lastTick]).toEqual([3, 3]);
  jobs.catchUp();
  expect([run.advanceTo(5), run.lastTick]).toEqual([5, 5]);
});

it.each([
  ['a story with a tap rule', TAPPABLE, 6],
  ['a game', stage({ stickmen: [{ ...figure(PIP, 300), part: 'hero' }] }), 2],
])('an input in %s is on screen within a few ticks, with no picture held', (_, scene, most) => {
  for (const seekBack of [0, 40]) {
    const jobs = new SlowJobs();
    const run = new Run(scene, { jobs });
    const tick = watch(run, jobs, watch(run, jobs, 0, 60) - seekBack, 3);
    run.inputSoon(tick, TAP);
    expect(watch(run, jobs, tick, most)).toBe(tick + most);
    expect(run.between(tick, tick + most).events).toContainEqual(
      expect.objectContaining({ type: 'tapped' }),
    );
  }
});

it('a first touch shows in the second picture, once its finger has been down for two', () => {
  const jobs = new SlowJobs();
  const run = new Run(PLAIN, { jobs });
  const steps = vi.spyOn(Simulation.prototype, 'step');
  let tick = watch(run, jobs, 0, 200);
  run.isSteered = true;
  tick = watch(run, jobs, tick, 2);
  run.inputSoon(tick, TAP);
  expect(watch(run, jobs, tick, 2)).toBe(tick + 2);
  expect(run.between(tick, tick + 2).events.map(({ type }) => type)).toContain('tapped');
  // No tick was simulated twice, and only the next picture's is in hand.
  expect(steps).toHaveBeenCalledTimes(tick + 3);
  steps.mockRestore();
});

it.each([
  ['can be touched', false, 3],
  ['is only watched', true, 31],
])('a run that %s rides out a slow moment of its host', (_, isOnlyWatched, inHand) => {
  const jobs = new SlowJobs();
  const run = new Run(PLAIN, { jobs, isOnlyWatched });
  run.isSteered = true;
  let tick = watch(run, jobs, 0, 100);
  run.isSteered = false;
  tick = watch(run, jobs, tick, 100);
  expect(run.advanceTo(tick + inHand)).toBe(tick + inHand);
});

it('however uneven the pictures, a drag shows in the second after it', () => {
  const lengths = fc.array(fc.double({ min: 1.01, max: 4, noNaN: true }), { minLength: 8 });
  const property = fc.property(lengths, (pictures) => {
    const jobs = new SlowJobs();
    const player = localPlayer(
      { name: '', scenes: [PLAIN], recordings: {} },
      { viewer: 'author', jobs },
    );
    const show = (ticks) => [player.advance(ticks), jobs.catchUp()];
    for (let left = 5; left > 0; left--) show(2);
    const view = { centre: at(0, 0), zoom: 1, size: at(1000, 1000) };
    const { neck } = player.frame.figures[0].joints;
    const finger = player.touches.claim(neck, { view });
    finger.move(at(neck.x, neck.y - 50));
    for (let left = 3; left > 0; left--) show(2);
    for (let index = 0; index + 4 <= pictures.length; index += 4) {
      const before = player.frame.holds[0].to.y;
      finger.move(at(neck.x, before - 20));
      pictures.slice(index, index + 2).forEach(show);
      expect(player.frame.holds[0].to.y).toBeLessThan(before);
      pictures.slice(index + 2, index + 4).forEach(show);
    }
    player.close();
  });
  fc.assert(property, { seed: 16, numRuns: howMany(6, 20) });
});

it('a show tells the same story through a host that lags', () => {
  const story = { name: '', scenes: [{ ...PLAIN, title: 'Once' }, TAPPABLE], recordings: {} };
  const told = (jobs) => {
    const player = localPlayer(story, { viewer: 'nobody', ...(jobs && { jobs }) });
    const events = [];
    while (!player.isOver) {
      events.push(...player.advance(2.5).events);
      jobs?.deliver({ orders: 2, ticks: 2, replies: 1 });
    }
    player.close();
    return events;
  };
  const jobs = new SlowJobs();
  expect(told(jobs)).toEqual(told(undefined));
  expect(jobs.openJobs).toBe(0);
});

it('single steps that are asked for together all come, and Stop lets the host go', () => {
  const [editor, jobs] = [new TestEditor(), new SlowJobs()];
  editor.useSimulator({ ...editor.simulator, jobs });
  editor.setMode('play');
  for (let step = 0; step < 3; step++) editor.playback.stepOnce();
  jobs.catchUp();
  expect(editor.playback.frame.tick).toBe(3);
  editor.playback.restart();
  editor.stop();
  expect(jobs.openJobs).toBe(0);
});
