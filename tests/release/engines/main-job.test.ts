import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { toScreen } from '../../../src/maths/view.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { serveSite } from '../../support/site.ts';
import { BROWSERS } from './browsers.ts';

const GROUND = 896;
const TICKS = 420;
const EDITOR = `document.querySelector('sm-app').editor`;

/** Runs in the page: the middle of the last button with this name, once it is in view. */
async function middleOf(name) {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? all(each.shadowRoot) : []),
    ]);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const button = all(document).findLast(
    (each) =>
      each.localName === 'button' &&
      each.offsetWidth > 0 &&
      (each.ariaLabel ?? each.textContent).trim() === name,
  );
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const box = button?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** Runs in the page: notes errors, and catches files on their way to the download folder. */
function watch() {
  window.problems = [];
  window.addEventListener('error', ({ message }) => window.problems.push(message));
  window.addEventListener('unhandledrejection', ({ reason }) =>
    window.problems.push(String(reason)),
  );
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (file) => addressOf((window.lastFile = file));
  HTMLAnchorElement.prototype.click = () => (window.saved = window.lastFile);
}

function drop(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'from-a-friend'));
  document.body.dispatchEvent(
    Object.defineProperty(new Event('drop', { bubbles: true, cancelable: true }), 'dataTransfer', {
      value: dataTransfer,
    }),
  );
}

it.each(Object.keys(BROWSERS))(
  '%s does the main job, reloads offline, exports and imports',
  async (name) => {
    const site = await serveSite();
    onTestFinished(() => site.stop());
    const browser = await BROWSERS[name]();
    onTestFinished(() => browser.close());
    const call = (action, ...values) => browser.run(`(${action})(...${JSON.stringify(values)})`);
    const read = async (script) =>
      JSON.parse(await browser.run(`(async () => JSON.stringify(await (${script}) ?? null))()`));
    const until = (script) =>
      expect
        .poll(() => read(script), { message: script, timeout: 400_000, interval: 500 })
        .toBe(true);
    async function press(...names) {
      for (const label of names) {
        await expect.poll(() => call(middleOf, label), { message: label }).not.toBeNull();
        await browser.press(await call(middleOf, label));
      }
    }
    async function open() {
      await browser.goto(site.url);
      await until(`document.querySelector('sm-app canvas') !== null`);
      await call(watch);
    }
    async function tapStage(x, y) {
      await call(middleOf, 'Play');
      await browser.press(toScreen(await read(`${EDITOR}.camera.view`), { x, y }));
    }

    await open();
    await press('Figures');
    await tapStage(320, GROUND + 20);
    await press('Land', 'Ramp');
    await tapStage(1536, GROUND - 64);
    await press('Things');
    await tapStage(1600, 500);
    await press('Direct', 'Zoë', 'Move To');
    await tapStage(1000, GROUND - 100);
    await press(
      'Walk',
      'Run',
      'Add Move To',
      'Speak',
      'Hello!',
      'Done',
      'Wait',
      'Done',
      'Flop',
      'Get Up',
    );
    await until(`${EDITOR}.scene.stickmen[1].queue.length === 5`);
    const scene = await read(`${EDITOR}.scene`);
    expect(scene).toMatchObject({ terrain: [{}, { shape: 'ramp' }], props: [{ kind: 'ball' }] });
    expect(scene.stickmen[1].queue[0].style).toBe('run');

    await press('Play');
    await until(
      `${EDITOR}.playback?.frame.figures[1].queueIndex === 5 && ${EDITOR}.playback.tick > ${TICKS}`,
    );
    const inNode = new Simulation(scene);
    while (inNode.tick < TICKS) inNode.step();
    await read(
      `!${EDITOR}.playback.run.lookInside(${TICKS}).then(({ hash }) => (window.hash = hash))`,
    );
    await until('window.hash !== undefined');
    expect(await read('window.hash')).toBe(inNode.hash());
    await press('Stop');
    await until(`navigator.serviceWorker.controller?.state === 'activated'`);
    expect(await read('window.problems')).toEqual([]);

    await site.stop();
    await open();
    expect(await read(`${EDITOR}.scene`)).toEqual(scene);
    await press('Play');
    await until(`${EDITOR}.playback?.tick > 10`);
    await press('Stop');

    await press('Share', 'Scene file', 'Save');
    await until('window.saved !== undefined');
    const exported = readFile(new TextEncoder().encode(await read('window.saved.text()')));
    expect(exported.value.scene).toMatchObject({ ...scene, name: expect.any(String) });
    await press('Close');

    const tour = readFileSync('tests/fixtures/scenes/good/tour-from-notepad.txt');
    await call(drop, [...tour]);
    await expect
      .poll(() => read(`${EDITOR}.scene.stickmen`))
      .toEqual(readFile(tour).value.scene.stickmen);
    expect(await read('window.problems')).toEqual([]);
  },
);
