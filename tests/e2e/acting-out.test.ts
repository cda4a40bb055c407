import { expect, it } from 'vitest';
import { between } from '../../src/maths/point.ts';
import { Child } from '../support/child.ts';
import { watchMicrophone } from '../support/ears.ts';
import { microphoneSaying } from '../support/microphone.ts';
import { setUp } from '../support/open-app.ts';
import { sentence, silence } from '../support/speech.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const HIP = 746;

async function open(args: string[]) {
  const { site, tablet } = await setUp({ args: [...args, ...NO_WEBGL.args] });
  await tablet.context.addInitScript(watchMicrophone);
  await tablet.page.goto(site.url);
  return { tablet, page: tablet.page, hand: tablet.hand, child: new Child(tablet) };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

const hasBegun = ({ actOut }) => actOut.live?.count === 0;
const hasLine = ({ drafts }) => drafts.open.state.performance.lines.length > 0;
const cardsOf = ({ scene }) =>
  scene.stickmen.map(({ queue }) => queue.map((card) => card.gesture ?? card.type));

it('a child who only follows the hand plays a voiced performance in six touches, and a reload keeps another', async () => {
  const said = silence(3);
  sentence(said, 0.2, { words: 3 });
  const { tablet, page, hand, child } = await open([
    '--use-fake-ui-for-media-stream',
    ...microphoneSaying(said),
  ]);
  await page.evaluate(() => {
    window.touches = 0;
    window.addEventListener('pointerdown', () => window.touches++, true);
  });
  let spot;
  const nextSpot = async () => {
    const look = async () => (
      await child.settled(),
      middleOf(page.locator('sm-pointing-hand .ring'))
    );
    await expect.poll(look).not.toEqual(spot);
    return (spot = await look());
  };
  await hand.tap(await nextSpot());
  await hand.tap(await nextSpot());
  await child.until(hasBegun);
  await hand.drag(await nextSpot(), { ...spot, x: spot.x + 300 });
  await child.until(hasLine);
  await hand.tap(await nextSpot());
  await child.until(({ actOut }) => actOut.freshCards);
  await hand.tap(await nextSpot());
  await child.until(({ playback, story }) =>
    playback.run
      .between(0, playback.tick)
      .events.some(({ action }) => story.recordings[action?.recording]?.seconds > 0.1),
  );
  // A real browser takes one more touch, to allow the microphone.
  expect(await page.evaluate(() => window.touches + window.streams.length)).toBeLessThanOrEqual(6);
  expect(await page.evaluate(() => window.streams[0].active)).toBe(false);
  const [first] = await child.read(cardsOf);
  expect(first).toEqual(expect.arrayContaining(['move_to', 'speak']));

  await child.press('Stop', 'Undo', 'Act it out');
  await child.until(hasBegun);
  await child.press('Flop');
  // Its voice and its deed have both reached the database once a later line has been noted.
  await child.until(({ drafts }) => {
    const { inputs, lines } = drafts.open.state.performance;
    return inputs[0]?.tick < lines.at(-1)?.tick;
  });
  await page.reload();
  await child.settled();
  await child.until(({ scene }) => scene.stickmen[0].queue.length > 0);
  expect((await child.read(cardsOf))[0]).toEqual(expect.arrayContaining(['speak', 'ragdoll']));
  expect(
    await child.read(({ scene, story }) =>
      scene.stickmen[0].queue.every(({ recording }) => !recording || recording in story.recordings),
    ),
  ).toBe(true);
  expect(await page.locator('sm-pointing-hand').count()).toBe(0);
  expect(tablet.problems).toEqual([]);
});

it('with the microphone refused, two fingers lead two figures, a third presses Wave, and keys act too', async () => {
  const { tablet, page, hand, child } = await open([
    '--use-fake-device-for-media-stream',
    '--deny-permission-prompts',
  ]);
  await child.press('Skip', 'Figures');
  await child.tapStage(1500, 896);
  await child.press('Direct');
  await hand.doubleTap(child.button('Act it out'));
  await child.until(hasBegun);
  await page.locator('sm-act-out .ear.absent').waitFor();
  const at = (x) => child.onScreen({ x, y: HIP });
  const ways = [
    [await at(576), await at(850)],
    [await at(1500), await at(1250)],
  ];
  for (const [finger, [from]] of ways.entries()) await hand.down(from, finger);
  for (const share of [0.5, 1])
    for (const [finger, [from, to]] of ways.entries())
      await hand.move(between(from, to, share), finger);
  await child.until(
    ({ frame: { figures } }) => figures[1].position.x - figures[0].position.x < 460,
  );
  for (const name of [child.button('Wave', 'sm-deeds [aria-label=Pip]'), child.button('Done')]) {
    await hand.down(await middleOf(name), 2);
    await hand.up(2);
    await child.settled();
  }
  await child.until(({ actOut }) => actOut.freshCards);
  await hand.cancel();
  const [pips, others] = await child.read(cardsOf);
  expect(pips).toEqual(expect.arrayContaining(['move_to', 'wave']));
  expect(others.filter((type) => type !== 'wait')).toEqual(['move_to']);

  await page.keyboard.press('Control+z');
  expect(await child.read(cardsOf)).toEqual([[], []]);
  await child.button('Pip', 'sm-cast-list').press('Enter');
  await child.button('Act it out').press('Enter');
  await child.until(hasBegun);
  await page.keyboard.down('ArrowRight');
  await child.until(({ frame }) => frame.figures[0].position.x > 700);
  await page.keyboard.up('ArrowRight');
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('status').getByText('Your cards are ready').waitFor({ state: 'attached' });
  expect((await child.read(cardsOf))[0].filter((type) => type !== 'wait')).toEqual([
    'move_to',
    'jump',
  ]);

  await child.press('Menu', 'Teach me', 'Skip');
  await page.locator('sm-pointing-hand').waitFor({ state: 'detached' });
  expect(tablet.problems).toEqual([]);
});
