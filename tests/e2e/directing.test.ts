import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const GROUND = 896;

it('builds "when Pip bumps the crate, say Ouch and flop" in at most 14 taps, and scrubs back to it', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Things', 'Crate');
  await child.tapStage(896, GROUND - 20);
  await child.press('Direct', 'Move To');
  await child.tapStage(1400, GROUND - 100);
  await child.press('Add Move To');

  child.taps = 0;
  await child.press('Rules', 'New rule', 'Bumps');
  await child.tapStage(576, GROUND - 150);
  await child.tapStage(896, GROUND - 48);
  await child.pressIn('sm-rule-editor', 'Speak');
  await child.press('Ouch!', 'Done', 'Add another');
  await child.pressIn('sm-rule-editor', 'Flop');
  await child.pressIn('sm-action-editor', 'Done');
  await child.pressIn('sm-rule-editor', 'Done');
  expect(child.taps).toBeLessThanOrEqual(14);

  const {
    rules,
    stickmen: [pip],
    props: [crate],
  } = await child.scene();
  expect(rules).toMatchObject([
    {
      trigger: { type: 'collided', source_id: pip.id, params: { other_id: crate.id } },
      actions: [
        { type: 'speak', target_id: pip.id, params: { text: 'Ouch!' } },
        { type: 'ragdoll', target_id: pip.id },
      ],
    },
  ]);

  await child.press('Play');
  await child.until(({ playback }) => playback.tick > 150);
  const firedAt = await child.read(({ playback }) => playback.run.marks[0].tick);
  const bar = tablet.page.getByRole('slider', { name: 'Time' });
  expect(await tablet.page.locator('sm-scrubber .mark').count()).toBe(1);
  await child.press('Pause');
  const { x, y, width } = await bar.boundingBox();
  const length = Number(await bar.getAttribute('max'));
  const onBar = (tick) => ({ x: x + 18 + ((width - 36) * tick) / length, y: y + 28 });
  const pipShown = () => child.read(({ playback }) => playback.frame.figures[0]);

  await tablet.hand.drag(onBar(140), onBar(firedAt - 25));
  await expect.poll(pipShown).toMatchObject({ state: 'animated', busy: true });
  await child.tap(onBar(firedAt + 25));
  await expect.poll(pipShown).toMatchObject({ state: 'ragdoll', speech: { text: 'Ouch!' } });
  expect(tablet.problems).toEqual([]);
});

it('marks a blocked move before Play, and F1 looks inside the run', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Land');
  await child.tapStage(1024, GROUND - 64);
  await child.press('Direct', 'Move To');
  await child.tapStage(1400, GROUND - 100);
  await child.press('Add Move To', 'Move To · Walk');
  await tablet.page.getByText('Something is in the way.').waitFor();

  await child.press('Play', 'Pause');
  await tablet.page.keyboard.press('F1');
  await tablet.page.getByRole('row', { name: /^Hash \S/ }).waitFor();
  const tick = await child.read(({ playback }) => playback.tick);
  await child.pressIn('sm-inspector', 'One tick', 'Flop');
  await tablet.page.getByRole('row', { name: /Pip ragdoll/ }).waitFor();
  await child.pressIn('sm-inspector', 'Snap upright');
  await tablet.page.getByRole('row', { name: /Pip animated/ }).waitFor();
  expect(await child.read(({ playback }) => playback.tick)).toBe(tick + 3);
  expect(tablet.problems).toEqual([]);
});

it('the pointing hand stays, if the first tap is on Pip, the ground or Figures', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  for (const stray of [
    () => child.tapStage(576, 780),
    () => child.tapStage(1200, 960),
    () => child.press('Figures'),
  ]) {
    await stray();
    await child.settled();
    await child.settled();
    expect(await middleOf(tablet.page.locator('sm-pointing-hand .ring'))).toEqual(
      await middleOf(tablet.page.locator('sm-top-bar .direct')),
    );
  }
});

it('suggests something when Play has nothing to show', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  await new Child(tablet).press('Skip', 'Play', 'Teach me');
  await tablet.page.locator('sm-pointing-hand .ring').waitFor();
  expect(await new Child(tablet).read(({ mode }) => mode)).toBe('edit');
});
