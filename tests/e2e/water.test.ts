import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

it('a pond takes three taps from a new scene, and in it a crate floats and an anvil sinks', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Land', 'Water');
  await child.tapStage(1120, 860);
  const pond = (await child.scene()).terrain.find(({ material }) => material === 'water')!;
  const [middle, surface] = [pond.position.x + pond.size.x / 2, pond.position.y];
  expect(child.taps).toBe(3);

  await child.press('Things', 'Crate');
  await child.tapStage(middle - 160, 600);
  await child.press('Anvil');
  await child.tapStage(middle + 40, 600);
  await child.press('Play');
  await child.until((editor) => (editor.playback?.frame.tick ?? 0) > 200);
  const [crate, anvil] = await child.read((editor) => editor.playback!.frame.props);
  // Six tenths of its 96 px are under.
  expect(crate.position.y).toBeCloseTo(surface + 9.6, -1);
  expect(anvil.position.y).toBeCloseTo(surface + pond.size.y - 40, -1);
  await tablet.screenshot('water');
  expect(tablet.problems).toEqual([]);
});
