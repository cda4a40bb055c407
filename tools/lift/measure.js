// Measures lifting, and paints what it found into .output/lift. See docs/lifting.md.
//   node tools/lift/measure.js FOLDER
//   node tools/lift/measure.js --made-up COUNT [FIRST_SEED]
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, chromiumPath } from '../run/chromium.js';
import { bundle } from '../sim/bundle.js';

const OUTPUT = '.output/lift';

/** Each picture, with NAME.mask.png and NAME.joints.yaml if they lie beside it. */
function filesIn(folder) {
  const read = (file, encoding) =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), encoding) : undefined;
  return readdirSync(folder)
    .filter((file) => /(?<!\.mask)\.(png|jpe?g|webp)$/i.test(file))
    .map((file) => {
      const name = file.replace(/\.\w+$/, '');
      const [photo, mask] = [read(file, 'base64'), read(`${name}.mask.png`, 'base64')];
      return { name, photo, mask, joints: read(`${name}.joints.yaml`, 'utf8') };
    });
}

const [source, count = '20', first = '1000'] = process.argv.slice(2);
if (!source) throw new Error('Name a folder of drawings, or --made-up.');
const [job, input, sheetName] =
  source === '--made-up'
    ? ['measureMadeUp', { first: Number(first), count: Number(count) }, 'misses']
    : ['measureFiles', filesIn(source), 'folder'];

const content = await bundle('../lift/in-page.ts');
const browser = await chromium.launch({
  executablePath: chromiumPath(),
  args: [...CHROMIUM_FLAGS, '--disable-gpu'],
});
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  const { lines, sheet } = await page.evaluate(
    ([name, given]) => globalThis.bundled[name](given),
    [job, input],
  );
  mkdirSync(OUTPUT, { recursive: true });
  writeFileSync(`${OUTPUT}/${sheetName}.png`, Buffer.from(sheet.split(',')[1], 'base64'));
  console.log([...lines, `${OUTPUT}/${sheetName}.png`].join('\n'));
} finally {
  await browser.close();
}
