import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { fitVoices, listenToLoudspeaker, watchMicrophone } from '../support/ears.ts';
import { setUp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const FAKE_MICROPHONE = '--use-fake-device-for-media-stream';
const AUDIBLE = 0.05;

async function open({ args = [], settings = {}, voices = [] } = {}) {
  const { site, tablet } = await setUp({ args: [...args, ...NO_WEBGL.args] });
  const { page, context } = tablet;
  await context.addInitScript(listenToLoudspeaker);
  await context.addInitScript(watchMicrophone);
  await context.addInitScript(fitVoices, voices);
  await context.addInitScript((text) => {
    localStorage['stickman-stage:settings'] ??= text;
  }, JSON.stringify(settings));
  await page.goto(site.url);
  await page.evaluate(() => customElements.whenDefined('sm-voice-field').then(() => true));
  const inPage = (read) => expect.poll(() => page.evaluate(read));
  const hearsSilence = async () => {
    await inPage(() => window.level()).toBeLessThan(1e-4);
    await page.evaluate(() => (window.loudest = 0));
  };
  const hearsSound = () => inPage(() => window.loudest).toBeGreaterThan(AUDIBLE);
  return { tablet, page, child: new Child(tablet), inPage, hearsSilence, hearsSound };
}

it('plays a tune that follows Pause, Mute, an interruption, a hidden page and Stop', async () => {
  const { tablet, page, child, inPage, hearsSilence, hearsSound } = await open();
  await child.press('Scenes', 'Chase');
  await hearsSound();
  await child.press('Close');
  await hearsSilence();

  await child.press('Play');
  await hearsSound();
  await child.press('Pause');
  await hearsSilence();
  await child.press('Go on');
  await hearsSound();

  await child.press('Mute');
  await hearsSilence();
  await child.press('Mute');
  await hearsSound();

  await page.evaluate(async () => {
    await window.contexts.at(-1).suspend();
    Object.defineProperty(window.contexts.at(-1), 'state', { value: 'interrupted' });
  });
  await page.keyboard.press('Shift');
  await inPage(() => window.contexts.length).toBe(3);
  await page.evaluate(() => (window.loudest = 0));
  await hearsSound();

  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await hide(true);
  await hearsSilence();
  await hide(false);
  await hearsSound();

  await child.press('Stop');
  await hearsSilence();
  await child.press('Menu', 'Mute');
  await page.reload();
  await child.press('Menu');
  await expect.poll(() => child.button('Mute').getAttribute('aria-pressed')).toBe('true');
  expect(tablet.problems).toEqual([]);
});

it("records a child's voice, which joins the story only with its card", async () => {
  const args = [FAKE_MICROPHONE, '--use-fake-ui-for-media-stream'];
  const { tablet, page, child, inPage, hearsSilence, hearsSound } = await open({ args });
  const record = async () => {
    await child.press('Speak', 'Record my voice');
    const used = () => page.locator('sm-take-dialog').evaluate((it) => it.take.meter().used);
    await expect.poll(used).toBeGreaterThan(0.12);
    await tablet.screenshot('recording');
    await child.press('I said it');
    await child.button('Listen').waitFor();
    await hearsSound();
    await inPage(() => window.streams.some(({ active }) => active)).toBe(false);
  };
  await child.press('Direct');
  await record();
  await tablet.screenshot('recorded');
  await hearsSilence();
  await child.press('Listen');
  await hearsSound();
  await child.press('Remove voice');
  await child.button('Record my voice').waitFor();
  await child.press('Cancel');
  expect(await child.read(({ document }) => document.canUndo)).toBe(false);

  await record();
  await child.press('Done');
  const { recordings, scenes } = await child.read(({ story }) => story);
  const [card] = scenes[0].stickmen[0].queue;
  expect(Object.keys(recordings)).toEqual([card.recording]);
  expect(card.duration - recordings[card.recording].seconds).toBeGreaterThan(0);
  expect(card.duration - recordings[card.recording].seconds).toBeLessThan(0.5);

  await hearsSilence();
  await child.press('Play');
  await hearsSound();
  expect(tablet.problems).toEqual([]);
});

it("the narrator tells in a child's voice, in Play and in the show", async () => {
  const args = [FAKE_MICROPHONE, '--use-fake-ui-for-media-stream'];
  const { tablet, page, child, hearsSilence, hearsSound } = await open({ args });
  await child.press('Direct', 'Wait', 'Done');
  await child.pressIn('sm-cast-list', 'Narrator');
  await child.press('Tell');
  await page.getByRole('textbox').fill('Once upon a time');
  await child.press('Record my voice');
  const used = () => page.locator('sm-take-dialog').evaluate((it) => it.take.meter().used);
  await expect.poll(used).toBeGreaterThan(0.12);
  await child.press('I said it');
  await child.button('Listen').waitFor();
  await child.press('Done');
  const { recordings, scenes } = await child.read(({ story }) => story);
  expect(Object.keys(recordings)).toEqual([scenes[0].narrator.queue[0].recording]);

  await hearsSilence();
  await child.press('Play');
  await hearsSound();
  await page.getByRole('log').getByText('Narrator says: Once upon a time').waitFor();
  await child.press('Stop', 'Cinema');
  await page.locator('sm-player').getByText('Once upon a time').waitFor();
  expect(tablet.problems).toEqual([]);
});

it('is kind about a refused microphone, and reads controls and bubbles aloud', async () => {
  const { tablet, page, child, inPage } = await open({
    args: [FAKE_MICROPHONE, '--use-fake-ui-for-media-stream=deny'],
    settings: { readAloud: true },
    voices: [{ lang: 'en-GB', localService: true }],
  });
  await child.press('Direct', 'Move To');
  const hint = await child.read(({ tool }) => tool.hint());
  await inPage(() => window.spoken.slice(-2)).toEqual(['Move To', hint]);
  await page.keyboard.press('Escape');
  await child.press('Speak', 'Oh no!', 'Record my voice');
  await page.getByText('A grown-up can help').waitFor();
  await tablet.screenshot('microphone-refused');
  await child.press('Done', 'Play');
  await inPage(() => window.spoken.slice(-3)).toEqual(['Done', 'Play', 'Oh no!']);
  await child.button('Stop').focus();
  await page.keyboard.press('Shift+Tab');
  await inPage(() => window.spoken.at(-1)).toBe('Direct');
  expect(tablet.problems).toEqual([]);
});

it('lets a child hear a sound on choosing it', async () => {
  const { child, hearsSound } = await open();
  await child.press('Direct');
  await child.pressIn('sm-action-rail', 'More');
  await child.press('Play a sound', 'Ta-da');
  await hearsSound();
});

it('keeps to a microphone that is switched off, and never uses an online voice', async () => {
  const { page, child } = await open({
    settings: { microphone: false, readAloud: true },
    voices: [{ lang: 'en-GB', localService: false }],
  });
  await child.press('Direct', 'Speak', 'Hello!');
  expect(await child.button('Record my voice').count()).toBe(0);
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});
