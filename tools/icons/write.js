// Paints the app's icons with the stage's own drawings: node tools/icons/write.js
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, chromiumPath } from '../run/chromium.js';

const ICONS = {
  'icon-192': { side: 192, rounded: true, subject: 1 },
  'icon-512': { side: 512, rounded: true, subject: 1 },
  'maskable-512': { side: 512, rounded: false, subject: 0.8 },
  'apple-touch-icon': { side: 180, rounded: false, subject: 1 },
};

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('app-icon.ts', import.meta.url))],
  bundle: true,
  write: false,
  globalName: 'painter',
});
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const [name, shape] of Object.entries(ICONS)) {
    const address = await page.evaluate((each) => globalThis.painter.appIcon(each), shape);
    const file = new URL(`../../assets/public/icons/${name}.png`, import.meta.url);
    await writeFile(file, Buffer.from(address.split(',')[1], 'base64'));
  }
} finally {
  await browser.close();
}
