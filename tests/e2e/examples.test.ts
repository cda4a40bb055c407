import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

it('opens examples from Home and from the stage, each as a copy on the shelf', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  const gallery = 'sm-example-gallery';

  await child.press('Home', 'Examples');
  await expect
    .poll(() => tablet.page.locator(`${gallery} .card canvas`).count(), { timeout: 60_000 })
    .toBeGreaterThanOrEqual(10);
  await tablet.screenshot('examples-stories');
  await child.pressIn(gallery, 'What a goal!');
  await child.until((editor) => editor.story.name === 'What a goal!');
  await tablet.screenshot('examples-on-stage');

  await child.press('Menu', 'Examples');
  await child.pressIn(gallery, 'Games');
  await child.button('Star Run', gallery).waitFor();
  await child.pressIn(gallery, 'Challenges');
  await child.button('Cross the gap', gallery).waitFor();
  await tablet.screenshot('examples-challenges');
  await child.pressIn(gallery, 'Cross the gap');
  await child.until((editor) => editor.story.name === 'Cross the gap');
  await tablet.screenshot('examples-challenge-on-stage');

  await child.press('Home');
  for (const name of ['What a goal!', 'Cross the gap'])
    await tablet.page.locator('sm-story-card').getByText(name).waitFor();
  expect(tablet.problems).toEqual([]);
}, 240_000);
