import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { add, distance } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { inputsByTick } from '../../src/sim/timeline/input-log.ts';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { exportAs, openStory, quickTablet } from '../support/sharing.ts';
import { at, figure, PIP, stage, THING, wait } from '../unit/directing/stage.ts';

const YARD = stage({
  key: 1,
  props: [{ id: THING, kind: 'crate', position: at(1100, 860) }],
  stickmen: [figure(PIP, 800, [wait(60), wait(60)], { name: 'Pip' })],
});
const UP = { x: 40, y: -90 };
const STILL_PX = 3;

/** In the page. Chromium numbers its fingers upward. */
function loseLastCapture(stage: Element) {
  const ids = Array.from({ length: 100 }, (_, id) => id);
  stage.releasePointerCapture(ids.findLast((id) => stage.hasPointerCapture(id)));
}

it('fingers hold, fling and let go in Play, the show and the page', async () => {
  const { tablet } = await openApp(quickTablet());
  const { page, hand } = tablet;
  const child = new Child(tablet);
  await openStory(tablet, { name: 'Yard', scenes: [YARD], recordings: {} });
  const authored = await child.scene();

  const show = page.locator('sm-player');
  const inPlay = () => child.read(({ frame, camera }) => ({ frame, view: camera.view }));
  const inShow = () =>
    show.evaluate(({ show: { player, view } }) => ({ frame: player.frame, view }));
  const held = (look) => expect.poll(async () => (await look()).frame.holds?.map(({ id }) => id));
  const reached = (look, tick) =>
    expect.poll(async () => (await look()).frame.tick).toBeGreaterThan(tick);
  /** Once the thing and the camera have come to rest, since a slow machine would aim behind them. */
  async function placeOf(look, id) {
    const onScreen = ({ frame, view }) =>
      toScreen(view, id === PIP ? frame.figures[0].joints.neck : frame.props[0].position);
    for (let before = await look(); ;) {
      await reached(look, before.frame.tick + 10);
      const now = await look();
      if (distance(onScreen(before), onScreen(now)) < STILL_PX) return onScreen(now);
      before = now;
    }
  }
  async function lift(look, id, finger = 0) {
    const from = await placeOf(look, id);
    await hand.down(from, finger);
    await hand.move(add(from, UP), finger);
    // Let go while it is still rising, the crate would be flung off the screen.
    if (id === THING) await placeOf(look, id);
    return add(from, UP);
  }
  async function pressMeanwhile(button) {
    const { x, y, width, height } = await button.boundingBox();
    await hand.down({ x: x + width / 2, y: y + height / 2 }, 1);
    await hand.up(1);
  }

  await child.press('Play');
  await reached(inPlay, 5);
  // Following Pip after the fling would leave the crate out of sight.
  await child.read(({ playback }) => playback.setCamera('still'));
  const finger = await lift(inPlay, PIP);
  await held(inPlay).toEqual([PIP]);
  const second = await lift(inPlay, THING, 1);
  await held(inPlay).toEqual([PIP, THING]);
  await page.getByRole('log').getByText('You pick up Pip.').waitFor({ state: 'attached' });
  await page.locator('sm-stage-view').evaluate(loseLastCapture);
  // A browser tells of the loss with the finger's next move.
  await hand.move(add(second, UP), 1);
  await held(inPlay).toEqual([PIP]);
  await hand.up(1);
  for (const x of [-60, -130, -210]) await hand.move(add(finger, { x, y: x / 4 }));
  await hand.up();
  await held(inPlay).toBeUndefined();
  await reached(inPlay, (await inPlay()).frame.tick + 30);
  await lift(inPlay, THING);
  await held(inPlay).toEqual([THING]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await held(inPlay).toBeUndefined();
  await hand.up();
  await lift(inPlay, THING);
  await held(inPlay).toEqual([THING]);
  await pressMeanwhile(child.button('Pause'));
  await child.until(({ playback }) => playback.paused);
  await hand.up();
  const { tick, hash } = await child.read(({ playback }) => playback.run.lookInside(playback.tick));
  await child.press('Stop');
  expect(await child.scene()).toEqual(authored);

  const [replay, untouched] = [new Simulation(authored), new Simulation(authored)];
  const inputs = inputsByTick(await child.read(({ takes }) => takes.all.get(1)[0]));
  while (replay.tick < tick) {
    replay.step(inputs.get(replay.tick));
    untouched.step();
  }
  expect([replay.hash() === hash, untouched.hash() === hash]).toEqual([true, false]);

  const enterShow = async () => {
    await child.press('Cinema');
    await reached(inShow, 5);
  };
  await enterShow();
  await lift(inShow, PIP);
  await hand.up();
  await reached(inShow, (await inShow()).frame.tick + 5);
  expect(await show.evaluate(({ show }) => show.player.run.inputs)).toEqual([]);
  await child.pressIn('sm-player', 'Close');
  await show.waitFor({ state: 'detached' });

  await child.press(/^Scenes/);
  await child.tap(page.getByRole('checkbox', { name: 'The audience can poke and grab' }));
  await child.press('Done');
  const file = await exportAs(tablet, 'Web page');
  await enterShow();
  await lift(inShow, PIP);
  await held(inShow).toEqual([PIP]);
  await hand.cancel();
  await held(inShow).toBeUndefined();
  await lift(inShow, THING);
  await held(inShow).toEqual([THING]);
  await pressMeanwhile(child.button('Close', 'sm-player'));
  await show.waitFor({ state: 'detached' });
  await hand.up();

  mkdirSync('.output/pages', { recursive: true });
  writeFileSync('.output/pages/touching.html', file.buffer);
  await page.goto(pathToFileURL('.output/pages/touching.html').href);
  await child.press('As I played it');
  await held(inShow).toContain(PIP);
  await page.reload();
  await child.press('Play');
  await reached(inShow, 5);
  await lift(inShow, THING);
  await held(inShow).toEqual([THING]);
  await hand.up();
  await held(inShow).toBeUndefined();

  const height = async () => (await inShow()).frame.holds?.[0].to.y;
  await child.button('Grab').press('Enter');
  await child.button('Pip').press('Enter');
  await held(inShow).toEqual([PIP]);
  const before = await height();
  await page.keyboard.press('ArrowUp');
  await expect.poll(height).toBe(before - 64);
  await child.button('Let go').press('Enter');
  await show.getByRole('status').getByText('You let go of Pip.').waitFor({ state: 'attached' });
  expect(tablet.problems).toEqual([]);
});
