import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

it('the main job works by keyboard alone, and Play is narrated', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const { page } = tablet;
  const child = new Child(tablet);
  const hasFocus = (name, within?) =>
    child.button(name, within).evaluate((button) => button.matches(':focus'));

  async function use(name, within?) {
    const target = await child.button(name, within).elementHandle();
    for (
      let tabs = 0;
      !(await target.evaluate((button) => button.matches(':focus-visible')));
      tabs++
    ) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(90);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
    await child.settled();
  }

  async function tapStage(key, steps) {
    for (let tabs = 0; tabs < 90 && !(await hasFocus('Tap here')); tabs++)
      await page.keyboard.press('Tab');
    for (let step = 0; step < steps; step++) await page.keyboard.press(key);
    await page.keyboard.press('Enter');
    await child.settled();
  }

  await child.settled();
  await use('Figures');
  await tapStage('ArrowLeft', 4);
  await use('Land');
  await use('Ramp');
  await tapStage('ArrowRight', 12);
  await use('Things');
  await tapStage('ArrowRight', 16);

  await use('Direct');
  await use('Tap Zoë');
  await use('Move To');
  expect(await hasFocus('Tap here')).toBe(true);
  await tapStage('ArrowRight', 8);
  await use(/^Movement/);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => hasFocus('Run')).toBe(true);
  await page.keyboard.press('Enter');
  await use('Add Move To');
  await expect.poll(() => hasFocus('Move To', 'sm-action-rail')).toBe(true);
  await use('Speak');
  await page.getByRole('textbox').pressSequentially('Hello!');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.locator('sm-action-editor button:focus').count()).toBe(1);
  await use('Done');
  expect(await hasFocus('Speak')).toBe(true);
  for (const name of ['Wait', 'Done', 'Flop', 'Get Up']) await use(name);

  const scene = await child.scene();
  expect(scene).toMatchObject({ terrain: [{}, { shape: 'ramp' }], props: [{ kind: 'ball' }] });
  expect(scene.stickmen[1].queue).toMatchObject([
    { type: 'move_to', style: 'run', target: { x: 576 - 4 * 64 + 8 * 64, y: 896 } },
    ...['speak', 'wait', 'ragdoll', 'recover'].map((type) => ({ type })),
  ]);

  await use('Play');
  await page.getByRole('log').getByText('Zoë says: Hello!').waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
  await use('Share');
  await use('Scene file');
  const [download] = await Promise.all([page.waitForEvent('download'), use('Save')]);
  expect(download.suggestedFilename()).toMatch(/\.scene\.json$/);
  await page.keyboard.press('Escape');
  await expect.poll(() => hasFocus('Share')).toBe(true);
  expect(tablet.problems).toEqual([]);
});
