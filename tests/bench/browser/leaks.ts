import type { Tablet } from '../../support/tablet.ts';
import type { Finding, Row } from '../row.ts';
import { USUAL } from '../scenes.ts';
import { withScene } from './session.ts';
import { fillShelf } from './shelf.ts';

/** The heap also holds compiled code, most of which the first rounds make. */
const WARM_UP_ROUNDS = 20;
/** Software WebGL is slow to fill a large canvas, and a leak does not depend on its size. */
const SMALL = { viewport: { width: 640, height: 480 } };

/** Each round plays a second, and draws two pictures of it. */
const playAndStop = ({ page }: Tablet, rounds: number) =>
  page.evaluate(async (rounds) => {
    const editor = probe.editor();
    while (rounds-- > 0) {
      editor.setMode('play');
      for (let quarter = 0; quarter < 4; quarter++) {
        editor.playback.advance(0.25);
        if (quarter % 2) await probe.frame();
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

async function held({ page, cdp }: Tablet) {
  await page.evaluate(() => probe.frames(5));
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  return { heap: usedSize / 1e6, textures: await page.evaluate(() => probe.textures) };
}

async function leakOf(tablet, what, repeat, rounds): Promise<Finding> {
  await repeat(tablet, WARM_UP_ROUNDS);
  const before = await held(tablet);
  await repeat(tablet, rounds);
  const after = await held(tablet);
  const growth = (100 * (after.heap / before.heap - 1)).toFixed(1);
  return {
    what: `${rounds} rounds of ${what}`,
    target: 'within 5%',
    figure: `heap ${before.heap.toFixed(1)} to ${after.heap.toFixed(1)} MB (${growth}%), textures ${before.textures} to ${after.textures}`,
    met: after.heap <= 1.05 * before.heap && after.textures <= 1.05 * before.textures,
  };
}

export const leaks: Row = () =>
  withScene(
    USUAL,
    async (tablet) => {
      await fillShelf(tablet, 3);
      return [
        await leakOf(tablet, 'Play and Stop', playAndStop, 200),
        await leakOf(tablet, 'opening a story', openStories, 100),
      ];
    },
    SMALL,
  );
