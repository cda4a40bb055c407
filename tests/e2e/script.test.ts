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
  await child.press('Direct');
  for (const [index, line] of lines.entries()) {
    if (index > 0) await child.pressIn('sm-cast-list', index % 2 ? 'Zoë' : 'Pip');
    await child.press('Speak');
    await tablet.page.getByRole('textbox').fill(line);
    await child.press('Done');
  }
  await child.press('Play');
  expect(child.taps).toBeLessThanOrEqual(20);

  await child.press('Script');
  await child.pressIn('sm-script', 'Speak · Who??');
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
