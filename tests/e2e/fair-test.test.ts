import { expect, test } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

test('a drop of 2 m is timed at 0.64 s however soon it is stopped, and kept across a reload', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Things', 'Ball');
  await child.tapStage(1088, 480);
  await child.press('Machines', 'Stopwatch');
  await child.tapStage(1400, 600);
  await child.press('Done');
  await child.tapStage(1088, 480);
  await child.press('More', 'Stone');
  await child.pressIn('sm-stepper', 'More');
  await child.press('Play', 'Stop', 'Results');
  const cells = () => tablet.page.getByRole('cell').allInnerTexts();
  const numbers = async () => (await cells()).map((text) => text.trim());
  await expect.poll(numbers).toEqual(['0.00', '2.00', '0.64']);

  await tablet.page.reload();
  await child.press('Results');
  await expect.poll(numbers).toEqual(['0.00', '2.00', '0.64']);
  await child.press('Empty it');
  await expect.poll(numbers).toEqual([]);
  await child.press('Bring back');
  await expect.poll(numbers).toHaveLength(3);
});
