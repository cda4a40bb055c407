import { expect, it } from 'vitest';
import { surfaceFor } from '../../src/scene/geometry/ground.ts';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const GROUND = 896;
const near = (x, y) => ({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) });

async function editing() {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Skip');
  return { child, tablet, hand: tablet.hand };
}

it('paints, digs and dresses the land', async () => {
  const { child, tablet } = await editing();
  await child.press('Land', 'Ice');
  await child.dragStage({ x: 896, y: 512 }, { x: 1152, y: 512 });
  await child.press('Step', 'Flip', 'Stone');
  await child.tapStage(1344, 512);
  await child.press('Erase');
  await child.tapStage(1024, GROUND + 64);
  await child.press('Sky', 'Far away', 'Moon');

  const { terrain, backdrop } = await child.scene();
  expect(terrain.filter(({ material }) => material)).toMatchObject([
    ...[832, 960, 1088].map((x) => ({ shape: 'ground', material: 'ice', position: { x, y: 448 } })),
    { shape: 'step', material: 'stone', flip: true, position: { x: 1216, y: 448 } },
  ]);
  expect(surfaceFor(terrain, { x: 1024, y: 700 }).y).toBe(GROUND + 128);
  expect(backdrop).toBe('moon');
  await child.press('Undo', 'Undo', 'Undo', 'Undo');
  expect((await child.scene()).terrain).toHaveLength(1);
  expect(tablet.problems).toEqual([]);
});

it('places what the ghost showed, on the grid or under the finger', async () => {
  const { child, hand } = await editing();
  const placeAndCompare = async (x, y) => {
    await hand.down(await child.onScreen({ x: 1500, y: 300 }));
    await hand.move(await child.onScreen({ x, y }));
    await child.settled();
    const ghost = await child.read(({ tool }) => tool.overlays()[0].scene.props[0]);
    await hand.up();
    expect((await child.scene()).props.at(-1)).toEqual(ghost);
    return ghost.position;
  };
  await child.press('Things', 'Crate');
  expect(await placeAndCompare(1003, 405)).toEqual({ x: 992, y: 416 });
  expect(await placeAndCompare(1280, GROUND + 80)).toEqual({ x: 1280, y: GROUND - 48 });
  await child.press('Look', 'Snap', 'Grid', 'Look', 'Things', 'Crate');
  expect(await placeAndCompare(811, 405)).toEqual(near(811, 405));
});

it('moves, turns, flips, resizes, copies, pins and deletes, by handle and by plain taps', async () => {
  const { child, hand } = await editing();
  const plank = async () => (await child.scene()).props[0];
  await child.press('Things', 'Plank');
  await child.tapStage(1024, 416);
  await child.dragStage({ x: 1024, y: 416 }, { x: 1152, y: 512 });
  expect((await plank()).position).toEqual({ x: 1152, y: 512 });
  await child.press('New spot');
  await child.tapStage(1024, 416);
  expect((await plank()).position).toEqual({ x: 1024, y: 416 });

  await hand.drag(
    child.button('Turn handle'),
    await child.onScreen({ x: 1024 + 60, y: 416 - 200 }),
  );
  expect((await plank()).rotation).toBeCloseTo(Math.PI / 2);
  await child.press('Turn handle', 'Turn left', 'Done', 'Flip');
  expect(await plank()).toMatchObject({
    flip: true,
    rotation: expect.closeTo((-5 * Math.PI) / 12),
  });
  await child.press('Flip', 'Size handle', 'Bigger', 'Done', 'Pin');
  expect(await plank()).toMatchObject({
    rotation: expect.closeTo((5 * Math.PI) / 12),
    scale: 1.25,
    pinned: true,
  });
  await hand.drag(child.button('Size handle'), await child.onScreen({ x: 1060, y: 400 }));
  expect((await plank()).scale).toBeLessThan(1);

  await child.press('Copy', 'More', 'Several');
  await child.dragStage({ x: 800, y: 200 }, { x: 1500, y: 700 });
  expect(await child.read(({ edit }) => edit.selection)).toHaveLength(2);
  await child.press('Delete');
  expect((await child.scene()).props).toEqual([]);
  await child.press('Undo');
  expect((await child.scene()).props).toHaveLength(2);
});

it('counts two quick taps on a handle as one, and on its steps as two', async () => {
  const { child, hand } = await editing();
  await child.press('Things', 'Plank');
  await child.tapStage(1024, 416);
  await child.tapStage(1024, 416);
  for (const name of ['Size handle', 'Bigger', 'Turn handle', 'Turn right'])
    await hand.doubleTap(child.button(name));
  expect((await child.scene()).props).toMatchObject([
    { scale: 1.56, rotation: expect.closeTo(Math.PI / 6) },
  ]);
});

it('draws a prop, ties it to a balloon, writes a sign and poses a figure', async () => {
  const { child, hand, tablet } = await editing();
  await child.press('Draw', 'Shapes', 'Green');
  await hand.down(await child.onScreen({ x: 900, y: 600 }));
  for (const [x, y] of [
    [1100, 600],
    [1000, 760],
    [906, 610],
  ])
    await hand.move(await child.onScreen({ x, y }));
  await hand.up();
  await child.press('Things', 'Balloon');
  await child.tapStage(1280, 320);
  await child.press('Rope');
  await child.tapStage(1280, 320);
  await child.tapStage(1000, 660);
  await child.press('Sign');
  await child.tapStage(1504, GROUND - 20);
  await tablet.page.getByRole('textbox', { name: 'What does the sign say?' }).fill('<b>Zoo</b>');
  await child.press('Done');
  await child.tapStage(576, GROUND - 150);
  await child.press('Pose');
  await hand.drag(child.button('Left hand'), await child.onScreen({ x: 630, y: GROUND - 290 }));
  await child.press('Right knee', 'Done');

  const { props, ropes, stickmen } = await child.scene();
  expect(props).toMatchObject([
    { kind: 'drawn', outline: [{}, {}, {}] },
    { kind: 'balloon' },
    { kind: 'sign', text: '<b>Zoo</b>' },
  ]);
  expect(ropes).toMatchObject([{ from_id: props[1].id, to_id: props[0].id }]);
  expect(stickmen[0].pose).toMatchObject({
    left_hand: near(54, -290),
    bends: { right_knee: true },
  });
  expect(tablet.problems).toEqual([]);
});

it('a second finger or a cancelled touch leaves no half edit, and the stage is never lost', async () => {
  const { child, hand, tablet } = await editing();
  await child.press('Land');
  const before = await child.scene();
  const zoom = () => child.read(({ camera }) => camera.view.zoom);
  const opening = await zoom();
  for (const interrupt of [
    () => hand.cancel(),
    () =>
      hand
        .down({ x: 800, y: 300 }, 1)
        .then(() => hand.up(1))
        .then(() => hand.up()),
  ]) {
    await hand.down({ x: 400, y: 300 });
    await hand.move({ x: 600, y: 300 });
    await interrupt();
  }
  await hand.pinch({ x: 600, y: 300 }, 100, 400);
  expect(await child.scene()).toEqual(before);
  expect(await zoom()).toBeCloseTo(4 * opening, 1);
  expect(await tablet.page.evaluate(() => visualViewport.scale)).toBe(1);

  await child.press('Look', 'Whole stage', 'Look');
  for (const x of [-640, 2560]) {
    const corner = await child.onScreen({ x, y: GROUND });
    expect(Math.min(corner.x, 1180 - corner.x, corner.y, 820 - corner.y)).toBeGreaterThan(0);
  }
});

it('adds, copies, reorders and removes scenes, and Play goes to another and back', async () => {
  const { child } = await editing();
  const keys = () => child.read(({ story }) => story.scenes.map(({ key }) => key));
  await child.press('Scenes');
  await child.pressIn('sm-scenes-dialog', 'New scene', 'Copy', 'Sooner', 'Sooner');
  expect(await keys()).toEqual([3, 1, 2]);
  await child.pressIn('sm-scenes-dialog', 'Scene 2', 'Remove', 'Scene 1', 'Done');
  expect(await keys()).toEqual([3, 2]);
  await child.press('Direct', 'More', 'Go to scene', 'Scene 2', 'Done', 'Play');
  await child.until(({ playback }) => playback.scene.key === 2);
  await child.press('Stop');
  expect((await child.scene()).key).toBe(3);
});

it('stays in the app when a finger swipes sideways from a panel that scrolls', async () => {
  const { child, tablet, hand } = await editing();
  const address = tablet.page.url();
  const swipeFrom = async (start) => {
    await hand.drag(start, { x: 1150, y: 300 }, 2);
    // The browser goes back only once its own arrow has slid away.
    await tablet.page.waitForTimeout(600);
    expect(tablet.page.url()).toBe(address);
  };
  await swipeFrom({ x: 20, y: 300 });
  await child.press('Home');
  await tablet.page.locator('sm-home main').waitFor();
  await swipeFrom({ x: 200, y: 700 });
});

it('sets whether a figure topples by touch or by key, and undoes it', async () => {
  const { child, tablet } = await editing();
  const topples = async () => (await child.scene()).stickmen[0].topples;
  const toggle = tablet.page.getByRole('checkbox', { name: 'Falls over when hit hard' });
  await child.tapStage(576, GROUND - 180);
  await child.press('More');
  expect(await toggle.isChecked()).toBe(true);
  await child.tap(toggle);
  expect(await topples()).toBe(false);
  await child.press('Undo');
  expect([await topples(), await toggle.isChecked()]).toEqual([true, true]);
  await toggle.press('Space');
  expect(await topples()).toBe(false);
  expect(tablet.problems).toEqual([]);
});
