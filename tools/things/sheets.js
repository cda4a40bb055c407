// Paints a contact sheet of each tab of the library into .output/things.
import { mkdir, writeFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { runnerImport } from 'vite';
import { CHROMIUM_FLAGS, chromiumPath } from '../run/chromium.js';
import { bundle } from '../sim/bundle.js';

const FOLDER = '.output/things';

const { module: sources } = await runnerImport('./tools/things/sources.ts');
const { module: catalogue } = await runnerImport('./tools/things/catalogue.ts');
const content = await bundle('../things/paint-sheet.ts');
await mkdir(FOLDER, { recursive: true });
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  for (const tab of Object.keys(catalogue.CATALOGUE)) {
    const address = await page.evaluate(
      (given) => globalThis.bundled.paintSheet(...given),
      [tab, sources.artworksOn(tab)],
    );
    await writeFile(`${FOLDER}/${tab}.png`, Buffer.from(address.split(',')[1], 'base64'));
    console.log(`${FOLDER}/${tab}.png`);
  }
} finally {
  await browser.close();
}
