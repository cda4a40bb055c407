import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { INSTALLS, openApp } from '../support/open-app.ts';
import { exportAs, openFile } from '../support/sharing.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const GROUND = 896;

async function addWithEditor(child: Child, action: string, ...more: string[]) {
  await child.press('Add', /^Action/);
  await child.pressIn('sm-action-editor', action, ...more, 'Done');
}

it('a child builds, directs and plays a scene by touch, reopens it offline and passes it on', async () => {
  // WebGL in software is too slow for this. `npm run test:engines` does the same job with it.
  const { site, tablet } = await openApp({ ...NO_WEBGL, ...INSTALLS });
  const child = new Child(tablet);
  expect(await child.scene()).toMatchObject({
    terrain: [{ shape: 'ground' }],
    stickmen: [{ name: 'Pip' }],
  });

  await child.press('Figures');
  await child.tapStage(320, GROUND + 20);
  await child.press('Land', 'Ramp');
  await child.tapStage(1536, GROUND - 64);
  await child.press('Things', 'Ball');
  await child.tapStage(1792, GROUND - 20);

  await child.press('Direct');
  await child.tapStage(320, GROUND - 150);
  await child.press('Move To');
  await child.tapStage(1000, GROUND - 100);
  await child.press(/^Movement/, 'Run', 'Add Move To');
  await addWithEditor(child, 'Speak', 'Hello!');
  for (const action of ['Wait', 'Flop', 'Get Up']) await addWithEditor(child, action);

  const authored = await child.scene();
  expect(authored).toMatchObject({ terrain: [{}, { shape: 'ramp' }], props: [{ kind: 'ball' }] });
  expect(authored.stickmen[1].queue).toMatchObject([
    { type: 'move_to', style: 'run', target: { x: expect.closeTo(1000, -1), y: GROUND } },
    { type: 'speak', text: 'Hello!' },
    { type: 'wait' },
    { type: 'ragdoll' },
    { type: 'recover' },
  ]);

  // The stage's middle, which no panel covers in any mode.
  const picture = () =>
    tablet.page.screenshot({ clip: { x: 120, y: 200, width: 900, height: 480 } });
  await child.press('Edit');
  await child.settled();
  const before = await picture();
  await child.press('Play');
  await child.until(({ playback }) => playback.frame.figures[1].queueIndex === 5);
  expect((await picture()).equals(before)).toBe(false);
  const performed = await child.read(({ playback }) =>
    playback.run
      .between(0, playback.tick)
      .events.flatMap(
        (event) => event.state ?? event.text ?? (event.type === 'arrived' ? 'arrived' : []),
      ),
  );
  expect(performed).toEqual(['arrived', 'Hello!', 'Hello!', 'ragdoll', 'recovering', 'animated']);
  await child.press('Stop');
  await child.settled();
  expect((await picture()).equals(before)).toBe(true);

  await tablet.installed();
  expect(await tablet.installabilityErrors()).toEqual([]);
  await site.stop();
  await tablet.restart();
  await tablet.page.goto(site.url);
  expect(await child.scene()).toEqual(authored);

  const file = await exportAs(tablet, 'Scene file');
  const { tablet: other } = await openApp(NO_WEBGL);
  await openFile(other, file);
  expect(await new Child(other).scene()).toMatchObject({ ...authored, name: expect.any(String) });
  expect([...tablet.problems, ...other.problems]).toEqual([]);
});

it('draws and plays with WebGL too, with a clean console', async () => {
  const { tablet } = await openApp({ viewport: { width: 507, height: 600 } });
  const child = new Child(tablet);
  await child.press('Play');
  await child.until(({ playback }) => playback.tick > 10);
  const canvas = tablet.page.locator('sm-app > canvas');
  expect(await canvas.evaluate((each) => each.getContext('webgl2') !== null)).toBe(true);
  expect(tablet.problems).toEqual([]);
});
