import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { INSTALLS, openApp } from '../support/open-app.ts';
import { PORTRAIT, NO_WEBGL } from '../support/tablet.ts';

it('follows the device, changes language with no network, and remembers', async () => {
  const { site, tablet } = await openApp({ locale: 'de-AT', ...NO_WEBGL, ...INSTALLS });
  const { page, hand } = tablet;
  const child = new Child(tablet);
  const pageIs = (expected) =>
    expect
      .poll(() => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`))
      .toBe(expected);
  // By picture, as a child who cannot read the language would.
  const tapIcon = async (name) => {
    const buttons = page.locator('sm-button:visible');
    const place = () =>
      buttons.evaluateAll((all, name) => all.findIndex((it) => it.icon === name), name);
    await expect.poll(place).not.toBe(-1);
    await hand.tap(buttons.nth(await place()));
  };

  await pageIs('de ltr');
  await tablet.installed();
  await site.stop();
  await tapIcon('ph:list');
  await tapIcon('ph:gear-six');
  await tablet.press('العربية');
  await pageIs('ar rtl');
  await page.setViewportSize(PORTRAIT);
  await tablet.screenshot('settings-arabic');

  await page.reload();
  await pageIs('ar rtl');
  await tapIcon('ph:list');
  await tapIcon('ph:gear-six');
  await tablet.press('English');
  await pageIs('en ltr');
  await hand.tap(page.getByRole('checkbox', { name: 'Just the basics' }));
  await child.until((editor) => editor.basicsOnly);
  await tablet.screenshot('settings');
  await tablet.press('Like this tablet');
  await pageIs('de ltr');
});
