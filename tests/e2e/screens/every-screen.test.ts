import { describe, expect, it } from 'vitest';
import { setUp } from '../../support/open-app.ts';
import { NO_WEBGL } from '../../support/tablet.ts';
import { ALL, LANGUAGES, Walk } from './walk.ts';

const GROUND = 896;

async function stageScreens(walk: Walk) {
  await walk.check('first', 'sm-pointing-hand .ring', { mostControls: 18 });
  await walk.go('Skip', 'Look');
  await walk.check('look');
  await walk.go('Look');
  for (const tray of ['Figures', 'Land', 'Draw', 'Sky', 'Things']) {
    await walk.go(`sm-tool-rail > ${tray}`);
    await walk.check(tray);
  }
  await walk.tapStage(900, GROUND);
  await walk.tapStage(576, GROUND - 150);
  await walk.check('chosen');
  await walk.go('More');
  await walk.check('details');
  await walk.go('Done');
  await walk.go('Pose');
  await walk.check('posing');
  await walk.go('Cancel', 'Scenes');
  await walk.check('scenes');
  await walk.go('Done', 'Direct', 'Act it out');
  await walk.check('act-out', 'sm-deeds button:enabled');
  await walk.go('Cancel');
  await walk.go('Move To');
  await walk.check('place');
  await walk.tapStage(1000, GROUND);
  await walk.check('quick-move');
  await walk.go('Add Move To', 'Speak', 'Hello!');
  await walk.check('speak');
  await walk.go('Done', 'sm-action-rail > Flop', 'sm-queue-strip > Flop');
  await walk.check('card');
  await walk.go('Script');
  await walk.check('script', 'sm-script .card');
  await walk.go('sm-script > Flop');
  await walk.check('script-card');
  await walk.go('Play from here', 'Pause');
  await walk.check('script-paused');
  await walk.go('Direct', 'sm-script > Camera', 'Close-up', 'Script');
  await walk.check('camera');
  await walk.go('sm-cast-list > Pip', 'sm-queue-strip > Add');
  await walk.check('move-to');
  await walk.go('Cancel', 'sm-action-rail > More');
  await walk.check('actions');
  await walk.go('Close', 'Rules', 'New rule');
  await walk.check('triggers');
  await walk.go('Timer');
  await walk.check('rule');
  await walk.go('sm-rule-editor > Flop', 'Done', 'Done');
  await walk.check('rules');
  await walk.go('Play', 'Pause');
  await walk.check('paused');
  await walk.go('Edit', 'sm-tool-rail > Select');
  await walk.tapStage(576, GROUND - 150);
  await walk.go('Game part', 'Hero');
  await walk.check('drawer');
  await walk.go('sm-top-bar > Play');
  await walk.check('game', 'sm-game-controls button');
  await walk.go(
    'Direct',
    'Rules',
    'New rule',
    'Play starts',
    'Offer a trade',
    'Done',
    'Done',
    'sm-top-bar > Play',
  );
  await walk.button(walk.say('No thanks')).waitFor();
  await walk.check('trade');
}

async function machineScreens(walk: Walk) {
  await walk.go('Skip', 'Things', 'Ball');
  await walk.tapStage(800, 600);
  await walk.go('Machines', 'Join');
  await walk.check('machines');
  await walk.go('Stopwatch');
  await walk.tapStage(900, 500);
  await walk.check('stopwatch');
  await walk.go('Done', 'sm-top-bar > Play', 'Stop', 'Results');
  await walk.check('results', 'td');
  await walk.go('Done');
}

async function passGate(walk: Walk) {
  const sum = await walk.tablet.page.getByText(/\d+ × \d/).innerText();
  const [a, b] = sum.match(/\d+/g).map(Number);
  await walk.go(...String(a * b));
}

async function otherScreens(walk: Walk) {
  const { page } = walk.tablet;
  await machineScreens(walk);
  await walk.go('Draw', 'Paint box');
  await walk.check('paint-box', 'sm-paper');
  await walk.go('Cancel', 'Sky', 'Beach', 'Figures', 'My cast');
  await walk.check('cast', 'sm-cast-shelf');
  await walk.go('New');
  await walk.check('maker', 'sm-figure-maker');
  await page.reload();
  await walk.go('Share');
  await walk.check('share', 'dialog');
  await walk.go('Beam');
  await walk.check('beam', 'sm-beam canvas');
  await walk.go('Close', 'Share', 'Comic');
  await walk.button(walk.say('Save PDF')).waitFor();
  await walk.check('comic');
  await walk.go('Close', 'Share', 'Story file');
  await walk.button(walk.say('Save')).waitFor();
  await walk.check('ready');
  await walk.go('Close', 'Menu');
  await walk.check('menu');
  await walk.go('Settings');
  await walk.check('settings', 'sm-settings-dialog');
  await walk.go('Close', 'Menu', 'Go back in time');
  await walk.check('history', 'sm-history');
  await walk.go('Close', ...(page.viewportSize().width < 1100 ? ['Menu'] : []), 'Cinema');
  await walk.check('show', 'sm-player canvas');
  await walk.go('Close', 'Menu', 'Examples');
  await walk.check('examples', 'sm-example-gallery canvas');
  await walk.go('Close', 'Home');
  await walk.check('home', 'sm-story-card');
  await walk.go('Change');
  await walk.check('story', 'sm-story-menu');
  await walk.go('Remove', 'OK', 'Bin');
  await walk.check('bin', 'sm-bin .card');
  await walk.go('Put back', 'Grown-ups');
  await walk.check('gate', 'sm-gate');
  await passGate(walk);
  for (const name of ['Switches', 'Children', 'Lesson', 'Backup', 'Install']) {
    await walk.go(name);
    await walk.check(name);
  }
  await walk.go('Children', 'Add a child');
  await page.getByRole('textbox').fill('Amira');
  await walk.go('Done');
  await page.getByRole('group', { name: 'Amira' }).waitFor();
  await walk.go('Home');
  await walk.check('who', 'sm-who');
}

async function classScreens(walk: Walk) {
  const { page } = walk.tablet;
  const field = (name: string) => page.getByRole('textbox', { name: walk.say(name), exact: true });
  await walk.go('Skip', 'Home', 'Grown-ups');
  await passGate(walk);
  await walk.go('Children', 'Add a class');
  await field('Names').fill('Amira\nKofi\nMei');
  await walk.check('register');
  await walk.go('Add them all', 'Lesson', 'New task');
  await walk.check('starters', 'sm-starter-picker');
  await walk.go('Empty stage');
  await field('Instructions').fill('Pip + Zoë');
  await walk.tap(page.locator('sm-task-checks').getByRole('checkbox').first());
  await walk.check('task-form');
  await walk.go('Another check');
  await walk.check('check-maker', 'sm-check-maker');
  await walk.go('sm-check-maker > Close');
  for (const name of ['Tools', 'Locks']) {
    await walk.go(name);
    await walk.check(name);
  }
  await walk.go('Give to everyone', 'sm-corner > Home');
  await walk.tap(walk.button(/Amira/));
  await walk.check('task', 'sm-task-panel');
  await walk.go('Hand in');
  await walk.check('handed-in', 'sm-handed-in');
  await walk.go('OK', 'Let’s go!');
  await walk.check('task-stage', undefined, { mostControls: 18 });
  await walk.go('Home', 'Grown-ups');
  await passGate(walk);
  await walk.go('Lesson');
  await walk.check('tasks', 'sm-lesson-page .task');
  await walk.tap(page.locator('sm-lesson-page .task').first());
  await walk.check('overview', 'sm-work-row');
  await walk.tap(page.locator('sm-work-row button').first());
  await walk.check('work', 'sm-work-sheet');
  // A tablet's keyboard would cover the work.
  expect(await page.locator('textarea:focus').count()).toBe(0);
}

/** Unless all are asked for, a route takes only these languages. */
const ROUTES = [
  ['the stage', stageScreens, LANGUAGES],
  ['the other screens', otherScreens, ['de']],
  ['a class and its task', classScreens, ['ar']],
] as const;

describe.each(LANGUAGES)('in %s', (language) => {
  it.each(ROUTES.filter(([, , languages]) => ALL || languages.includes(language)))(
    '%s: every control is large, whole, translated and accessible',
    async (_, route, languages) => {
      const { site, tablet } = await setUp({ locale: language, ...NO_WEBGL });
      await Walk.withoutPainting(tablet);
      await Walk.withoutFullScreen(tablet);
      await tablet.page.goto(site.url);
      const walk = new Walk(tablet, language, languages);
      await route(walk).finally(() => expect.soft(walk.faults).toEqual([]));
      expect(await tablet.page.evaluate(() => document.dir === 'rtl')).toBe(language === 'ar');
      expect(tablet.problems).toEqual([]);
    },
    ALL ? 1_800_000 : 400_000,
  );
});
