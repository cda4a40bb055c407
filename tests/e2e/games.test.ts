import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { exportAs, openFile, quickTablet, upload } from '../support/sharing.ts';

const SLOWLY = { timeout: 90_000 };

const controlsOf = (page) => {
  const controls = page.locator('sm-game-controls').last();
  return {
    button: (name) => controls.getByRole('button', { name, exact: true }),
    status: () => controls.getByRole('status').innerText(),
    frame: () => controls.evaluate(({ frame }) => frame),
  };
};

test('a new scene is a game within eight taps, and two fingers play it', async () => {
  const { tablet } = await openApp(quickTablet());
  const { page, hand } = tablet;
  const child = new Child(tablet);
  await child.tapStage(576, 760);
  await child.press('Game part', 'Hero');
  await tablet.screenshot('game-part');
  await child.press('Things', 'Goal flag');
  await child.tapStage(1200, 700);
  await child.pressIn('sm-top-bar', 'Play');
  expect(child.taps).toBeLessThanOrEqual(8);

  const { button, status, frame } = controlsOf(page);
  // Found before any finger is down, since looking for a button lifts them all.
  const boxes = [await button('Left').boundingBox(), await button('Jump').boundingBox()];
  for (const [finger, { x, y, width, height }] of boxes.entries())
    await hand.down({ x: x + width / 2, y: y + height / 2 }, finger);
  await child.until(({ playback }) =>
    playback.run.inputs.some(({ input }) => input.move === -1 && input.jump),
  );
  await tablet.screenshot('game-playing');
  await hand.cancel();
  await child.until(({ playback }) => playback.run.inputs.at(-1).input.move === 0);
  await hand.down(button('Right'));
  await expect.poll(status, SLOWLY).toContain('You win!');
  await hand.up();
  await button('Play again').waitFor();
  await tablet.screenshot('game-won');
  await hand.tap(button('Play again'));
  await button('Jump').waitFor();
  expect((await frame()).figures[0].position.x).toBe(576);

  await page.keyboard.press('F1');
  // The run's rows come a moment later, and push the buttons down.
  await page.getByRole('row', { name: /^Hash \S/ }).waitFor();
  await child.press('Hurt Pip');
  await expect.poll(status, SLOWLY).toContain('Hearts: 4.');
  await page.getByRole('row', { name: 'shield 1' }).waitFor();
  await child.press('Heal Pip');
  await expect.poll(status, SLOWLY).toContain('Hearts: 5.');
  expect(tablet.problems).toEqual([]);
});

async function openAsPage(name) {
  const { site, tablet } = await openApp(quickTablet());
  await openFile(
    tablet,
    upload(`${name}.story.json`, readFileSync(`assets/examples/${name}.story.json`)),
  );
  const { buffer } = await exportAs(tablet, 'Web page');
  await site.stop();
  mkdirSync('.output/pages', { recursive: true });
  writeFileSync(`.output/pages/${name}.html`, buffer);
  await tablet.page.goto(pathToFileURL(`.output/pages/${name}.html`).href);
  return tablet;
}

test('the platform course plays by keys and by gamepad in an exported page', async () => {
  const tablet = await openAsPage('platform-course');
  const { page } = tablet;
  const { button, status, frame } = controlsOf(page);
  await tablet.press('Play');
  await button('Right').waitFor();
  await page.keyboard.down('ArrowRight');
  await expect.poll(status, SLOWLY).toBe('Hearts: 5. Score: 2.');
  await page.keyboard.up('ArrowRight');
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [-1, 0], buttons: [] }];
  });
  await expect.poll(async () => (await frame()).figures[0].position.x, SLOWLY).toBeLessThan(600);
  expect(tablet.problems).toEqual([]);
});

test('the arena goes rivals, trade, boss, result, again in an exported page', async () => {
  const tablet = await openAsPage('arena');
  const { page, hand } = tablet;
  const { button, status } = controlsOf(page);
  await tablet.press('Play');
  await button('Bonk').waitFor();
  // A player inside the page is as quick on a busy machine as on an idle one.
  await page.locator('sm-game-controls').evaluate((controls) => {
    const hold = (code, isDown) =>
      window.dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
    const look = () => {
      const { figures, game } = controls.frame;
      const gaps = game.fighters.flatMap(({ part, hearts }, at) =>
        part === 'rival' && hearts > 0 ? [figures[at].position.x - figures[0].position.x] : [],
      );
      const [gap = 0] = gaps.sort((a, b) => Math.abs(a) - Math.abs(b));
      const goes = Math.abs(gap) > 250 || gap < 0 !== (figures[0].facing === 'left');
      hold('ArrowLeft', goes && gap < 0);
      hold('ArrowRight', goes && gap > 0);
      hold('KeyX', gaps.length > 0);
      if (gaps.length > 0) requestAnimationFrame(look);
    };
    look();
  });
  await button('Trade').waitFor(SLOWLY);
  expect(await status()).toMatch(/Hearts: from 5 to 4\.\s+Bonk: from 1 to 2\./);
  await tablet.screenshot('game-trade');
  await hand.tap(button('Trade'));
  await expect.poll(status, SLOWLY).toContain('Oh no! Bonked out!');
  await hand.tap(button('Play again'));
  await expect.poll(status, SLOWLY).toContain('Score: 0.');
  expect(tablet.problems).toEqual([]);
});
