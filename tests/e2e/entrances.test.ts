import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const GROUND = 896;
const ZOE_AT = 1300;

it('a figure that is told to walk on starts hidden, is still directed, and comes in for a high five', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  const zoe = async () => (await child.scene()).stickmen[1];
  await child.press('Skip', 'Figures', 'Zoë');
  await child.tapStage(ZOE_AT, GROUND - 20);
  await child.press('Direct');
  await child.pressIn('sm-cast-list', 'Zoë');
  await child.press('More', 'Walk on', 'Done');
  expect((await zoe()).hidden).toBe(true);
  await child.press('Undo');
  expect(await zoe()).toMatchObject({ queue: [] });
  expect((await zoe()).hidden).toBeUndefined();
  await child.press('Redo');

  await child.pressIn('sm-cast-list', 'Pip');
  await child.press('More', 'High five');
  await child.tapStage(ZOE_AT, GROUND - 150);
  await child.press('More', 'Vanish');
  await child.press('Play');
  await child.until(({ playback }) => playback.run?.isOver(playback.tick));
  const ends = await child.read(({ playback: { run } }) =>
    run
      .between(0, run.lastTick)
      .events.flatMap(({ type, action }) => (type === 'action_finished' ? action.type : [])),
  );
  expect(ends).toEqual(['walk_on', 'high_five', 'vanish']);
  expect(await child.read(({ frame }) => frame.figures.map(({ out }) => out))).toEqual([
    true,
    false,
  ]);
  expect(tablet.problems).toEqual([]);
});
