import { describe, expect, it } from 'vitest';
import { JOINT_NAMES } from '../../../src/sim/frame.ts';
import { after, at, BO, by, figure, FIRST_RULE, FLOP, OTHER, PIP, play, say } from './stage.ts';
import { stage, THING, wait, walk, when } from './stage.ts';
import { localRun } from '../../support/local.ts';

const SCENE = stage({
  props: [
    { id: THING, kind: 'ball', position: at(700, 500) },
    { id: OTHER, kind: 'crate', position: at(-900, 848) },
  ],
  stickmen: [figure(PIP, 300, [walk(1200, 'run'), say('Phew'), walk(300)])],
  rules: [
    when('tapped', PIP, {}, by(PIP, FLOP)),
    after(5, by(OTHER, { type: 'launch', target: at(0, 300) })),
  ],
});
const TAP = { type: 'tap', id: PIP };
const hashOf = (scene, seconds, taps) => play(scene, seconds, taps).simulation.hash();
const hashAt = async (run, tick) => (await run.lookInside(tick)).hash;

function ran(scene, ticks, inputs, budget) {
  const run = localRun(scene, { inputs, budget });
  run.advanceTo(ticks);
  return run;
}

const TAPPED_AT_60 = hashOf(SCENE, 4, { 60: PIP });

it.each([30, 60, 120])('a run ends on the same hash at %d frames a second', async (rate) => {
  const run = localRun(SCENE, { inputs: [{ tick: 59, input: TAP }] });
  for (let frame = 1; frame <= 4 * rate; frame++) {
    run.advanceTo((frame * 60) / rate);
    run.frameAt((frame * 60) / rate);
  }
  expect(await hashAt(run, 240)).toBe(TAPPED_AT_60);
});

describe('looking back', () => {
  const { path, events } = play(SCENE, 10, { 200: PIP });
  const run = ran(SCENE, 600, [{ tick: 199, input: TAP }]);

  it('shows every tick as it was, to a twentieth of a pixel', () => {
    const [pips, balls] = [path(PIP), path(THING)];
    let worst = 0;
    for (let tick = 0; tick <= 600; tick++) {
      const {
        figures: [pip],
        props: [ball],
      } = run.frameAt(tick);
      const pairs = JOINT_NAMES.map((name) => [pip.joints[name], pips[tick].joints[name]]);
      for (const [a, b] of [...pairs, [ball.position, balls[tick].position]]) {
        worst = Math.max(worst, Math.hypot(a.x - b.x, a.y - b.y));
      }
      const facts = (each) => [each.state, each.support, each.queueIndex, each.speech?.text];
      expect(facts(pip)).toEqual(facts(pips[tick]));
    }
    expect(worst).toBeLessThan(0.05);
  });

  it('blends between ticks, and stays within the run', () => {
    const x = (tick) => run.frameAt(tick).figures[0].position.x;
    expect(x(61) - x(60)).toBeGreaterThan(8);
    expect(x(60.25)).toBeCloseTo(x(60) * 0.75 + x(61) * 0.25, 6);
    expect([run.frameAt(-5).tick, run.frameAt(9999).tick]).toEqual([0, 600]);
  });

  it('does not draw a prop between where it was and where it was put', () => {
    const scene = {
      ...SCENE,
      ...stage({ props: SCENE.props, rules: [after(1, by(THING, { type: 'reset' }))] }),
    };
    const jump = ran(scene, 70);
    expect(jump.frameAt(59.5).props[0].position).toEqual(jump.frameAt(59).props[0].position);
  });

  it('knows what happened when, and where rules fired', () => {
    expect(run.between(0, 600).events).toEqual(events);
    expect(run.recent(250).events).toEqual(events.filter(({ tick }) => tick > 190 && tick <= 250));
    expect(run.recent(60).cues.some(({ type }) => type === 'footstep')).toBe(true);
    expect(run.marks).toEqual([
      { tick: 200, id: FIRST_RULE },
      { tick: 300, id: FIRST_RULE + 1 },
    ]);
  });

  it('gives the hash of any tick', async () => {
    expect(await hashAt(run, 330)).toBe(hashOf(SCENE, 5.5, { 200: PIP }));
    expect(await hashAt(run, 30)).toBe(hashOf(SCENE, 0.5));
  });
});

it('a tap in the past replaces the future, and the log replays it', async () => {
  const run = ran(SCENE, 400);
  run.input(400, TAP);
  run.advanceTo(490);
  run.input(269.5, TAP);
  expect([run.lastTick, run.marks, run.inputs]).toEqual([270, [], [{ tick: 270, input: TAP }]]);
  run.advanceTo(360);
  expect(await hashAt(run, 360)).toBe(hashOf(SCENE, 6, { 271: PIP }));
  expect(await hashAt(ran(SCENE, 360, run.inputs), 360)).toBe(await hashAt(run, 360));
});

describe('an edit while paused', () => {
  const withQueue = (queue) => stage({ stickmen: [figure(PIP, 300, queue)] });
  const [a, b, c, d] = [...'ABCD'].map((text, index) => ({ id: 50 + index, ...say(text) }));
  const said = (run) => {
    run.advanceTo(500);
    const { events } = run.between(0, 500);
    return events.flatMap(({ type, text }) => (type === 'speech_started' ? text : [])).join('');
  };

  it.each([
    ['a later card changed', [a, b, d], 'ABD'],
    ['a card put in next', [a, b, d, c], 'ABDC'],
    ['a card that is done removed', [b, c], 'ABC'],
    ['the running card removed', [a, c], 'ABC'],
  ])('goes on from the paused tick with %s', (_, queue, expected) => {
    const run = ran(withQueue([a, b, c]), 300);
    run.redirect(90, withQueue(queue));
    expect(said(run)).toBe(expected);
  });

  it('wakes a queue that was done, and outlasts going back further', async () => {
    const run = ran(withQueue([a]), 300);
    run.redirect(300, withQueue([a, b]));
    expect(said(run)).toBe('AB');
    run.input(20, TAP);
    expect(said(run)).toBe('AB');
    expect(await hashAt(run, 500)).toBe(await hashAt(ran(withQueue([a, b]), 500), 500));
  });
});

describe('an endless run', () => {
  const endless = stage({
    stickmen: [figure(PIP, 300, [walk(500), walk(300), { type: 'repeat' }])],
    rules: [when('timer', undefined, { seconds: 1, repeat: true })],
  });

  it.each([
    { ticks: 600, bytes: Infinity },
    { ticks: Infinity, bytes: 50_000 },
  ])('forgets its oldest part to stay within %j', async (budget) => {
    const run = ran(endless, 1440, [], budget);
    expect(run.lastTick - run.firstTick).toBeLessThanOrEqual(840);
    expect(run.marks[0].tick).toBe(run.firstTick);
    expect(run.isOver(1440)).toBe(false);
    run.input(0, TAP);
    expect(run.lastTick).toBe(run.firstTick);
    run.advanceTo(1440);
    expect(await hashAt(run, 1440)).toBe(hashOf(endless, 24));
  });
});

describe('a run is over', () => {
  function endOf(more, inputs) {
    const run = ran(stage(more), 420, inputs);
    return Array.from({ length: 420 }, (_, tick) => run.isOver(tick)).indexOf(true) / 60;
  }
  const waiting = figure(BO, 900, [{ type: 'wait_for_message' }]);

  it('a second after the last card, though someone waits for a message', () => {
    expect(endOf({ stickmen: [figure(PIP, 300, [wait(3)]), waiting] })).toBeCloseTo(4, 1);
  });

  it('only after a timer, a logged tap, a bouncing ball and a flop have played out', () => {
    expect(endOf({ rules: [after(5)] })).toBeCloseTo(6, 1);
    expect(endOf({ stickmen: [waiting] }, [{ tick: 300, input: TAP }])).toBeCloseTo(6, 1);
    expect(endOf({ props: [{ id: THING, kind: 'ball', position: at(0, 0) }] })).toBeGreaterThan(3);
    expect(endOf({ stickmen: [figure(PIP, 300, [FLOP])] })).toBeGreaterThan(4);
  });
});
