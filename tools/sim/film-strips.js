// Paints film strips of the figure into .output/strips: node tools/sim/film-strips.js [NAME…]
import { mkdir, writeFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { runnerImport } from 'vite';
import { CHROMIUM_FLAGS, chromiumPath } from '../run/chromium.js';
import { bundle } from './bundle.js';

const FOLDER = '.output/strips';

const artworks = (await runnerImport('./tools/things/sources.ts')).module.allArtworks();
const content = await bundle('paint-strip.ts');
await mkdir(FOLDER, { recursive: true });
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  const known = await page.evaluate(() => globalThis.bundled.STRIP_NAMES);
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no strip named "${unknown}". Try: ${known.join(', ')}`);
  for (const name of asked.length ? asked : known) {
    const address = await page.evaluate(
      (given) => globalThis.bundled.paintStrip(...given),
      [name, artworks],
    );
    await writeFile(`${FOLDER}/${name}.png`, Buffer.from(address.split(',')[1], 'base64'));
    console.log(`${FOLDER}/${name}.png`);
  }
} finally {
  await browser.close();
}
