import { toScreen } from '../../../src/maths/view.ts';
import { ms, percentile, spread, times, type Row } from '../row.ts';
import { BUSY, USUAL } from '../scenes.ts';
import { VARIED } from '../varied.ts';
import { serveBare, slowDown, SLOWDOWN, visit, withScene } from './session.ts';
import { ALL_WORK, SCRIPT, total, Trace } from './trace.ts';

const FRAME_MS = 1000 / 60;
const FRAMES_PLAYED = 480;
/** How long the stage is left alone before Play, in which the app paints ahead. */
const LOOK_MS = 8000;
const MOVES = 60;
const IDLE_MS = 2000;

const scriptTimes = (trace) =>
  trace
    .frames()
    .slice(0, FRAMES_PLAYED)
    .map(({ script }) => script);

async function costsOfPlay(tablet, look) {
  await slowDown(tablet);
  await tablet.page.waitForTimeout(look);
  let played;
  const trace = await Trace.of(tablet, async () => {
    played = await tablet.page.evaluate(
      async ([count, frameLength]) => {
        Object.assign(probe, { frameLength, sprites: 0 });
        probe.editor().setMode('play');
        await probe.frames(count + 1);
        return { ticks: probe.editor().playback.tick, sprites: Math.round(probe.sprites / count) };
      },
      // Never exactly a tick, as on a real screen, so that every picture is blended from two.
      [FRAMES_PLAYED, FRAME_MS - 0.01],
    );
  });
  const perTick = total(trace.worker.spans(ALL_WORK)) / played.ticks;
  return { ...played, costs: scriptTimes(trace), perTick };
}

async function costsOfPixiAlone(tablet, sprites) {
  await slowDown(tablet);
  const trace = await Trace.of(tablet, () =>
    tablet.page.evaluate(
      ([sprites, count]) => moveSprites(sprites).then(() => probe.frames(count + 1)),
      [sprites, FRAMES_PLAYED],
    ),
  );
  return scriptTimes(trace);
}

export const frames: Row = async () => {
  const findings = [];
  for (const [name, scene, most] of [
    ['usual', USUAL, 1.5],
    ['busy', BUSY, 2],
    ['varied', VARIED, 2],
  ] as const) {
    const { costs, sprites, perTick, ticks } = await withScene(scene, (tablet) =>
      costsOfPlay(tablet, LOOK_MS),
    );
    const atOnce = await withScene(scene, (tablet) => costsOfPlay(tablet, 0));
    const bare = await visit(serveBare('moving'), (tablet) => costsOfPixiAlone(tablet, sprites));
    const [ratio, hurried] = [costs, atOnce.costs].map(
      (each) => percentile(each, 0.95) / percentile(bare, 0.95),
    );
    findings.push({
      what: `script a frame at ${SLOWDOWN}×, 95th percentile of a first Play, ${name} scene, against bare Pixi`,
      target: `${most}×`,
      figure: `${times(ratio)}: ${spread(costs)}, against ${spread(bare)} for ${sprites} sprites; ${times(hurried)} if Play is pressed at once`,
      met: ratio <= most,
    });
    if (scene !== BUSY) continue;
    // Chromium slows only the main thread, and the worker's share must not go unseen.
    const share = (perTick * SLOWDOWN) / FRAME_MS;
    findings.push({
      what: `the worker's tick in the busy scene, times ${SLOWDOWN}, as a share of a frame`,
      target: '50%',
      figure: `${Math.round(100 * share)}%: ${ms(perTick * SLOWDOWN)}, over ${Math.round(ticks)} ticks`,
      met: share <= 0.5,
    });
  }
  return findings;
};

/** Lifts the first figure, and carries it to and fro by more than a square of the grid at a time. */
async function traceOfDrag(tablet) {
  const { hand, page } = tablet;
  const { x, y } = BUSY.stickmen[0].position;
  const grip = toScreen(await page.evaluate(() => probe.editor().camera.view), { x, y: y - 140 });
  await hand.down(grip);
  await hand.move({ x: grip.x, y: grip.y - 60 });
  await slowDown(tablet);
  return Trace.of(tablet, async () => {
    // Frames are only marked while something asks for them.
    await page.evaluate(() => void probe.until(() => false));
    for (let move = 0; move < MOVES; move++) {
      const before = await page.evaluateHandle(() => probe.editor().document.shown);
      await hand.move({ x: grip.x + 50 * (1 + Math.abs((move % 10) - 5)), y: grip.y - 60 });
      const hasMoved = await page.evaluate(async (scene) => {
        await probe.frames(2);
        return probe.editor().document.shown.stickmen[0] !== scene.stickmen[0];
      }, before);
      if (!hasMoved) throw new Error('The finger is not dragging the figure.');
    }
  });
}

export const drag: Row = async () => {
  const trace = await withScene(BUSY, traceOfDrag);
  const [starts, draws] = [trace.moments('frame'), trace.moments('draw')];
  const [script, all] = [SCRIPT, ALL_WORK].map((kind) => {
    const spans = trace.spans(kind);
    const moves = trace.moments('touch').map((touched) => {
      const drawn = draws.find((moment) => moment > touched);
      const work = total(spans.filter(({ start, end }) => end > touched && start < drawn));
      const waits = starts.filter((moment) => moment > touched && moment < drawn).length;
      return { work, frames: waits + Math.ceil(work / FRAME_MS) };
    });
    const late = percentile(
      moves.map(({ frames }) => frames),
      0.95,
    );
    return { late, told: `${late} frames: ${spread(moves.map(({ work }) => work))}` };
  });
  return [
    {
      what: `touch to picture, dragging in the busy scene at ${SLOWDOWN}×, 95th percentile, counting script`,
      target: '2 frames',
      figure: `${script.told}; with all of the main thread's work, ${all.told}`,
      met: script.late <= 2,
    },
  ];
};

export const idle: Row = async () => {
  const { draws, callbacks } = await withScene(USUAL, ({ page }) =>
    page.evaluate(async (wait) => {
      const editor = probe.editor();
      const seen = { draws: 0, callbacks: 0 };
      const rests = [
        () => editor.setMode('edit'),
        () => editor.setMode('direct'),
        async () => {
          editor.setMode('play');
          await probe.frames(30);
          editor.playback.setPaused(true);
        },
        () => editor.stop(),
      ];
      for (const comeToRest of rests) {
        await comeToRest();
        await probe.until(() => !editor.direct.forecast.isThinking);
        await probe.frames(20);
        const before = { ...probe };
        await new Promise((done) => setTimeout(done, wait));
        for (const key in seen) seen[key] += probe[key] - before[key];
      }
      return seen;
    }, IDLE_MS),
  );
  return [
    {
      what: 'frames drawn while nothing changes',
      target: 'none',
      figure: `${draws} drawn, ${callbacks} asked for`,
      met: draws === 0,
    },
  ];
};
