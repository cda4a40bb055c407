import { expect, it } from 'vitest';
import { marked } from '../../../components/cast/figure-marks.ts';
import { MODEL } from '../../../components/cast/sketching.ts';
import { add } from '../../../src/maths/point.ts';
import { PIP, PLAIN_LOOK } from '../../../src/scene/cast.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { figureValue } from '../../../src/scene/file/write.ts';

const [RED, BLUE] = ['#ff0000', '#0000ff'];
const onHead = (x, y) => add(MODEL.joints.head, { x, y });
const mark = (tool, points, colour = RED, width = 4) => ({ tool, points, colour, width });
const after = (...marks) => marks.reduce((look, each) => marked(look, each).look, PLAIN_LOOK);

it('rubs a gap in a line, and then the rest of it', () => {
  const line = mark('line', [onHead(-30, 0), onHead(30, 0)]);
  const { head } = after(line, mark('rubber', [onHead(0, -20), onHead(0, 20)])).drawings;
  const [left, right] = head.map(({ points }) => points.map(({ x }) => x));
  // Half the rubber, 5, and half the line, 2.
  expect(Math.max(...left)).toBeLessThan(-7);
  expect(Math.min(...right)).toBeGreaterThan(7);
  expect([left[0], right.at(-1)]).toEqual([-30, 30]);
  expect(after(line, { ...line, tool: 'rubber' })).toEqual(PLAIN_LOOK);
});

it('keeps a shape on one part, and fills it, in a look that a file can hold', () => {
  const circle = mark('circle', [onHead(-90, -90), onHead(90, 90)]);
  const look = after(circle, mark('fill', [onHead(0, -70)], BLUE));
  expect(look.drawings).toEqual({ head: [expect.objectContaining({ colour: RED, fill: BLUE })] });
  expect(readValue(figureValue({ ...PIP, look })).value.member.look).toEqual(look);
});

it('fills the skin, the limbs and nothing in the air', () => {
  expect(after(mark('fill', [onHead(0, 0)]))).toEqual({ ...PLAIN_LOOK, skin: RED });
  expect(after(mark('fill', [MODEL.joints.left_knee]))).toEqual({ ...PLAIN_LOOK, colour: RED });
  expect(after(mark('fill', [onHead(120, 0)]))).toEqual(PLAIN_LOOK);
});

it('draws a wider line under a harder pen', () => {
  const widthAt = (pressure) =>
    after(mark('brush', [{ ...onHead(0, 0), pressure }])).drawings.head[0].width;
  expect([0, undefined, 1].map(widthAt)).toEqual([1.4, 4, 6.6]);
});
