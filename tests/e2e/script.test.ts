import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const GROUND = 896;
const ZOE_AT = 1300;

async function withPipAndZoe() {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Skip', 'Figures', 'Zoë');
  await child.tapStage(ZOE_AT, GROUND - 20);
  child.taps = 0;
  return { tablet, child };
}

/** Every event of the run so far. */
const eventsOf = (child) =>
  child.read(({ playback: { run } }) => run.between(0, run.lastTick).events);

it('six lines in turns take at most 20 taps, and the script moves them and plays from any', async () => {
  const { tablet, child } = await withPipAndZoe();
  const lines = ['Knock', 'Who?', 'Lettuce', 'Who??', 'Let us in', 'Ha'];
  const pipAt = (await child.scene()).stickmen[0].position.x;
  await child.press('Direct');
  for (const [index, line] of lines.entries()) {
    if (index === 2) await child.tapStage(pipAt, GROUND - 150);
    else if (index > 0) await child.pressIn('sm-cast-list', index % 2 ? 'Zoë' : 'Pip');
    await child.press('Speak');
    await child.tap(tablet.page.getByRole('textbox'));
    await tablet.page.keyboard.insertText(line);
  }
  await child.press('Play');
  expect(child.taps).toBeLessThanOrEqual(20);

  await child.press('Script');
  await child.pressIn('sm-script', 'Speak · Let us in');
  await child.press('Go on');
  await child.until(({ playback }) => playback.run.isOver(playback.tick));
  const [pip, zoe] = (await child.scene()).stickmen.map(({ id }) => id);
  const speech = (await eventsOf(child)).filter(({ type }) => type.startsWith('speech_'));
  expect(speech.map(({ type, id, text }) => [type, id, text])).toEqual(
    lines.flatMap((line, index) =>
      ['speech_started', 'speech_finished'].map((type) => [type, index % 2 ? zoe : pip, line]),
    ),
  );

  await child.press('Direct');
  await child.pressIn('sm-script', 'Show earlier ones');
  const card = (line) => child.button(`Speak · ${line}`, 'sm-script');
  await tablet.hand.drag(card('Lettuce'), card('Who?'));
  await expect.poll(() => card('Lettuce').getAttribute('aria-description')).toBe('With Zoë');
  await child.tap(card('Who?'));
  const bubbles = () => child.read(({ frame }) => frame.figures.map(({ speech }) => speech?.text));
  await expect.poll(bubbles, { timeout: 30_000 }).toEqual(['Lettuce', 'Who?']);
  await child.press('Play from here');
  await child.until(({ playback }) => playback.tick > 0);
  expect(await child.read(({ playback }) => playback.paused)).toBe(false);
  await child.until(({ frame }) => frame.figures[1].speech?.text === 'Who??');
  expect(tablet.problems).toEqual([]);
});

it('a chase that ends in a push, in slow motion and close up, takes at most 18 taps', async () => {
  const { tablet, child } = await withPipAndZoe();
  await child.press('Direct');
  for (const action of ['Chase', 'Push']) {
    await child.press('More', action);
    await child.tapStage(ZOE_AT, GROUND - 150);
  }
  await child.press('Camera');
  // A hasty finger, which must not add two.
  await tablet.hand.doubleTap(child.button('Slow motion'));
  child.taps += 1;
  await child.press('Same time', 'Close-up', 'Same time', 'Play');
  expect(child.taps).toBeLessThanOrEqual(18);
  expect((await child.scene()).camera.queue.map(({ type }) => type)).toEqual([
    'slow_motion',
    'close_up',
  ]);

  await child.until(({ playback }) => playback.tick > 0);
  await child.press('Pause');
  // Played by hand, a display's frame at a time, so that no slow machine can change what is measured.
  const pictures = await child.read(async ({ playback, camera }) => {
    const seen = [];
    const pause = () => new Promise((done) => setTimeout(done, 5));
    while (playback.run.advanceTo(1500) < 1500) await pause();
    playback.seek(0);
    playback.setPaused(false);
    while (!playback.run.isOver(playback.tick) && seen.length < 3000) {
      playback.advance(1 / 60);
      const [pip, zoe] = playback.frame.figures.map(({ joints }) => joints.hip.x);
      seen.push({ tick: playback.tick, view: camera.view, pip, zoe });
    }
    return seen;
  });

  const events = await eventsOf(child);
  const [chase, push] = ['chase', 'push'].map((kind) => {
    const [start, end] = events.filter(({ action }) => action?.type === kind);
    const shown = pictures.filter(({ tick }) => tick >= start.tick && tick <= end.tick);
    const pace = (end.tick - start.tick) / shown.length;
    return { ending: end.type, start: start.tick, end: end.tick, pace, shown };
  });
  expect([chase.ending, push.ending, push.start]).toEqual([
    'action_finished',
    'action_finished',
    chase.end,
  ]);
  expect(chase.pace).toBeGreaterThan(0.9);
  expect(push.pace).toBeLessThan(0.5);
  const [caught, pushing] = [chase.shown.at(-1), push.shown[push.shown.length >> 1]];
  const gap = caught.zoe - caught.pip;
  expect(Math.abs(gap)).toBeLessThan(300);
  expect((pictures.at(-1).zoe - caught.zoe) * Math.sign(gap)).toBeGreaterThan(50);
  expect(pushing.view.zoom).toBeGreaterThan(
    1.3 * Math.max(...chase.shown.slice(0, -1).map(({ view }) => view.zoom)),
  );
  for (const x of [pushing.pip, pushing.zoe])
    expect(Math.abs(x - pushing.view.centre.x) * pushing.view.zoom).toBeLessThan(
      pushing.view.size.x / 2,
    );
  expect(tablet.problems).toEqual([]);
});
