import { describe, expect, it } from 'vitest';
import { after, at, BO, by, figure, FLOOR, FLOP, ground, OTHER, PIP } from '../directing/stage.ts';
import { THING, wait, walk } from '../directing/stage.ts';
import { peakOf, perform, prop, standing } from './support.ts';

describe('a see-saw', () => {
  const seesaw = (more) => prop(10, 'seesaw', 500, 0, more);
  const anvil = prop(OTHER, 'anvil', 340, 600);

  it('launches a ball when an anvil lands on its other end', () => {
    expect(
      peakOf(perform(2, [seesaw(), anvil, prop(THING, 'ball', 680, 80)]).path(THING)),
    ).toBeGreaterThan(400);
  });

  it('launches a ball that had fallen asleep on it', () => {
    const props = [seesaw(), { ...anvil, hidden: true }, prop(THING, 'ball', 680, 80)];
    const { path } = perform(5.5, props, { rules: [after(4, by(OTHER, { type: 'show' }))] });
    expect(path(THING)[270]).toEqual(path(THING)[240]);
    expect(peakOf(path(THING))).toBeGreaterThan(400);
  });

  it('launches a figure likewise', () => {
    expect(
      peakOf(perform(2, [seesaw(), anvil], { stickmen: [standing(PIP, 680, 80)] }).path(PIP)),
    ).toBeGreaterThan(288);
  });

  it('throws one figure when another drops on it', () => {
    const stickmen = [standing(PIP, 330, 80), standing(BO, 670, 900)];
    expect(peakOf(perform(2, [seesaw()], { stickmen }).path(PIP))).toBeGreaterThan(180);
  });

  describe.each(['figure', 'ball', 'crate'])('with a %s on its low end', (kind) => {
    const heightFrom = (weight, scale, lift) => {
      const props = [seesaw(), prop(OTHER, weight, 340, lift, { scale, hidden: true })];
      const rules = [after(1.5, by(OTHER, { type: 'show' }))];
      const run =
        kind === 'figure'
          ? perform(3.4, props, { rules, stickmen: [standing(THING, 680, 80)] })
          : perform(3.4, [...props, prop(THING, kind, 660, 80)], { rules });
      return peakOf(run.path(THING));
    };
    const ascending = (heights) => heights.toSorted((a, b) => a - b);

    it('throws higher for each higher drop', () => {
      const heights = [300, 320, 340, 360, 450, 600].map((lift) => heightFrom('anvil', 1, lift));
      expect(heights).toEqual(ascending(heights));
    });

    it('throws higher for each heavier weight', () => {
      const anvils = [0.5, 0.75, 1, 1.25].map((scale) => heightFrom('anvil', scale, 400));
      const heights = [heightFrom('crate', 1, 400), heightFrom('barrel', 1, 400), ...anvils];
      expect(heights).toEqual(ascending(heights));
    });
  });

  it.each([0.75, 1, 1.5])('holds an anvil of scale %f still on its slope', (scale) => {
    // Its slope is 0.26, and an anvil's friction 0.9.
    const { path, simulation } = perform(5, [seesaw(), prop(THING, 'anvil', 420, 82, { scale })]);
    expect(path(10)[90].motion).toBeCloseTo(-0.25, 1);
    expect(Math.abs(path(THING)[300].position.x - path(THING)[90].position.x)).toBeLessThan(1);
    expect(simulation.isStill()).toBe(true);
  });

  it('comes to rest with a load on it, and tips back when a rider leaves', () => {
    const stickmen = [standing(PIP, 300, 80, [wait(3), { type: 'jump', target: at(100) }])];
    const { path, simulation } = perform(7, [seesaw(), prop(THING, 'crate', 640, 80)], {
      stickmen,
    });
    expect([path(10)[170].motion, path(10)[420].motion].map(Math.sign)).toEqual([-1, 1]);
    expect(simulation.isStill()).toBe(true);
  });

  it.each([false, true])('tips under a figure that walks across, with flip %s', (flip) => {
    const stickmen = [standing(PIP, 330, 80, [wait(1), walk(900)])];
    const { path, last } = perform(4, [seesaw({ flip })], { stickmen });
    const hand = flip ? -1 : 1;
    expect(path(10)[60].motion * hand).toBeCloseTo(-0.25, 1);
    expect(last(10).motion * hand).toBeCloseTo(0.25, 1);
    expect(last(PIP).position).toEqual(at(900));
  });
});

describe('a trampoline', () => {
  const trampoline = prop(10, 'trampoline', 500);

  it('throws a walker up, who goes on to arrive', () => {
    const { path, last, cues } = perform(4, [trampoline], {
      stickmen: [figure(PIP, 200, [walk(1100)])],
    });
    expect(peakOf(path(PIP))).toBeGreaterThan(250);
    expect(last(PIP).position).toEqual(at(1100));
    expect(Math.max(...path(10).map(({ motion }) => motion))).toBe(1);
    expect(cues.filter(({ type }) => type === 'bounce')).toHaveLength(1);
  });

  it('bounces a ball higher than it fell from, and lets all come to rest', () => {
    const props = [trampoline, prop(THING, 'ball', 420, 100)];
    const { path, simulation } = perform(10, props, { stickmen: [standing(PIP, 560, 36)] });
    expect(peakOf(path(THING))).toBeGreaterThan(250);
    expect(simulation.isStill()).toBe(true);
  });

  it('gives a tumbling plank no more than it came with, once it has launched it', () => {
    const pad = prop(10, 'trampoline', 500, 0, { scale: 4 });
    for (const rotation of [0.05, 0.1, 0.2, 0.4]) {
      const frames = perform(6, [pad, prop(THING, 'plank', 500, 900, { rotation })]).path(THING);
      expect(peakOf(frames.slice(70))).toBeLessThan(900);
    }
  });

  it('leaves a see-saw that tips on to it on its stand', () => {
    const props = [trampoline, prop(11, 'seesaw', 700), prop(OTHER, 'anvil', 540, 400)];
    expect(perform(8, props).simulation.inspect().pins[1]).toEqual({
      x: expect.closeTo(700, 0),
      y: expect.closeTo(FLOOR - 68, 0),
    });
  });

  it('bounces a limp figure', () => {
    const more = { stickmen: [standing(PIP, 500, 500)], rules: [after(0.3, by(PIP, FLOP))] };
    expect(peakOf(perform(2, [trampoline], more).path(PIP).slice(55))).toBeGreaterThan(120);
  });
});

describe('a fan', () => {
  const blown = (kind, x, fan = {}, more = {}) =>
    perform(2, [prop(10, 'fan', 500, 0, fan), prop(THING, kind, x)], more).last(THING).position.x -
    x;

  it('blows light things away from its front, and leaves a crate', () => {
    expect(blown('ball', 700)).toBeGreaterThan(300);
    expect(blown('ball', 300, { flip: true })).toBeLessThan(-300);
    expect(blown('ball', 300)).toBeCloseTo(0, 0);
    expect(Math.abs(blown('crate', 800))).toBeLessThan(5);
  });

  it('does not blow through a wall', () => {
    const wall = { id: 20, shape: 'ground', position: at(600, 600), size: { x: 32, y: 296 } };
    expect(blown('ball', 700, {}, { terrain: [ground(), wall] })).toBeCloseTo(0, 0);
  });

  it('wakes a sleeping ball when it appears', () => {
    const rules = [after(1, by(10, { type: 'show' }))];
    expect(blown('ball', 700, { hidden: true }, { rules })).toBeGreaterThan(100);
  });

  it('keeps a beach ball in the air when it points up', () => {
    const props = [
      prop(10, 'fan', 500, 0, { rotation: -Math.PI / 2 }),
      prop(THING, 'beach_ball', 500, 200),
    ];
    expect(peakOf([perform(5, props).last(THING)])).toBeGreaterThan(400);
  });
});

describe('a swing', () => {
  const swing = prop(10, 'swing', 500);
  const widest = (frames) => Math.max(...frames.map(({ motion }) => Math.abs(motion)));

  it('swings a figure that stands on it, who stays on the seat', () => {
    const { path } = perform(6, [swing], { stickmen: [standing(PIP, 500, 94)] });
    const pips = path(PIP);
    const offSeat = path(10).map(
      ({ motion }, tick) => pips[tick].position.x - (500 - 278 * Math.sin(motion)),
    );
    expect(widest(path(10))).toBeGreaterThan(0.3);
    expect(Math.max(...offSeat.map(Math.abs))).toBeLessThan(5);
  });

  it('is given up by a rider when walls hold it back', () => {
    const walls = [406, 562].map((x, index) => ({
      id: 20 + index,
      shape: 'ground',
      position: at(x - 10 + 20 * index, 790),
      size: { x: 32, y: 106 },
    }));
    const { path } = perform(15, [swing], {
      terrain: [ground(), ...walls],
      stickmen: [standing(PIP, 500, 94)],
    });
    expect(widest(path(10))).toBeGreaterThan(0.02);
    expect(widest(path(10).slice(-120))).toBeLessThan(0.01);
  });

  it('sways gently when a figure walks by', () => {
    const { path, all } = perform(4, [swing], { stickmen: [figure(PIP, 200, [walk(900)])] });
    expect(all('arrived')).toHaveLength(1);
    expect(widest(path(10))).toBeGreaterThan(0.15);
    expect(widest(path(10))).toBeLessThan(1);
  });
});

describe('a cart', () => {
  it('rolls on from a push with its load, on turning wheels, and stops', () => {
    const props = [prop(10, 'cart', 500), prop(THING, 'crate', 500, 64)];
    const { path, last, simulation } = perform(8, props, {
      stickmen: [figure(PIP, 200, [walk(500)])],
    });
    const { position, motion } = last(10);
    expect(position.x).toBeGreaterThan(750);
    const letGo = path(10)[80];
    expect(((motion - letGo.motion) * 26) / (position.x - letGo.position.x)).toBeCloseTo(1, 1);
    expect(Math.abs(last(THING).position.x - position.x)).toBeLessThan(46);
    expect(simulation.isStill()).toBe(true);
  });

  it('carries a figure down a hill', () => {
    const hill = {
      id: 20,
      shape: 'ramp',
      flip: true,
      position: at(-200, 696),
      size: { x: 1000, y: 200 },
    };
    const more = { terrain: [ground(), hill], stickmen: [standing(PIP, 110, 212)] };
    const { last } = perform(4, [prop(10, 'cart', 100, 146, { rotation: 0.2 })], more);
    expect(last(10).position.x).toBeGreaterThan(900);
    expect(Math.abs(last(PIP).position.x - last(10).position.x)).toBeLessThan(40);
  });
});
