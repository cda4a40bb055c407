import { expect, it } from 'vitest';
import { localRun } from '../../support/local.ts';
import { at, by, figure, PIP, say, stage, THING, when } from './stage.ts';

const TICKS = 240;
const every = (seconds, ...actions) =>
  when('timer', undefined, { seconds, repeat: true }, ...actions);
const once = (seconds, ...actions) => when('timer', undefined, { seconds }, ...actions);
const crateWith = (...rules) =>
  stage({ props: [{ id: THING, kind: 'crate', position: at(700, 700), pinned: true }], rules });
const [SHOW, HIDE] = [by(THING, { type: 'show' }), by(THING, { type: 'hide' })];

function framesOf(scene) {
  const run = localRun(scene);
  run.advanceTo(TICKS, TICKS);
  return Array.from({ length: TICKS }, (_, tick) => run.frameAt(tick));
}

/** The most times that something begins in any one second. */
function mostInASecond(frames, begins) {
  const starts = frames.map((frame, tick) => tick > 0 && begins(frames[tick - 1], frame));
  return Math.max(...starts.map((_, tick) => starts.slice(tick, tick + 60).filter(Boolean).length));
}

const appears = (before, now) => before.props[0].hidden && !now.props[0].hidden;
const bubbleOf = (frame) => frame.bubbles?.get(PIP) ?? frame.figures[0].speech;
const popsUp = (before, now) => bubbleOf(now)?.age < Math.min(0.2, bubbleOf(before)?.age ?? 1);

it.each([
  [0.1, 0.15],
  [0.15, 0.1],
  [0.25, 0.1],
  [0.35, 0.2],
])('a crate shown every %d s and hidden every %d s flashes at most 3 times a second', (a, b) => {
  const frames = framesOf(crateWith(every(b, HIDE), every(a, SHOW)));
  expect(mostInASecond(frames, appears)).toBeLessThanOrEqual(3);
  expect(frames.slice(60).some((frame) => !frame.props[0].hidden)).toBe(true);
});

it('a crate that is hidden and shown slowly goes and comes at the very tick', () => {
  const frames = framesOf(crateWith(once(1, HIDE), once(1.1, SHOW), once(2, HIDE)));
  const changes = frames.filter(
    ({ props }, tick) => tick > 0 && props[0].hidden !== frames[tick - 1].props[0].hidden,
  );
  expect(changes.map(({ tick }) => tick)).toEqual([60, 66, 120]);
});

it.each([0.1, 0.2, 0.25, 0.35])(
  'a short line every %d s pops up at most 3 times a second',
  (gap) => {
    const rules = [every(gap, by(PIP, { ...say('Boo'), duration: 0.1 }))];
    const frames = framesOf(stage({ stickmen: [figure(PIP, 300, [])], rules }));
    expect(mostInASecond(frames, popsUp)).toBeGreaterThan(0);
    expect(mostInASecond(frames, popsUp)).toBeLessThanOrEqual(3);
  },
);

it('lines of an ordinary length are drawn just as they are said', () => {
  const frames = framesOf(stage({ stickmen: [figure(PIP, 300, [say('One'), say('Two')])] }));
  expect(frames.some(({ figures }) => figures[0].speech?.text === 'Two')).toBe(true);
  expect(frames.filter(({ bubbles }) => bubbles)).toEqual([]);
});
