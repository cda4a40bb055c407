import { toScreen } from '../../../src/maths/view.ts';
import { median, ms, percentile, type Row } from '../row.ts';
import { BUSY, USUAL } from '../scenes.ts';
import { serveBare, slowDown, SLOWDOWN, visit, withScene } from './session.ts';
import { ALL_WORK, SCRIPT, Trace } from './trace.ts';

const FRAME_MS = 1000 / 60;
const FRAMES_PLAYED = 480;
const PLAYS = 3;
const MOVES = 60;
const IDLE_MS = 2000;

const total = (spans) => spans.reduce((sum, { cost }) => sum + cost, 0);

function scriptTimes(trace) {
  const [starts, spans] = [trace.moments('frame'), trace.spans(SCRIPT)];
  return starts
    .slice(0, FRAMES_PLAYED)
    .map((from, index) => total(spans.filter(({ end }) => end > from && end <= starts[index + 1])));
}

async function costsOfPlay(tablet) {
  await slowDown(tablet);
  let played;
  const trace = await Trace.of(tablet, async () => {
    played = await tablet.page.evaluate(
      async ([count, frameLength]) => {
        Object.assign(probe, { frameLength, sprites: 0 });
        probe.editor().stop();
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

/** V8 compiles as it goes, so a page's first Play is its slowest. */
async function costsOfPlays(tablet) {
  const plays = [];
  while (plays.length < PLAYS) plays.push(await costsOfPlay(tablet));
  return { first: plays[0], third: plays[2] };
}

const spread = (costs) => `${ms(percentile(costs, 0.95))} (median ${ms(median(costs))})`;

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
    ['usual', USUAL, 4],
    ['busy', BUSY, 12],
  ] as const) {
    const plays = await withScene(scene, costsOfPlays);
    const { sprites, perTick, ticks } = plays.first;
    const bare = await visit(serveBare('moving'), (tablet) => costsOfPixiAlone(tablet, sprites));
    for (const [which, { costs }] of Object.entries(plays)) {
      const baseline = which === 'first' ? `; bare Pixi, ${sprites} sprites: ${spread(bare)}` : '';
      findings.push({
        what: `script time a frame at ${SLOWDOWN}×, 95th percentile, ${name} scene, ${which} Play`,
        target: ms(most),
        figure: spread(costs) + baseline,
        met: percentile(costs, 0.95) <= most,
      });
    }
    // Chromium slows only the main thread, and the worker's share must not go unseen.
    findings.push({
      what: `the worker's time a tick, times ${SLOWDOWN}, ${name} scene, first Play`,
      target: ms(FRAME_MS),
      figure: `${ms(perTick * SLOWDOWN)}, over ${Math.round(ticks)} ticks`,
      met: perTick * SLOWDOWN <= FRAME_MS,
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
  return Object.entries({ script: SCRIPT, 'all work': ALL_WORK }).map(([counted, kind]) => {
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
    return {
      what: `touch to picture, dragging in the busy scene at ${SLOWDOWN}×, 95th percentile, counting ${counted}`,
      target: '2 frames',
      figure: `${late} frames: ${spread(moves.map(({ work }) => work))}`,
      met: late <= 2,
    };
  });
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
