import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wrap } from '../../../src/art/wrap.ts';
import { boxAround, grow, holds, overlap } from '../../../src/maths/box.ts';
import { between } from '../../../src/maths/point.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { toScreen } from '../../../src/maths/view.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { layOutPages } from '../../../src/share/comic/layout.ts';
import { compose, planPanels } from '../../../src/share/comic/panel.ts';
import { paperFor, PAPERS } from '../../../src/share/comic/paper.ts';
import { rootOf } from '../../../src/share/comic/tails.ts';
import { traced } from '../../../src/share/comic/tracing.ts';
import { restingFrame } from '../../../src/sim/resting.ts';

const isInside = (box, { x, y }, margin = 0) =>
  Math.min(box.left, box.top, x - box.right, y - box.bottom) >= margin - 1e-6;

const expectApart = (boxes) =>
  boxes.forEach((box, at) =>
    expect(boxes.slice(0, at).filter((other) => overlap(box, other))).toEqual([]),
  );

it.each([
  ['en-US', 'letter'],
  ['fr-CA', 'letter'],
  ['es-MX', 'letter'],
  ['en-GB', 'a4'],
  ['es', 'a4'],
  ['ar', 'a4'],
])('the paper in %s is %s', (locale, paper) => expect(paperFor(locale)).toBe(paper));

it('lays every panel out once, apart, on the paper, and in reading order', () => {
  const need = fc.record({
    weight: fc.double({ min: 0.9, max: 1.45, noNaN: true }),
    isWide: fc.boolean(),
  });
  const papers = fc.constantFrom(...Object.values(PAPERS));
  fc.assert(
    fc.property(
      fc.array(need, { minLength: 1, maxLength: 60 }),
      papers,
      fc.constantFrom('ltr', 'rtl'),
      (panels, paper, way) => {
        const pages = layOutPages(panels, paper, way);
        expect(pages.flat().map(({ panel }) => panel)).toEqual(panels);
        for (const boxes of pages.map((page) => page.map(({ box }) => box))) {
          expectApart(boxes);
          // A printer leaves up to a third of an inch bare.
          expect(boxes.every((box) => isInside(box, paper, 24))).toBe(true);
          boxes.slice(1).forEach((box, at) => {
            const before = boxes[at];
            const isAlong = way === 'ltr' ? box.left > before.right : box.right < before.left;
            expect(box.top === before.top ? isAlong : box.top > before.bottom).toBe(true);
          });
        }
      },
    ),
  );
});

describe('a panel', () => {
  const typeset = (text, size, room) => {
    const measure = (words) => words.length * size * 0.6;
    const lines = wrap(text, room, measure);
    const [width, height] = [Math.max(...lines.map(measure)), lines.length * size * 1.2];
    return { lines, size, width, height, direction: 'ltr' };
  };

  function composed(places, texts, more = {}, size = { x: 260, y: 230 }) {
    const base = newScene(1);
    const stickmen = places.map((position, at) => ({ ...base.stickmen[0], id: 10 + at, position }));
    const scene = { ...base, stickmen };
    const lines = texts
      .slice(0, places.length)
      .map((text, at) => ({ id: 10 + at, kind: 'speak', text }));
    const frame = restingFrame(scene);
    const [panel] = planPanels([
      { kind: 'line', scene, frame, lines, ids: lines.map(({ id }) => id), ...more },
    ]);
    const room = panel.isWide ? { ...size, x: 535 } : size;
    return { ...compose(panel, room, false, typeset), frame, lines, size: room };
  }

  const place = fc.record({
    x: fc.integer({ min: 100, max: 1800 }),
    y: fc.integer({ min: 200, max: 896 }),
  });
  const words = (maxLength) =>
    fc
      .string({ unit: fc.constantFrom(...'abcde '), maxLength, size: 'max' })
      .map((text) => `a${text}`.trim());
  const texts = fc.oneof(fc.tuple(words(499)), fc.array(words(42), { minLength: 1, maxLength: 3 }));
  const extras = fc.record(
    { caption: words(60), noise: fc.constant({ name: 'crash' }), closes: fc.constant('end') },
    { requiredKeys: [] },
  );

  it('holds every word, covers no face, and points at each speaker', () => {
    fc.assert(
      fc.property(
        fc.array(place, { minLength: 1, maxLength: 6 }),
        texts,
        extras,
        (places, said, more) => {
          const { view, bubbles, captions, noise, ending, frame, lines, size } = composed(
            places,
            said,
            more,
          );
          const lettered = [...bubbles, ...captions, noise, ending].filter(Boolean);
          const heads = frame.figures.map(({ joints }) => toScreen(view, joints.head));
          expectApart(lettered.map(({ box }) => box));
          for (const { box, block } of lettered) {
            expect(isInside(box, size)).toBe(true);
            expect(block.width).toBeLessThan(box.right - box.left);
            expect(block.height).toBeLessThan(box.bottom - box.top);
            for (const { x, y } of heads)
              expect(
                overlap(box, grow({ left: x, right: x, top: y, bottom: y }, 30 * view.zoom)),
              ).toBe(false);
          }
          lines.forEach(({ id, text }, at) => {
            const { block, tip } = bubbles.find(({ line }) => line.id === id);
            expect(block.lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
            expect(Math.abs(tip.x - heads[at].x)).toBeLessThan(30 * view.zoom);
            expect(heads[at].y - tip.y).toBeGreaterThan(0);
            expect(heads[at].y - tip.y).toBeLessThan(100 * view.zoom + 3);
          });
        },
      ),
      { numRuns: 40 },
    );
  });

  it('keeps a tail off a figure who stands above the speaker', () => {
    const [low, high] = [896, 520].map((y) => ({ x: 800, y }));
    const { bubbles, view, frame } = composed([low, high], ['Come down!'], { ids: [10, 11] });
    const [{ box, tip }] = bubbles;
    const [head, feet] = [frame.figures[1].joints.head, high].map((at) => toScreen(view, at));
    const body = grow(boxAround([head, feet]), 20 * view.zoom);
    const way = upTo(20).map((at) => between(rootOf(bubbles[0]).root, tip, at / 20));
    expect(way.filter((at) => holds(body, at))).toEqual([]);
    expect(overlap(box, body)).toBe(false);
  });

  it('gives two who talk at least half its height', () => {
    const { view, faces, size } = composed(
      [
        { x: 800, y: 896 },
        { x: 1050, y: 896 },
      ],
      ['Hello!'],
    );
    expect(toScreen(view, { x: 800, y: 896 }).y - faces[0].top).toBeGreaterThan(size.y / 2);
  });
});

it('traces a line between two colours, keeps thin ink, and hollows out thick ink', () => {
  const [RED, BLUE, INK] = [
    [255, 0, 0, 255],
    [255, 0, 200, 255],
    [0, 0, 0, 255],
  ];
  const stripes = [
    [RED, 6],
    [BLUE, 6],
    [INK, 4],
    [BLUE, 4],
    [INK, 12],
    [RED, 4],
  ];
  const row = stripes.flatMap(([colour, width]) => Array(width).fill(colour));
  const data = Uint8ClampedArray.from(Array(15).fill(row).flat(2));
  traced({ data, width: row.length, height: 15 }, 2);
  const seen = row.map((_, x) => data[(7 * row.length + x) * 4]);
  const drawn = seen.map((tone) => (tone === 255 ? '.' : tone === 0 ? '#' : '+')).join('');
  expect(drawn).toBe('.....++.....####....##........##....');
});
