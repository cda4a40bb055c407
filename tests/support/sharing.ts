/** What a child does to get files in and out. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { writeStory } from '../../src/scene/file/write.ts';
import { NO_WEBGL, type Tablet } from './tablet.ts';

export const hashOf = (content) => createHash('sha256').update(content).digest('hex');

export const upload = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export const dialog = (tablet: Tablet, name) =>
  tablet.page.getByRole('dialog', { name, exact: true });

export async function chooseFiles(tablet: Tablet, button: string, files): Promise<void> {
  const [chooser] = await Promise.all([
    tablet.page.waitForEvent('filechooser'),
    tablet.press(button),
  ]);
  await chooser.setFiles(files);
}

/** The path of the file that a button gives. */
export async function downloadBy(tablet: Tablet, button: string): Promise<string> {
  const [download] = await Promise.all([
    tablet.page.waitForEvent('download'),
    tablet.press(button),
  ]);
  return download.path();
}

/** With the Share dialog or Home open. */
export const pick = (tablet: Tablet, files) => chooseFiles(tablet, 'Open a file', files);

export const storyOnStage = (tablet: Tablet) =>
  tablet.page.locator('sm-app').evaluate((app) => app.editor.story);

/** Resolves once the file's story is on stage. */
export async function openFile(tablet: Tablet, file) {
  const before = await tablet.page.locator('sm-app').evaluateHandle((app) => app.editor.story);
  await tablet.press('Share');
  await pick(tablet, [file]);
  await tablet.page.waitForFunction(
    (story) => document.querySelector('sm-app').editor.story !== story,
    before,
  );
}

export const openStory = (tablet: Tablet, story) =>
  openFile(tablet, upload('a.story.json', writeStory(story)));

/** With a finished file on offer. */
async function save(tablet: Tablet) {
  await dialog(tablet, 'It is ready!').waitFor({ timeout: 150_000 });
  const started = tablet.page.waitForEvent('download');
  await tablet.press('Save');
  const download = await started;
  const file = upload(download.suggestedFilename(), readFileSync(await download.path()));
  await tablet.press('Close');
  return file;
}

/** `way` is the word on a tile of the Share dialog, and `answers` are to what it then asks. */
export async function exportAs(tablet: Tablet, way, ...answers) {
  for (const button of ['Share', way, ...answers]) await tablet.press(button);
  return save(tablet);
}

/** Wide enough for every door of the top bar, and drawn without WebGL, which is slow where it is done in software. */
export const quickTablet = (...args) => ({
  viewport: { width: 1180, height: 600 },
  args: [...NO_WEBGL.args, ...args],
});
