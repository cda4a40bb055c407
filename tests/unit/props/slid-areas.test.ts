import { expect, it } from 'vitest';
import { above, later, run, slide } from './orders.ts';

const [LIFT, AREA] = [10, 11];
/** From 400 to 720 px up. */
const area = { id: AREA, kind: 'area', position: above(0, 560) };

function entries(kind, ...heights) {
  const [first, ...others] = heights;
  const lift = { id: LIFT, kind, position: above(0, first), pinned: kind === 'plank' };
  const slides = others.map((height) => slide(LIFT, above(0, height), 'fast'));
  return run(8, { props: [lift, area], rules: [later(0.5, ...slides)] }).all('entered_area').length;
}

it.each(['plank', 'basket'])(
  'a %s enters an area each time that it is slid in from outside',
  (kind) => {
    expect(entries(kind, 100, 500)).toBe(1);
    expect(entries(kind, 100, 500, 650)).toBe(1);
    expect(entries(kind, 100, 500, 100, 500)).toBe(2);
    expect(entries(kind, 500, 650)).toBe(0);
  },
);
