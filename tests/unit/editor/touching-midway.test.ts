/** Fingers that meet a pause, another scene, a turned screen or a scene that is hands off. */
import { expect, it } from 'vitest';
import { wholeScreen } from '../../../src/camera/framing.ts';
import { toScreen } from '../../../src/maths/view.ts';
import { changeScene } from '../../../src/scene/commands/things.ts';
import { after, at, FLOOR, PIP, stage, THING } from '../directing/stage.ts';
import { playing, typesOf, YARD } from './playing.ts';

const HELD = ['grab', 'drag', 'release'];
const JUMP = after(1.2, { type: 'go_to_scene', params: { scene_key: 2 } });

it.each([
  ['Next', YARD, ({ editor }) => editor.playback.next()],
  ['a Go to scene', stage({ ...YARD, rules: [JUMP] }), ({ pictures }) => pictures(70)],
])('lets go at %s, and that finger holds nothing in the next scene', (_, scene, goOn) => {
  const play = playing(scene, { ...YARD, key: 2 });
  const { editor, pictures, lift, move, take } = play;
  lift(1);
  goOn(play);
  move(1, at(900, 500));
  pictures(5);
  editor.gestures.up(1);
  pictures(5);
  const { scene: next, run } = editor.playback;
  expect([next.key, run.inputs, typesOf(take())]).toEqual([2, [], HELD]);
});

it('goes on when a thing is pulled in a paused picture, but not at a tap or a drag on the sky', () => {
  const { editor, pictures, lift, tap, holds, take } = playing();
  const { playback, gestures } = editor;
  playback.setPaused(true);
  tap(at(600, 750));
  lift(1, at(800, 400));
  gestures.up(1);
  expect([playback.paused, playback.run.inputs, editor.direct.figure.id]).toEqual([true, [], PIP]);
  lift(1);
  expect([playback.paused, holds()]).toEqual([false, 1]);
  gestures.up(1);
  pictures(3);
  expect(typesOf(take())).toEqual(HELD);
});

it('ends an old hold that is scrubbed into, when a finger grabs anew', () => {
  const { editor, pictures, lift, take } = playing();
  lift(1);
  pictures(10);
  editor.gestures.up(1);
  pictures(10);
  editor.playback.seek(16);
  lift(1, at(600, 750));
  expect(editor.frame.holds.map(({ id }) => id)).toEqual([PIP]);
  editor.stop();
  expect(typesOf(take())).toEqual([...HELD, ...HELD]);
});

it('stops carrying when an Undo has the scene played again', () => {
  const { editor, pictures, tap, crate } = playing();
  editor.stop();
  editor.apply(changeScene({ backdrop: 'moon' }));
  editor.setMode('play');
  pictures(5);
  const { touches } = editor.playback;
  touches.toggleCarrying();
  tap(crate());
  expect(touches.carrying).toBe('holding');
  editor.undo();
  expect(touches.carrying).toBe('off');
});

it('answers a pull in a scene that is hands off with a poke, and says why once', () => {
  const { editor, pictures, lift, holds, take } = playing({ ...YARD, hands_off: true });
  const said = [];
  editor.document.notices.listen(({ why }) => said.push(why()));
  lift(1);
  pictures(30);
  editor.gestures.up(1);
  expect(said).toEqual(['No grabbing here! Press Stop and build a way.']);
  expect([holds(), editor.playback.mayGrab]).toEqual([0, false]);
  expect(take()).toMatchObject([{ type: 'tap', id: THING }]);
});

it('frames a screen that is turned in mid-Play as if it had been upright all along', () => {
  const size = { x: 820, y: 1180 };
  const groundAfter = (before, later) => {
    const { editor, pictures } = playing();
    const { camera } = editor;
    pictures(before);
    camera.resize(size, wholeScreen(size));
    // The panels find their places a picture later.
    pictures(1);
    camera.clear = wholeScreen(size);
    pictures(later);
    return toScreen(camera.view, at(0, FLOOR)).y;
  };
  expect(groundAfter(50, 50)).toBeCloseTo(groundAfter(0, 100), 0);
});
