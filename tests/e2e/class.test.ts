import { readFileSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { readFile } from '../../src/scene/file/read.ts';
import { writeStory } from '../../src/scene/file/write.ts';
import { openApp } from '../support/open-app.ts';
import { chooseFiles, downloadBy, pick, storyOnStage, upload } from '../support/sharing.ts';
import { NO_WEBGL, type Tablet } from '../support/tablet.ts';
import { addBalls, enterCorner } from './keeping/steps.ts';

const OTHERS =
  'Ana Ben Cleo Dev Eli Fay Gus Hana Ivo Jo Kai Luz Mia Noah Olu Pia Quinn Rae Tom Uma Vic ليلى 小明';
const REGISTER = ['Sam', 'Sam', 'Zoë', ...OTHERS.split(' '), 'Wes', 'Yan'];

async function addClass(tablet: Tablet): Promise<void> {
  await tablet.press('Home');
  await enterCorner(tablet, 'Children');
  await tablet.press('Add a class');
  const names = tablet.page.getByRole('textbox', { name: 'Names', exact: true });
  await tablet.hand.tap(names);
  await names.fill(`Class 4B\n${REGISTER.map((name, at) => `${at + 1}. ${name}`).join('\n')}`);
  await tablet.press('Add them all');
}

/** With the task's panel open. Gives the file that the child saves. */
async function doTask(tablet: Tablet, balls: number, typedName?: string): Promise<Buffer> {
  await tablet.press('Let’s go!');
  await addBalls(tablet, balls);
  await tablet.press('Task');
  await tablet.press('Hand in');
  if (typedName) {
    await tablet.page.getByRole('textbox', { name: 'Your name' }).fill(typedName);
    await tablet.press('Done');
  }
  return readFileSync(await downloadBy(tablet, 'Save a file'));
}

test('a class of 28 goes from a pasted register to a printed book in 30 taps', async () => {
  const [{ tablet: teacher }, { tablet: shared }, { tablet: own }] = await Promise.all(
    [1, 2, 3].map(() => openApp(NO_WEBGL)),
  );
  const { page } = teacher;
  const taps = vi.spyOn(teacher.hand, 'tap');
  await Promise.all([addClass(teacher), addClass(shared)]);
  await teacher.press('Lesson');
  await teacher.press('New task');
  await teacher.press('Empty stage');
  const instructions = page.getByRole('textbox', { name: 'Instructions' });
  await teacher.hand.tap(instructions);
  await instructions.fill('Drop a ball.');
  await teacher.hand.tap(page.getByRole('checkbox', { name: /^New things/ }));
  const task = upload('task.json', readFileSync(await downloadBy(teacher, 'Save file')));
  await teacher.press('Give to everyone');

  async function asSecondSam() {
    await shared.press('Home');
    await shared.hand.tap(shared.page.getByRole('button', { name: /^Sam\b/ }).nth(1));
    await shared.press('Share');
    await pick(shared, [task]);
    return doTask(shared, 1);
  }
  async function asZoe() {
    await own.press('Share');
    await pick(own, [task]);
    return doTask(own, 2, 'zoe');
  }
  const [sams, zoes] = await Promise.all([asSecondSam(), asZoe()]);
  const { story } = readFile(zoes).value;
  const others = OTHERS.split(' ').map((author) =>
    writeStory({ ...story, author, hand_in: { ...story.hand_in, by: `tablet of ${author}` } }),
  );
  const files = [sams, zoes, zoes.subarray(0, 200), ...others];
  await chooseFiles(
    teacher,
    'Choose files',
    files.map((content, at) => upload(`${at}.story.json`, content)),
  );
  await page.getByText('Handed in: 25 of 28').and(page.locator('p')).waitFor();
  expect(await page.getByRole('alert').innerText()).toMatch(/^2\.story\.json\s+Part of this file/);
  expect(await page.locator('sm-class-summary li.chip').allInnerTexts()).toEqual([
    'Sam',
    'Wes',
    'Yan',
  ]);

  await teacher.press(/^Zoë/);
  const note = page.getByRole('textbox', { name: 'Your note' });
  await teacher.hand.tap(note);
  await note.fill('=Two balls, "wow"!');
  const back = upload('note.json', readFileSync(await downloadBy(teacher, 'Save a file')));
  await teacher.press('Close');
  await page.getByRole('button', { name: 'Save the notes' }).waitFor();
  const csv = readFileSync(await downloadBy(teacher, 'Save the table'), 'utf8');
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  const of = (name) => rows.filter(({ Name }) => Name === name);
  expect(rows).toHaveLength(28);
  expect(
    of('Sam')
      .map((row) => row['Added: Things'])
      .sort(),
  ).toEqual(['', '1']);
  expect(of('Zoë')).toMatchObject([
    { 'New things: 1': 'Yes', 'Added: Things': '2', Note: `'=Two balls, "wow"!` },
  ]);

  await teacher.press('Class book');
  await own.press('Close');
  await own.press('Let’s go!');
  await own.press('Undo');
  const newer = await storyOnStage(own);
  await own.press('Share');
  await pick(own, [back]);
  await own.page.getByText('=Two balls, "wow"!').waitFor();
  expect(await storyOnStage(own)).toEqual(newer);

  const book = await PDFDocument.load(readFileSync(await downloadBy(teacher, 'Save PDF')));
  // A cover, the contents, and each child from a new page.
  expect(book.getPageCount()).toBeGreaterThanOrEqual(2 + 25);
  expect(taps.mock.calls.length).toBeLessThanOrEqual(30);
  expect([teacher, shared, own].flatMap(({ problems }) => problems)).toEqual([]);
}, 240_000);
