import { writeStory } from '../../../src/scene/file/write.ts';
import { DATABASE_NAME } from '../../../src/storage/database.ts';
import { enterCorner } from '../../e2e/keeping/steps.ts';
import { chooseFiles, upload } from '../../support/sharing.ts';
import { NO_WEBGL, type Tablet } from '../../support/tablet.ts';
import { median, ms, times, type Row } from '../row.ts';
import { USUAL } from '../scenes.ts';
import { serveApp, slowDown, SLOWDOWN, visit } from './session.ts';

const VISITS = 7;

const addChildren = ({ page }: Tablet, count: number): Promise<void> =>
  page.evaluate(
    async ([name, count]) => {
      const opening = indexedDB.open(name);
      await new Promise((done) => (opening.onsuccess = done));
      const writing = opening.result.transaction('shelves', 'readwrite');
      for (let number = 0; number < count; number++)
        writing
          .objectStore('shelves')
          .put({ id: `child-${number}`, name: `Child ${number}`, animal: 'cat' });
      await new Promise((done) => (writing.oncomplete = done));
      opening.result.close();
    },
    [DATABASE_NAME, count],
  );

function handIn(number: number, children: number) {
  const by = `child-${number % children}`;
  const story = {
    name: `Story ${number}`,
    task: { key: 'bench', name: 'Bench', checklist: [{ kind: 'speakers' }, { kind: 'rules' }] },
    hand_in: { by, work: `${by}-story`, at: number },
    scenes: [{ ...USUAL, key: 1 }],
    recordings: {},
  };
  return upload(`${number}.story.json`, writeStory(story));
}

/** Milliseconds from a tap on the task until the screen is full of rows with their pictures. */
const openOverview = ({ page }: Tablet): Promise<number> =>
  page.evaluate(async () => {
    const overview = () => document.querySelector('sm-class-overview');
    overview().dispatchEvent(new Event('sm-close'));
    await probe.until(() => document.querySelector('sm-lesson-page')?.busy === false);
    await probe.frames(5);
    const [task] = probe.all('button.task');
    const began = performance.now();
    task.click();
    await probe.until(() => {
      const last = [...(overview()?.shadowRoot.querySelectorAll('sm-work-row') ?? [])].at(-1);
      return last?.getBoundingClientRect().bottom >= innerHeight;
    });
    await probe.frame();
    return performance.now() - began;
  });

const firstScreen = (count: number, children: number): Promise<number> =>
  visit(
    serveApp(),
    async (tablet) => {
      await tablet.press('Home');
      await addChildren(tablet, children);
      await enterCorner(tablet, 'Lesson');
      const files = Array.from({ length: count }, (_, number) => handIn(number, children));
      await chooseFiles(tablet, 'Choose files', files);
      await tablet.page
        .getByText(`Handed in: ${children} of ${children}`)
        .waitFor({ timeout: 300_000 });
      await tablet.page.locator('sm-work-row').first().waitFor();
      await slowDown(tablet);
      const taken = [];
      while (taken.length < VISITS) taken.push(await openOverview(tablet));
      return median(taken);
    },
    { ...NO_WEBGL, serviceWorkers: 'block' },
  );

export const handIns: Row = async () => {
  const few = await firstScreen(30, 30);
  const findings = [];
  for (const children of [30, 300]) {
    const many = await firstScreen(300, children);
    findings.push({
      what: `overview's first screen at ${SLOWDOWN}× with 300 hand-ins by ${children} children, against 30`,
      target: '1.5× the time',
      figure: `${times(many / few)}: ${ms(many)}, against ${ms(few)}`,
      met: many <= 1.5 * few,
    });
  }
  return findings;
};
