import { describe, expect, it } from 'vitest';
import { firstShotOf } from '../../../src/camera/first-shot.ts';
import { STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { withDepths } from '../../../src/scene/geometry/mainland.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { actor, at, filmOf, pictureOf, VIDEO, watched } from '../../support/filming.ts';
import { localPlayer } from '../../support/local.ts';
import { runTo, say } from '../../support/stories.ts';

const talk = (apart) =>
  filmOf({
    stickmen: [
      actor(2, 500, [say('One', 3, { id: 10 }), say('Three', 2, { after_id: 11 })]),
      actor(3, 500 + apart, [say('Two', 2, { id: 11, after_id: 10 })], { facing: 'left' }),
    ],
  });

describe('talk', () => {
  it('is one still two-shot, with large actors and room above them', () => {
    const film = watched(talk(400), 7).slice(35);
    for (const { seesAllOf, share, sees, figure, view } of film) {
      expect(seesAllOf(2) && seesAllOf(3)).toBe(true);
      expect(share).toBeGreaterThan(0.4);
      const { x, y } = figure(2).joints.head;
      expect(sees({ x, y: y - 50 - 100 / view.zoom })).toBe(true);
      expect(Math.abs(view.centre.x - film[0].view.centre.x)).toBeLessThan(10);
    }
  });

  it.each([
    ['wide', { x: 960, y: 540 }],
    ['upright', { x: 820, y: 1180 }],
  ])('cuts at once between two who are far apart, on a screen that is %s', (_, size) => {
    const film = watched(talk(2500), 7, size);
    const seen = (tenth) => [2, 3].filter(film[tenth].seesAllOf);
    expect([28, 30, 48, 50].map(seen)).toEqual([[2], [3], [3], [2]]);
  });
});

it('leaves a runner room to run into, and neither bobs nor turns back', () => {
  const film = watched(filmOf({ stickmen: [actor(2, 500, [runTo(6000)])] }), 7);
  film.slice(1).forEach(({ view, seesAllOf }, index) => {
    expect(seesAllOf(2)).toBe(true);
    expect(Math.abs(view.centre.y - film[0].view.centre.y)).toBeLessThan(2);
    expect(view.centre.x).toBeGreaterThan(film[index].view.centre.x - 1);
  });
  for (const { view, figure } of film.slice(30))
    expect(view.centre.x).toBeGreaterThan(figure(2).position.x);
});

it('keeps a kicked ball and the ground in sight', () => {
  const kick = { type: 'kick', prop_id: 9, target: at(2000, 500) };
  const props = [{ id: 9, kind: 'ball', position: at(700, 864) }];
  const film = watched(filmOf({ stickmen: [actor(2, 500, [kick])], props }), 3.5);
  expect(film.at(-1).props[0].position.x).toBeGreaterThan(1900);
  for (const { sees, props } of film)
    expect(sees(props[0].position) && sees(at(props[0].position.x))).toBe(true);
});

it('shows the same shot when a moment is scrubbed to as when it is played', () => {
  const story = storyOf(STORIES.football);
  const played = watched(story, 10);
  const player = localPlayer(story, { viewer: 'author' });
  for (const tenth of [99, 20, 61, 5, 75]) {
    player.seek(played[tenth].tick);
    expect(pictureOf(player, Infinity).view).toEqual(played[tenth].view);
  }
});

it('keeps its shot when a panel comes, and forgets one that an edit has rewritten', () => {
  const story = talk(2500);
  const player = localPlayer(story, { viewer: 'author' });
  const middle = (clear) => player.camera.view({ size: VIDEO, clear }, Infinity).centre.x;
  player.advance(240);
  const onBo = middle();
  expect(middle({ left: 100, top: 0, right: 860, bottom: 540 })).toBe(onBo);
  player.seek(60);
  const [pip, bo] = player.scene.stickmen;
  player.redirect({ ...player.scene, stickmen: [pip, { ...bo, queue: [] }] });
  player.advance(180);
  expect([onBo > 2500, middle() < 1000]).toEqual([true, true]);
});

it.each(['joke', 'dominoes', 'circus', 'cakeThief'])('%s is calm, and shows who speaks', (name) => {
  const film = watched(storyOf(STORIES[name]), 14);
  const isCut = ({ view }, { view: before }) =>
    Math.abs(view.centre.x - before.centre.x) * view.zoom > 200 ||
    Math.abs(Math.log(view.zoom / before.zoom)) > 0.25;
  expect(film.slice(1).filter((now, at) => isCut(now, film[at])).length).toBeLessThanOrEqual(5);
  for (const { figures, sees } of film) {
    const speakers = figures.filter(({ speech }) => speech);
    if (speakers.length === 1 && speakers[0].speech.age > 0.5)
      expect(sees(speakers[0].joints.head)).toBe(true);
  }
  const shares = film.map(({ share }) => share).sort();
  expect(shares[film.length / 2]).toBeGreaterThan(0.3);
});

describe('the ground', () => {
  const stage = { id: 1, shape: 'ground', position: at(0), size: { x: 1920, y: 192 } };

  it.each(['actor', 'hero'])('shows no end when an %s is near it', (part) => {
    const stickmen = [actor(2, 1800, [say('Hello', 2)], { part })];
    for (const { left, right, seesAllOf } of watched(filmOf({ terrain: [stage], stickmen }), 2))
      expect([left >= 0, right <= 1920, seesAllOf(2)]).toEqual([true, true, true]);
  });

  it('goes on down for ever, unless it is an island', () => {
    const depthOf = (piece) =>
      Math.max(...withDepths([piece]).map(({ position, size }) => position.y + size.y));
    expect(depthOf(stage)).toBeGreaterThan(50_000);
    expect(depthOf({ ...stage, position: at(400), size: { x: 1000, y: 192 } })).toBe(1088);
    expect(depthOf({ ...stage, size: { x: 1920, y: 64 } })).toBe(960);
  });

  it("shows an island's edge", () => {
    const island = { ...stage, position: at(400), size: { x: 600, y: 192 } };
    const [first] = watched(filmOf({ terrain: [island], stickmen: [actor(2, 700)] }), 0.1);
    expect([first.left < 400, first.right > 1000]).toEqual([true, true]);
  });
});

it.each([
  ['a story', filmOf(newScene())],
  ['a game', filmOf({ stickmen: [actor(2, 500, [], { part: 'hero' })] })],
])("Edit's frame is what the audience first sees of %s", (_, story) => {
  const { left, right, view } = pictureOf(localPlayer(story), 0);
  const box = firstShotOf(story.scenes[0]);
  expect(left).toBeCloseTo(box.left);
  expect(right).toBeCloseTo(box.right);
  expect(view.centre.y).toBeCloseTo((box.top + box.bottom) / 2);
});

describe.each([
  ['wide', { x: 960, y: 540 }],
  ['upright', { x: 820, y: 1180 }],
])('on a screen that is %s', (_, size) => {
  it('holds while a figure walks off, and shows neither its going nor its coming back', () => {
    const cards = [
      say('Bye', 2),
      { type: 'walk_off', side: 'right', style: 'run' },
      { type: 'walk_on', side: 'left', style: 'run' },
    ];
    const film = watched(filmOf({ stickmen: [actor(2, 700, cards), actor(3, 300)] }), 9, size);
    const xs = film.map(({ figure }) => figure(2).position.x);
    const leap = xs.findIndex((x, at) => xs[at - 1] - x > 500);
    expect([leap - 1, leap].map((at) => film[at].sees(film[at].figure(2).joints.hip))).toEqual([
      false,
      false,
    ]);
    expect(film.every(({ sees }) => sees(at(700)))).toBe(true);
    expect(film.at(-1).seesAllOf(2)).toBe(true);
  });
});

it('goes back to those who are left when somebody vanishes', () => {
  const cards = [runTo(3000), { type: 'vanish' }];
  const film = watched(filmOf({ stickmen: [actor(2, 700, cards), actor(3, 300)] }), 8);
  expect([film[30].seesAllOf(3), film.at(-1).seesAllOf(3)]).toEqual([false, true]);
});

it('keeps the head of a figure who grows in the picture', () => {
  const grow = { type: 'resize', size: 'grow' };
  const film = watched(filmOf({ stickmen: [actor(2, 700, [say('Look', 3), grow, grow])] }), 6);
  expect(film.at(-1).figure(2).scale).toBeGreaterThan(1.4);
  for (const { sees, figure } of film) {
    const { joints, scale } = figure(2);
    expect(sees({ x: joints.head.x, y: joints.head.y - 45 * scale })).toBe(true);
  }
});
