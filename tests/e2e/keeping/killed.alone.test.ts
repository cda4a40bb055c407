import { setTimeout as after } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openApp } from '../../support/open-app.ts';
import { NO_WEBGL } from '../../support/tablet.ts';
import { ballsOnStage, spot } from './steps.ts';

const KILLS = Number(process.env.KILLS ?? 3);
const AT_RISK_MS = 250;

const moments = fc.sample(fc.integer({ min: 300, max: 1200 }), {
  numRuns: KILLS,
  seed: 6,
  unbiased: true,
});

test(
  `a browser killed ${KILLS} times in mid-edit loses nothing older than ${AT_RISK_MS} ms`,
  { timeout: KILLS * 60_000 },
  async () => {
    const { site, tablet } = await openApp(NO_WEBGL);
    const lostAges: number[] = [];
    let editCount = 0;

    for (const moment of moments) {
      await tablet.press('Home');
      await tablet.press('New story');
      await tablet.press('Things');
      const editTimes: number[] = [];
      const firstEdit = new Promise((began) =>
        tablet.page.on('console', (message) => {
          const [word, time] = message.text().split(' ');
          if (word === 'edited') began(editTimes.push(Number(time)));
        }),
      );
      await tablet.page.evaluate(() => {
        const { editor } = document.querySelector('sm-app')!;
        let balls = 0;
        window.addEventListener('pointerup', () => {
          for (; balls < editor.scene.props.length; balls++) console.log(`edited ${Date.now()}`);
        });
      });

      const kill = await tablet.prepareToDie();
      const tapping = (async () => {
        for (let index = 0; index < 60; index++) await tablet.hand.tap(spot(index));
      })().catch(() => 'The browser died under the finger.');
      await firstEdit;
      await after(moment);
      const killedAt = Date.now();
      await Promise.all([kill(), tapping]);

      await tablet.switchOn();
      await tablet.page.goto(site.url);
      const kept = await ballsOnStage(tablet);
      lostAges.push(...editTimes.slice(kept).map((time) => killedAt - time));
      editCount += editTimes.length;
      expect(kept).toBeLessThanOrEqual(editTimes.length + 1);
    }
    console.log(`${KILLS} kills, ${editCount} edits; ages of those lost: [${lostAges}] ms`);
    expect(lostAges.filter((age) => age > AT_RISK_MS)).toEqual([]);
  },
);
