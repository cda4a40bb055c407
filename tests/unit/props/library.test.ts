import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TRANSLATED_TAGS } from '../../../src/i18n/languages.ts';
import { PROPS, TOY_KINDS } from '../../../src/scene/props.ts';
import { LIBRARY } from '../../../src/scene/things/library.ts';
import { measuredFiles } from '../../../tools/things/measure.ts';
import { namesIn } from '../../../tools/things/sources.ts';
import { at, figure, FLOOR, ground, PIP, THING, walk } from '../directing/stage.ts';
import { perform, prop } from './support.ts';

const LOOSE = LIBRARY.filter(({ kind }) => PROPS[kind].body === 'loose');

describe('the library', () => {
  it('has at least 200 things, none of which takes the kind or the name of another', () => {
    const kinds = [...TOY_KINDS, ...LIBRARY.map(({ kind }) => kind)];
    expect(LIBRARY.length).toBeGreaterThanOrEqual(200);
    expect(TOY_KINDS.length).toBeGreaterThanOrEqual(36);
    expect(new Set(kinds.map((kind) => PROPS[kind].label())).size).toBe(kinds.length);
  });

  it('keeps the boxes and bodies that its pictures give', () => {
    for (const [path, text] of Object.entries(measuredFiles()))
      expect(readFileSync(path, 'utf8')).toBe(text);
  });

  it('is named in every language', () => {
    const names = Object.fromEntries(TRANSLATED_TAGS.map((tag) => [tag, namesIn(tag)]));
    expect([names.es.chair, names.de.crown, names.fr.carrot]).toEqual([
      'Silla',
      'Krone',
      'Carotte',
    ]);
    expect(new Set(Object.values(names).map((each) => Object.keys(each).length)).size).toBe(1);
  });

  it.each([
    { lift: 0, scale: 1 },
    { lift: 32, scale: 0.5, flip: true },
    { lift: 32, scale: 2 },
  ])('comes to rest upright where it is put: %j', ({ lift, ...more }) => {
    const props = LOOSE.map(({ kind }, index) => prop(10 + index, kind, index * 1500, lift, more));
    const { last, simulation } = perform(2, props, { terrain: [ground(-1000, 300_000)] });
    const moved = props.filter(({ id, kind, position: { x, y } }) => {
      const { position, rotation } = last(id);
      const isTilted = !PROPS[kind].round && Math.abs(rotation) > 0.02;
      return isTilted || Math.hypot(position.x - x, position.y - y - lift) > 4;
    });
    expect(moved.map(({ kind }) => kind)).toEqual([]);
    expect(simulation.isStill()).toBe(true);
  });
});

it.each([0.75, 1, 1.5])('a figure of scale %d walks over a bridge and back', (scale) => {
  const { path, all } = perform(16, [prop(THING, 'bridge', 900)], {
    terrain: [ground(-1000, 600), ground(1200, 3000, { id: 99 })],
    stickmen: [figure(PIP, 400, [walk(1400), walk(400)], { scale })],
  });
  const places = path(PIP).map(({ position }) => position);
  expect(all('action_interrupted')).toEqual([]);
  expect(Math.max(...places.map(({ x }) => x))).toBeCloseTo(1400, 0);
  expect(places.at(-1)).toEqual(at(400, FLOOR));
  // The crown of its arch is 72 px above its ends.
  expect(FLOOR - Math.min(...places.map(({ y }) => y))).toBeCloseTo(72, -1);
});

it('a table holds a bowl, while figures walk and flop in front of it', () => {
  const height = PROPS.table.size.y;
  const { last, all } = perform(
    6,
    [prop(THING, 'table', 600), prop(90, 'porridge', 700, height + 20)],
    {
      stickmen: [figure(PIP, 200, [walk(540), { type: 'ragdoll' }], { auto_recover: false })],
    },
  );
  expect(all('action_interrupted').filter(({ reason }) => reason === 'blocked')).toEqual([]);
  expect(last(90).position.y).toBeCloseTo(FLOOR - height - PROPS.porridge.size.y / 2, -1);
  expect(last(PIP).joints.head.y).toBeGreaterThan(FLOOR - 80);
});

it.each(['person', 'horse'])('a %s walks past a laid table, and leaves it laid', (species) => {
  const bowl = prop(90, 'porridge', 600, PROPS.table.size.y);
  const { last } = perform(4, [prop(THING, 'table', 600), bowl], {
    stickmen: [figure(PIP, 200, [walk(1000)], { species })],
  });
  expect(last(PIP).position.x).toBe(1000);
  expect(last(90).position.x).toBeCloseTo(600, 0);
});

it.each(['tulip', 'crate'])(
  'a cake is picked up where it lies, though a %s lies before it',
  (kind) => {
    const { last } = perform(4, [prop(THING, 'cake', 900), prop(90, kind, 700)], {
      stickmen: [figure(PIP, 400, [{ type: 'pick_up', prop_id: THING }])],
    });
    expect(last(THING).heldBy).toBe(PIP);
    expect(last(PIP).position.x).toBeLessThan(900);
  },
);

it('a crate that is made scenery hangs where it is put, and is walked through', () => {
  const crate = prop(THING, 'crate', 500, 40, { scenery: true });
  const { last } = perform(4, [crate], { stickmen: [figure(PIP, 300, [walk(700)])] });
  expect(last(THING).position).toEqual(crate.position);
  expect(last(PIP).position.x).toBe(700);
});
