import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framesOf } from '../../../src/share/video/frames.ts';
import {
  goTo,
  PIP,
  runTo,
  say,
  sceneWith,
  storyOf,
  wait,
  whenTapped,
} from '../../support/stories.ts';
import { eventsIn, localPlayer } from '../../support/local.ts';
import { howMany } from '../sim/support/scenes.ts';

const SECOND = 60;
const CRATE = 9;
const crate = { id: CRATE, kind: 'crate', position: { x: 1200, y: 848 } };

/** Plays until the end or the viewer's turn, and gives the keys of the scenes that went by. */
function watch(player, seconds = 60) {
  const plays = new Set([player.current]);
  for (let tick = 0; tick < seconds * SECOND && !player.isOver && !player.isWaiting; tick++) {
    player.advance(1);
    plays.add(player.current);
  }
  return [...plays].map(({ scene }) => scene.key);
}

const linesIn = (events) =>
  events.filter(({ type }) => type === 'speech_started').map(({ text }) => text);

const choice = storyOf([
  sceneWith(1, [], {
    props: [crate],
    rules: [whenTapped(PIP, goTo(2)), whenTapped(CRATE, goTo(3))],
  }),
  sceneWith(2, [say('Two')]),
  sceneWith(3, [say('Three')]),
  sceneWith(4, [say('Four')]),
]);

describe('a player', () => {
  it('plays scenes in their order, whatever their keys, and ends', () => {
    const player = localPlayer(storyOf([5, 2, 9].map((key) => sceneWith(key, [say(`${key}`)]))));
    expect(linesIn(eventsIn(player, 20 * SECOND))).toEqual(['5', '2', '9']);
    expect(player.isOver).toBe(true);
  });

  it('holds a scene still behind its title card, longer for more words', () => {
    const titled = (title) => localPlayer(storyOf([sceneWith(1, [say('Hi')], { title })]));
    const player = titled('Act one');
    expect(linesIn(eventsIn(player, 2 * SECOND))).toEqual([]);
    expect(linesIn(eventsIn(player, SECOND))).toEqual(['Hi']);
    expect(titled('Once upon a time there was a very small goat').tick).toBeLessThan(-5 * SECOND);
    expect(titled('  ').tick).toBe(0);
  });

  it('is the same however its time is cut up', () => {
    const story = storyOf([
      sceneWith(1, [runTo(800), goTo(2)]),
      sceneWith(2, [runTo(300)], { title: 'Back' }),
    ]);
    const whole = eventsIn(localPlayer(story), 20 * SECOND);
    const steps = fc.array(fc.double({ min: 0.2, max: 40, noNaN: true }), { minLength: 3 });
    fc.assert(
      fc.property(steps, (lengths) => {
        const [player, events] = [localPlayer(story), []];
        for (let at = 0; !player.isOver; at++)
          events.push(...player.advance(lengths[at % lengths.length]).events);
        expect(events).toEqual(whole);
      }),
      { seed: 1, numRuns: howMany(4, 8) },
    );
  });

  it.each([
    [PIP, [1, 2]],
    [CRATE, [1, 3, 4]],
  ])('waits for a tap, and after one on %i plays %j and no other ending', (id, keys) => {
    const player = localPlayer(choice);
    player.advance(30 * SECOND);
    expect([player.scene.key, player.isWaiting]).toEqual([1, true]);
    player.input({ type: 'tap', id });
    player.advance(1);
    expect([1, ...watch(player)]).toEqual(keys);
    expect(player.isOver).toBe(true);
  });

  it('does not wait for a rule that is switched off, or go to a scene that is gone', () => {
    const rules = [{ ...whenTapped(PIP, say('Hey')), enabled: false }];
    expect(watch(localPlayer(storyOf([sceneWith(1, [goTo(7)], { rules }), sceneWith(2)])))).toEqual(
      [1, 2],
    );
  });

  it('skips a title card, and then the scene', () => {
    const player = localPlayer(storyOf([sceneWith(1, [wait(99)], { title: 'A' }), sceneWith(2)]));
    const places = [1, 2, 3].map(() => (player.skip(), [player.scene.key, player.isOver]));
    expect(places).toEqual([
      [1, false],
      [2, false],
      [2, true],
    ]);
  });

  it('moves on from an endless scene, but not before all of it has been shown once', () => {
    const dance = sceneWith(1, [say('La'), wait(15), say('Di'), { type: 'repeat' }]);
    const lines = linesIn(
      eventsIn(localPlayer(storyOf([dance, sceneWith(2, [say('Bow')])])), 45 * SECOND),
    );
    expect([...new Set(lines)]).toEqual(['La', 'Di', 'Bow']);
  });

  it('lets scenes go round for a viewer, a second each at the quickest, but only once for a video', () => {
    const story = storyOf([sceneWith(1, [goTo(2)]), sceneWith(2, [goTo(1)])]);
    expect(watch(localPlayer(story), 3.5)).toEqual([1, 2, 1, 2]);
    expect(watch(localPlayer(story, { viewer: 'nobody' }))).toEqual([1, 2]);
  });

  it('replays a take when nobody is there, however late the tap', () => {
    const takes = new Map([[1, [[{ tick: 14 * SECOND, type: 'tap', id: CRATE }]]]]);
    expect(watch(localPlayer(choice, { viewer: 'nobody', takes }))).toEqual([1, 3, 4]);
    expect(watch(localPlayer(choice, { viewer: 'nobody' }))).toEqual([1, 2]);
  });
});

describe("a video's frames", () => {
  const filmed = (story) => [...framesOf({ story })];

  it('open on the title, show the scene, and close on The End', () => {
    const frames = filmed(storyOf([sceneWith(1, [wait(3)], { title: 'Act one' })]));
    // 2.5 s of title, 3 s of waiting, a beat of 1 s and 2 s of curtain.
    expect(frames.length / 30).toBeCloseTo(8.5, 0);
    expect(frames[0].curtain).toEqual({ closed: 1, words: 'Act one' });
    expect(frames[90].curtain.closed).toBe(0);
    expect(frames.at(-1).curtain).toEqual({ closed: 1, words: 'The End', credits: [] });
  });

  it('stop at five minutes', () => {
    const frames = filmed(
      storyOf([
        sceneWith(1, [], {
          terrain: [],
          stickmen: [],
          rules: [{ id: 1, trigger: { type: 'timer', params: { seconds: 3600 } }, actions: [] }],
        }),
      ]),
    );
    expect([frames.length, frames.at(-1).isOver]).toEqual([300 * 30, false]);
  });
});
