import { DATABASE_NAME } from '../../../src/storage/database.ts';
import type { Tablet } from '../../support/tablet.ts';
import { median, ms, times, type Row } from '../row.ts';
import { USUAL } from '../scenes.ts';
import { slowDown, SLOWDOWN, withScene } from './session.ts';
import { startOnce } from './start.ts';

const VISITS = 5;

/** Copies the stored story until there are this many. */
export const fillShelf = ({ page }: Tablet, count: number): Promise<void> =>
  page.evaluate(
    async ([name, count]) => {
      const answer = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await answer(indexedDB.open(name));
      const writing = database.transaction(['summaries', 'versions'], 'readwrite');
      const [summaries, versions] = ['summaries', 'versions'].map((it) => writing.objectStore(it));
      const stored = await answer(summaries.getAll());
      const [summary] = stored;
      const all = await answer(versions.getAll());
      const version = all.findLast(({ storyId }) => storyId === summary.id);
      for (let number = stored.length; number < count; number++) {
        const id = `copy-${number}`;
        summaries.put({ ...summary, id, name: `Story ${number}`, usedAt: summary.usedAt - number });
        versions.put({ ...version, storyId: id });
      }
      await new Promise((done) => (writing.oncomplete = done));
      database.close();
    },
    [DATABASE_NAME, count],
  );

/** Milliseconds from pressing Home until every story in sight has its picture. */
const openHome = ({ page }: Tablet): Promise<number> =>
  page.evaluate(async () => {
    const button = probe.all('sm-button').find(({ label }) => label === 'Home');
    const began = performance.now();
    button.click();
    await probe.until(() => {
      const inSight = probe
        .all('sm-story-picture')
        .filter((picture) => picture.getBoundingClientRect().top < innerHeight);
      return inSight.length > 0 && inSight.every((it) => it.shadowRoot.querySelector('sm-picture'));
    });
    await probe.frame();
    const taken = performance.now() - began;
    document.querySelector('sm-home').dispatchEvent(new Event('sm-close'));
    return taken;
  });

async function firstScreens(tablet, site, stories) {
  await fillShelf(tablet, stories);
  const [stage, home] = [[], []];
  while (home.length < VISITS) {
    stage.push((await startOnce(tablet, site)).shown);
    home.push(await openHome(tablet));
  }
  return { stage: median(stage), Home: median(home) };
}

export const shelf: Row = () =>
  withScene(USUAL, async (tablet, site) => {
    await slowDown(tablet);
    const short = await firstScreens(tablet, site, 50);
    const long = await firstScreens(tablet, site, 500);
    return Object.keys(short).map((screen) => ({
      what: `first screen (${screen}) at ${SLOWDOWN}× with 500 stories, against 50`,
      target: '1.5× the time',
      figure: `${times(long[screen] / short[screen])}: ${ms(long[screen])}, against ${ms(short[screen])}`,
      met: long[screen] <= 1.5 * short[screen],
    }));
  });
