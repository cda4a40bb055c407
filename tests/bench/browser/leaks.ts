import type { Tablet } from '../../support/tablet.ts';
import type { Finding, Row } from '../row.ts';
import { USUAL } from '../scenes.ts';
import { withScene } from './session.ts';
import { fillShelf } from './shelf.ts';

/** The heap also holds compiled code, most of which the first rounds make. */
const WARM_UP_ROUNDS = 20;
/** Left alone, the app paints ahead, and holds a run until it has finished. */
const SETTLE_MS = 10_000;
/** Software WebGL is slow to fill a large canvas, and a leak does not depend on its size. */
const SMALL = { viewport: { width: 640, height: 480 } };

/** Each round plays a second in as few pictures as the worker allows. */
const playAndStop = ({ page }: Tablet, rounds: number) =>
  page.evaluate(async (rounds) => {
    const editor = probe.editor();
    while (rounds-- > 0) {
      editor.setMode('play');
      while (editor.playback.tick < 60) {
        editor.playback.advance(0.5);
        await probe.frame();
      }
      editor.stop();
      await probe.frame();
    }
  }, rounds);

/** Through Home, each time the story that has waited longest. */
const openStories = ({ page }: Tablet, rounds: number) =>
  page.evaluate(async (rounds) => {
    const editor = probe.editor();
    while (rounds-- > 0) {
      const { story } = editor;
      probe
        .all('sm-button')
        .find(({ label }) => label === 'Home')
        .click();
      await probe.until(() => probe.all('sm-story-card').length > 1);
      probe.all('sm-story-card').at(-1).shadowRoot.querySelector('button').click();
      await probe.until(() => editor.story !== story && !document.querySelector('sm-home'));
      await probe.frame();
    }
  }, rounds);

/** Playwright has no session for a worker, so its commands go through the page's. */
async function workerOf({ cdp }: Tablet, targetId: string) {
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId });
  let answer;
  cdp.on('Target.receivedMessageFromTarget', (received) => {
    const { id, result } = JSON.parse(received.message);
    if (received.sessionId === sessionId && id) answer(result);
  });
  return {
    send: (method) =>
      new Promise((resolve) => {
        answer = resolve;
        const message = JSON.stringify({ id: 1, method });
        void cdp.send('Target.sendMessageToTarget', { sessionId, message });
      }),
  };
}

async function megabytesIn(thread) {
  for (let pass = 0; pass < 3; pass++) await thread.send('HeapProfiler.collectGarbage');
  return (await thread.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function held(tablet: Tablet) {
  const { page, cdp } = tablet;
  await page.waitForTimeout(SETTLE_MS);
  const own = await megabytesIn(cdp);
  let worker = 0;
  for (const { type, targetId } of (await cdp.send('Target.getTargets')).targetInfos)
    if (type === 'worker') worker += await megabytesIn(await workerOf(tablet, targetId));
  return { heap: own + worker, worker, textures: await page.evaluate(() => probe.textures) };
}

async function leakOf(tablet, what, repeat, rounds, warmUp = WARM_UP_ROUNDS): Promise<Finding> {
  await repeat(tablet, warmUp);
  const before = await held(tablet);
  await repeat(tablet, rounds);
  const after = await held(tablet);
  const growth = (100 * (after.heap / before.heap - 1)).toFixed(1);
  return {
    what: `${rounds} rounds of ${what}`,
    target: 'within 5%',
    figure: `heap ${before.heap.toFixed(1)} to ${after.heap.toFixed(1)} MB (${growth}%), of it the workers' ${before.worker.toFixed(1)} to ${after.worker.toFixed(1)}; textures ${before.textures} to ${after.textures}`,
    met: after.heap <= 1.05 * before.heap && after.textures <= 1.05 * before.textures,
  };
}

export const leaks: Row = () =>
  withScene(
    USUAL,
    async (tablet) => {
      await fillShelf(tablet, 3);
      return [
        await leakOf(tablet, 'Play and Stop, after the first 200', playAndStop, 200, 200),
        await leakOf(tablet, 'opening a story', openStories, 100),
      ];
    },
    SMALL,
  );
