import { expect, it } from 'vitest';
import { holds } from '../../../src/maths/box.ts';
import { toScreen } from '../../../src/maths/view.ts';
import { localPlayer } from '../../support/local.ts';
import { runTo, say, sceneWith, storyOf, wait, whenTapped } from '../../support/stories.ts';

const SIZE = { x: 960, y: 540 };
const ground = { id: 1, shape: 'ground', position: { x: 0, y: 896 }, size: { x: 12000, y: 512 } };
const prop = (id, kind, x, y) => ({ id, kind, position: { x, y } });

/** For each tenth of a second, the frame and whether a point is on the screen. */
function shots(scene, seconds) {
  const player = localPlayer(storyOf([{ ...scene, terrain: [ground] }]), { viewer: 'author' });
  return Array.from({ length: seconds * 10 }, () => {
    player.advance(6);
    const view = player.camera.view({ size: SIZE }, 0.1);
    const sees = (at) =>
      holds({ left: 0, top: 0, right: SIZE.x, bottom: SIZE.y }, toScreen(view, at));
    return { ...player.frame, sees };
  });
}

it('follows a runner, then comes back to what can be tapped', () => {
  const more = { props: [prop(9, 'crate', 200, 848)], rules: [whenTapped(9, say('Oh'))] };
  const film = shots(sceneWith(1, [runTo(4000)], more), 16);
  const crateSeen = film.map(({ sees, props }) => sees(props[0].position));
  expect(film.slice(0, 60).every(({ sees, figures }) => sees(figures[0].position))).toBe(true);
  expect([crateSeen[0], crateSeen.includes(false), crateSeen.at(-1)]).toEqual([true, true, true]);
});

it('keeps the actors in sight while a balloon floats away', () => {
  const props = [prop(9, 'balloon', 1500, 700), prop(10, 'fan', 1300, 824)];
  const film = shots(sceneWith(1, [wait(12)], { props }), 12);
  expect(film.at(-1).sees(film.at(-1).props[0].position)).toBe(false);
  for (const { sees, figures } of film)
    expect(sees(figures[0].joints.head) && sees(figures[0].position)).toBe(true);
});

it('follows a balloon where nobody is on the stage', () => {
  const film = shots(sceneWith(1, [], { stickmen: [], props: [prop(9, 'balloon', 900, 200)] }), 6);
  const gone = film.at(-1).props[0].position;
  expect([film[0].sees(gone), film.at(-1).sees(gone)]).toEqual([false, true]);
});

it('goes to a far speaker, though an earlier line is still up', () => {
  const scene = sceneWith(1, [say('Can you hear me?', 6)]);
  const bo = {
    id: 3,
    name: 'Bo',
    position: { x: 11000, y: 896 },
    queue: [wait(2), say('Yes!', 3)],
  };
  const film = shots({ ...scene, stickmen: [...scene.stickmen, bo] }, 4);
  const seen = ({ sees, figures }) => figures.map(({ joints }) => sees(joints.head));
  expect([seen(film[15]), seen(film[35])]).toEqual([
    [true, false],
    [false, true],
  ]);
});
