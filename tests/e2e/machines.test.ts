import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

it('builds a car that drives in at most 12 taps, and keeps it on the shelf', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Skip');
  child.taps = 0;

  await child.press('Things', 'Machines');
  await child.tapStage(1030, 880);
  await child.press('Wheel');
  await child.tapStage(905, 900);
  await child.tapStage(1140, 825);
  await child.press('Join', 'Motor');
  await child.tapStage(880, 870);
  await child.tapStage(1170, 830);
  await child.press('Play');
  expect(child.taps).toBeLessThanOrEqual(12);
  await child.until(({ frame }) => frame.props[0].position.x > 1024 + 300);

  await child.press('Stop', 'Select');
  await child.tapStage(1024, 848);
  await child.press('Keep it');
  await tablet.page.getByText('It is kept in Things').waitFor();
  await tablet.page.reload();
  await child.press('Things', 'Machines', 'Machine 1');
  await child.tapStage(1024, 400);
  const { props, joints } = await child.scene();
  expect(props.map(({ kind }) => kind).slice(3)).toEqual(['plank', 'wheel', 'wheel']);
  expect(joints.map(({ motor }) => motor)).toEqual([4, 4, 4, 4]);
  expect(tablet.problems).toEqual([]);
});
