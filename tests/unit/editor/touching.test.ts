import fc from 'fast-check';
import { expect, it } from 'vitest';
import { carriedView } from '../../../src/camera/carrying.ts';
import { toScreen } from '../../../src/maths/view.ts';
import { letAudienceJoinIn } from '../../../src/scene/commands/story.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeStory } from '../../../src/scene/file/write.ts';
import { LIMITS } from '../../../src/scene/limits.ts';
import { withTakes } from '../../../src/scene/takes.ts';
import { framesOf } from '../../../src/share/video/frames.ts';
import { localPlayer } from '../../support/local.ts';
import { TestEditor } from '../../support/test-editor.ts';
import { at, BO, by, figure, PIP, say, stage, THING, when } from '../directing/stage.ts';
import { CRATE, playing, storyOf, typesOf, YARD } from './playing.ts';
import { howMany } from '../sim/support/scenes.ts';

const reread = ({ story, takes }) => readFile(Buffer.from(writeStory(withTakes(story, takes.all))));

it('moves what is grabbed by the second picture, under a view that keeps still', () => {
  const { editor, pictures, down, move, crate, take } = playing();
  pictures(60);
  const before = crate();
  down(1, before);
  // A finger takes this long to get from where it lands to where it counts as a drag.
  pictures(2);
  const { view } = editor.camera;
  move(1, at(before.x, 600));
  pictures(2);
  expect(crate().y).toBeLessThan(before.y - 1);
  pictures(40);
  expect(editor.camera.view).toEqual(view);
  expect(take()).toEqual([]);
  editor.gestures.up(1);
  pictures(2);
  expect(typesOf(take())).toEqual(['grab', 'drag', 'release']);
});

it('keeps a finger that lands already moving waiting for two ticks more, and no longer', () => {
  const { pictures, down, move, crate } = playing();
  pictures(60);
  const before = crate();
  down(1, before);
  move(1, at(before.x, 600));
  pictures(4);
  expect(crate().y).toBeLessThan(before.y - 1);
});

it('sends one drag a tick in slow motion, in whole px', () => {
  const { editor, pictures, lift, move, take } = playing();
  editor.playback.setSlow(true);
  lift(1);
  for (let step = 0; step < 40; step++) {
    move(1, at(1000 + 3.3 * step, 600));
    pictures(1);
  }
  editor.stop();
  const drags = take().filter(({ type }) => type === 'drag');
  expect(drags.length).toBeGreaterThanOrEqual(10);
  expect(new Set(drags.map(({ tick }) => tick)).size).toBe(drags.length);
  expect(drags.every(({ at: { x, y } }) => Number.isInteger(x) && Number.isInteger(y))).toBe(true);
});

it.each([
  ['a lost finger', ({ gestures }) => gestures.lose(1)],
  ['Pause', ({ playback }) => playback.setPaused(true)],
  ['a scrub', ({ playback }) => playback.seek(playback.tick - 3)],
  ['Again', ({ playback }) => playback.restart()],
  ['Stop', (editor) => editor.stop()],
  ['Home', (editor) => editor.leave()],
])('leaves nothing stuck to a finger after %s', (_, interrupt) => {
  const { editor, pictures, lift, move, take, holds } = playing();
  lift(1);
  expect(holds()).toBe(1);
  interrupt(editor);
  editor.playback?.setPaused(false);
  move(1, at(900, 500));
  pictures(10);
  expect([holds(), typesOf(take())]).toEqual([0, ['grab', 'drag', 'release']]);
  expect(editor.scene).toBe(YARD);
});

it('keeps a take that a file accepts, however fingers and scrubs are mixed', () => {
  const finger = fc.integer({ min: 1, max: 3 });
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.record({ lifts: finger, x: fc.constantFrom(600, 1000, 1400) }) },
    fc.record({ ups: finger }),
    fc.record({ back: fc.integer({ min: 1, max: 14 }) }),
  );
  const property = fc.property(fc.array(step, { minLength: 8 }), (steps) => {
    const { editor, pictures, lift, holds } = playing();
    const { playback, gestures } = editor;
    lift(1);
    for (const { lifts, x, ups, back } of steps) {
      gestures.up(lifts ?? ups);
      if (lifts) lift(lifts, at(x, 850));
      if (back) playback.seek(playback.tick - back);
      playback.setPaused(false);
      pictures(1);
    }
    gestures.cancel();
    pictures(playback.run.lastTick - playback.tick + 4);
    expect(holds()).toBe(0);
    editor.stop();
    expect(reread(editor)).toMatchObject({ ok: true });
  });
  fc.assert(property, { seed: 16, numRuns: howMany(2, 200) });
});

it('ends a take with its fingers released, even at its limit', () => {
  const player = localPlayer(storyOf(YARD), { viewer: 'author' });
  player.input({ type: 'grab', id: THING, finger: 0, at: CRATE });
  for (let count = 0; count < LIMITS.takeInputs; count++)
    player.run.inputs.push({ tick: count, input: { type: 'drag', finger: 0, at: CRATE } });
  const take = player.current.takeUntil(Infinity);
  expect(take.length).toBeLessThanOrEqual(LIMITS.takeInputs);
  expect(take.at(-1)).toMatchObject({ type: 'release', finger: 0 });
});

it('picks up, carries and lets go by plain taps', () => {
  const { editor, pictures, tap, crate, holds } = playing();
  const { touches } = editor.playback;
  touches.toggleCarrying();
  tap(crate());
  tap(at(1200, 500));
  pictures(90);
  expect([holds(), Math.abs(editor.frame.holds[0].at.x - 1200) < 16]).toEqual([1, true]);
  touches.toggleCarrying();
  pictures(3);
  expect(holds()).toBe(0);
});

it('lets no poke replace a hold, and no hold replace a choice', () => {
  const scene = stage({ ...YARD, rules: [when('tapped', BO, {}, by(BO, say('Me!')))] });
  const { editor, pictures, lift, tap, take } = playing(scene);
  const kept = (touch) => {
    editor.playback.restart();
    pictures(5);
    touch();
    editor.playback.setPaused(true);
    return take().map(({ type, id }) => `${type} ${id ?? ''}`.trim());
  };
  const poke = () => tap(at(600, 750));
  const held = [`grab ${THING}`, 'drag', 'release'];
  expect(kept(poke)).toEqual([`tap ${PIP}`]);
  expect(kept(() => lift(1))).toEqual(held);
  expect(kept(poke)).toEqual(held);
  expect(kept(() => tap(at(1400, 750)))).toEqual([`tap ${BO}`]);
  expect(kept(() => lift(2))).toEqual([`tap ${BO}`]);
});

it('leaves a game to its own controls', () => {
  const game = stage({ ...YARD, stickmen: [figure(PIP, 600, [], { part: 'hero' })] });
  const { editor, lift, tap, crate } = playing(game);
  tap(crate());
  lift(1);
  expect(editor.playback.run.inputs).toEqual([]);
});

it('lets an audience poke only once it may, and never hold the show up', () => {
  const editor = new TestEditor();
  editor.open(storyOf(YARD));
  const pokesHeard = ({ story }) => {
    const player = localPlayer(story);
    while (!player.isOver && player.tick < 900) {
      player.touches.tapOn(THING);
      player.advance(30);
    }
    expect(player.isOver).toBe(true);
    return player.run.inputs.length;
  };
  expect(pokesHeard(editor)).toBe(0);
  editor.applyToStory(letAudienceJoinIn(true));
  expect(pokesHeard(reread(editor).value)).toBeGreaterThan(0);
  editor.undo();
  expect(editor.story).not.toHaveProperty('join_in');
});

it('slides the view under a finger that has gone to its edge, but never under the ground', () => {
  const view = { centre: at(1000, 650), zoom: 1, size: { x: 1000, y: 800 } };
  const clear = { left: 0, top: 0, right: 1000, bottom: 800 };
  const slid = (from, to) => carriedView(view, YARD, [{ from, to }], clear, 0.1).centre;
  expect(slid(at(500, 400), at(1000, 400))).toEqual(at(1090, 650));
  expect(slid(at(500, 400), at(500, 0))).toEqual(at(1000, 560));
  expect(slid(at(500, 400), at(900, 800))).toEqual(view.centre);
  expect(slid(at(990, 400), at(990, 400))).toEqual(view.centre);
});

it('keeps a carried figure in the picture of a video', () => {
  const drags = Array.from({ length: 150 }, (_, step) => ({
    ...{ tick: 31 + step, type: 'drag', finger: 0 },
    at: at(600 + 12 * step, Math.max(300, 640 - 8 * step)),
  }));
  const grab = { tick: 30, type: 'grab', id: PIP, finger: 0, at: at(600, 640) };
  const takes = new Map([[1, [[grab, ...drags, { tick: 181, type: 'release', finger: 0 }]]]]);
  const places = [];
  for (const { shot } of framesOf({ story: storyOf(YARD), takes })) {
    if (shot.frame.tick > 240) break;
    const { x, y } = toScreen(shot.view, shot.frame.figures[0].joints.hip);
    places.push(x / shot.view.size.x, y / shot.view.size.y);
  }
  expect([Math.min(...places) > 0, Math.max(...places) < 1]).toEqual([true, true]);
});
