import { toScreen } from '../../../src/maths/view.ts';
import { median, percentile, type Row } from '../row.ts';
import { BUSY, USUAL } from '../scenes.ts';
import { slowDown, SLOWDOWN, withScene } from './session.ts';

const PLAYS = 5;
const MOVES = 5;
/** Late in the four seconds between two snapshots, where going back to one would cost the most. */
const FIRST_GRAB_TICK = 200;

/** Counts the frames from the next move of a finger to the first that shows a hold pulled to a new place. */
function countFrames() {
  const pulledTo = () => JSON.stringify(probe.editor().frame.holds?.[0].to);
  const before = pulledTo();
  probe.counted = new Promise((done) => {
    async function count() {
      let frames = 0;
      do await probe.frame();
      while (++frames < 300 && pulledTo() === before);
      done(frames);
    }
    addEventListener('pointermove', count, { capture: true, once: true });
  });
}

async function framesOfOnePlay({ hand, page }) {
  await page.evaluate(async (tick) => {
    const editor = probe.editor();
    editor.stop();
    editor.setMode('play');
    editor.playback.setCamera('still');
    await probe.until(() => editor.playback.tick > tick);
  }, FIRST_GRAB_TICK);
  const { view, places } = await page.evaluate(() => {
    const { camera, frame } = probe.editor();
    return { view: camera.view, places: frame.figures.map(({ joints }) => joints.neck) };
  });
  const offCentre = ({ x }) => Math.abs(x - view.centre.x);
  const grip = toScreen(view, places.toSorted((a, b) => offCentre(a) - offCentre(b))[0]);
  const counts = [];
  for (let move = 0; move <= MOVES; move++) {
    await page.evaluate(countFrames);
    if (move === 0) await hand.down(grip);
    await hand.move({ x: grip.x + 30 * (move % 2), y: grip.y - 50 });
    counts.push(await page.evaluate(() => probe.counted));
    await page.evaluate(() => probe.frames(6));
  }
  if (!(await page.evaluate(() => probe.editor().frame.holds))) throw new Error('Nothing is held.');
  await hand.up();
  return counts;
}

export const grab: Row = async () => {
  const findings = [];
  for (const [name, scene] of Object.entries({ usual: USUAL, busy: BUSY })) {
    const plays = await withScene(scene, async (tablet) => {
      await slowDown(tablet);
      const counts = [];
      while (counts.length < PLAYS) counts.push(await framesOfOnePlay(tablet));
      return counts;
    });
    const kinds = {
      'first grab': plays.map(([first]) => first),
      'later moves': plays.flatMap((counts) => counts.slice(1)),
    };
    for (const [kind, counts] of Object.entries(kinds)) {
      const late = percentile(counts, 0.95);
      findings.push({
        what: `touch to picture in Play at ${SLOWDOWN}×, 95th percentile, ${name} scene, ${kind}`,
        target: '2 frames',
        figure: `${late} frames (median ${median(counts)})`,
        met: late <= 2,
      });
    }
  }
  return findings;
};
