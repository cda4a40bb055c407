import { median, ms, times, type Row } from '../row.ts';
import { USUAL } from '../scenes.ts';
import { slowDown, SLOWDOWN, withScene } from './session.ts';
import { Trace } from './trace.ts';

/** CSS pixels between the fingers: in to three times the size, and out to a third. */
const GAPS = [180, 540, 60];
const MOVES_TO_DOUBLE = 20;
const MIDDLE = { x: 590, y: 470 };

async function traceOfPinch(tablet) {
  const { cdp, page } = tablet;
  const touch = (type, gap) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [0, 1].map((id) => ({ id, x: MIDDLE.x + (id - 0.5) * gap, y: MIDDLE.y })),
    });
  const zoomNow = () => page.evaluate(() => probe.editor().camera.view.zoom);
  await slowDown(tablet);
  await touch('touchStart', GAPS[0]);
  return Trace.of(tablet, async () => {
    // Frames are only marked while something asks for them.
    await page.evaluate(() => void probe.until(() => false));
    for (const [index, to] of GAPS.slice(1).entries()) {
      const [from, before] = [GAPS[index], await zoomNow()];
      const moves = Math.round(MOVES_TO_DOUBLE * Math.abs(Math.log2(to / from)));
      for (let move = 1; move <= moves; move++)
        await touch('touchMove', from * (to / from) ** (move / moves));
      if (Math.abs(Math.log2((await zoomNow()) / before)) < 1)
        throw new Error('The fingers are not zooming.');
    }
  });
}

export const zoom: Row = async () => {
  const frames = (await withScene(USUAL, traceOfPinch)).frames();
  const usual = median(frames.filter(({ drew }) => drew).map(({ script }) => script));
  const worst = Math.max(...frames.map(({ script }) => script));
  return [
    {
      what: `script in the worst frame of a pinch at ${SLOWDOWN}×, against the median`,
      target: '3×',
      figure: `${times(worst / usual)}: ${ms(worst)}, against ${ms(usual)}`,
      met: worst <= 3 * usual,
    },
  ];
};
