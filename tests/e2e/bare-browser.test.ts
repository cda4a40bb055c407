import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { setUp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

it('plays a game and shows it with no gamepads, full screen or visual viewport', async () => {
  const { site, tablet } = await setUp(NO_WEBGL);
  await tablet.context.addInitScript(() => {
    delete Navigator.prototype.getGamepads;
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.fullscreenEnabled;
    Object.defineProperty(window, 'visualViewport', { value: undefined });
  });
  await tablet.page.goto(site.url);
  const child = new Child(tablet);
  await child.tapStage(576, 760);
  await child.press('Game part', 'Hero', 'Play');
  await child.until(({ playback }) => playback.tick > 20);
  await child.press('Stop', 'Cinema');
  await tablet.page.locator('sm-player canvas').first().waitFor();
  await child.pressIn('sm-player', 'Close');
  await tablet.page.locator('sm-player').waitFor({ state: 'detached' });
  expect(tablet.problems).toEqual([]);
});
