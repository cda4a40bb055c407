import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutBubbles, TAIL_ROOM, tailOf } from '../../../src/art/speech/layout.ts';
import { centreOf, cornersOf, holds, overlap } from '../../../src/maths/box.ts';

const CLEAR = { left: 100, top: 80, right: 1100, bottom: 760 };
const headAt = (x, y) => ({ left: x - 25, top: y - 25, right: x + 25, bottom: y + 25 });
const wish = (x, y, size = { x: 200, y: 60 }, lean = 0) => ({ head: headAt(x, y), size, lean });

it('puts a lone bubble just above its speaker, leaning the way they look', () => {
  const centred = { left: 400, right: 600, top: 415 - TAIL_ROOM, bottom: 475 - TAIL_ROOM };
  expect(layOutBubbles([wish(500, 500)], CLEAR)).toEqual([centred]);
  expect(layOutBubbles([wish(500, 500, undefined, 1)], CLEAR)[0].left).toBeGreaterThan(400);
  expect(layOutBubbles([wish(500, 500, undefined, -1)], CLEAR)[0].left).toBeLessThan(400);
});

it('keeps off the face of a speaker at the top of the screen', () => {
  const [box] = layOutBubbles([wish(500, 110)], CLEAR);
  expect(overlap(box, headAt(500, 110))).toBe(false);
});

it('keeps off the face of a taller listener, and ignores one that is not in the way', () => {
  const [box] = layOutBubbles([wish(500, 500)], CLEAR, [headAt(430, 430)]);
  expect(overlap(box, headAt(430, 430))).toBe(false);
  expect(layOutBubbles([wish(500, 500)], CLEAR, [headAt(430, 500)])).toEqual(
    layOutBubbles([wish(500, 500)], CLEAR),
  );
});

it('leaves the first speaker’s bubble where it was when a neighbour joins in', () => {
  const [alone] = layOutBubbles([wish(500, 500)], CLEAR);
  expect(layOutBubbles([wish(500, 500), wish(580, 500)], CLEAR)[0]).toEqual(alone);
});

it('keeps up to five bubbles whole, inside the clear area and apart, wherever their speakers are', () => {
  const between = (min, max) => fc.integer({ min, max });
  const anyWish = fc
    .tuple(
      between(-100, 1300),
      between(-100, 900),
      between(60, 280),
      between(50, 130),
      between(-1, 1),
    )
    .map(([x, y, width, height, lean]) => wish(x, y, { x: width, y: height }, lean));
  const property = fc.property(fc.array(anyWish, { maxLength: 5 }), (wishes) => {
    const boxes = layOutBubbles(wishes, CLEAR);
    boxes.forEach((box, index) => {
      expect({ x: box.right - box.left, y: box.bottom - box.top }).toEqual(wishes[index].size);
      expect(cornersOf(box).every((corner) => holds(CLEAR, corner))).toBe(true);
      expect(boxes.slice(0, index).filter((other) => overlap(box, other))).toEqual([]);
    });
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

it('points a tail from inside the bubble to the rim of the head', () => {
  const bubble = { left: 400, top: 300, right: 600, bottom: 360 };
  expect(tailOf(bubble, headAt(450, 440), 20)).toEqual({
    from: { x: 450, y: 340 },
    to: { x: 450, y: 415 },
  });
  const beside = headAt(680, centreOf(bubble).y);
  expect(tailOf(bubble, beside, 20)).toEqual({ from: { x: 580, y: 330 }, to: { x: 655, y: 330 } });
});
