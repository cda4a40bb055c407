import { setTimeout as after } from 'node:timers/promises';
import { Child } from './child.ts';
import type { Site } from './site.ts';
import type { Tablet } from './tablet.ts';

/** In the page. Tells of each ball that is placed, and of how many are in each finished write. */
function reportBalls() {
  const { editor } = document.querySelector('sm-app')!;
  let balls = 0;
  window.addEventListener('pointerup', () => {
    for (; balls < editor.scene.props.length; balls++) console.log(`edited ${Date.now()}`);
  });
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record, ...rest) {
    const count = this.name === 'versions' && JSON.parse(record.text).scenes[0].props?.length;
    if (count) this.transaction.addEventListener('complete', () => console.log(`written ${count}`));
    return put.call(this, record, ...rest);
  };
}

/** Taps balls into a new story, kills the browser so many ms after the first write, and opens it again. */
export async function killMidEdit(tablet: Tablet, site: Site, moment: number) {
  await tablet.press('Home');
  await tablet.press('New story');
  await tablet.press('Things');
  const editTimes: number[] = [];
  let written = 0;
  const firstWrite = new Promise((began) =>
    tablet.page.on('console', (message) => {
      const [word, number] = message.text().split(' ');
      if (word === 'edited') editTimes.push(Number(number));
      if (word === 'written') began((written = Number(number)));
    }),
  );
  await tablet.page.evaluate(reportBalls);

  const kill = await tablet.prepareToDie();
  const tapping = (async () => {
    for (let index = 0; index < 60; index++)
      await tablet.hand.tap({ x: 220 + (index % 12) * 64, y: 230 + Math.floor(index / 12) * 64 });
  })().catch(() => 'The browser died under the finger.');
  await firstWrite;
  await after(moment);
  const killedAt = Date.now();
  await Promise.all([kill(), tapping]);

  await tablet.switchOn();
  await tablet.page.goto(site.url);
  await tablet.page.locator('sm-app:not([inert])').waitFor();
  const kept = await new Child(tablet).read((editor) => editor.scene.props.length);
  const lostAges = editTimes.slice(kept).map((time) => killedAt - time);
  return { edits: editTimes.length, written, kept, lostAges };
}
