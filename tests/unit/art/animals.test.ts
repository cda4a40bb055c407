import { beforeAll, describe, expect, it } from 'vitest';
import { presenterOf } from '../../../src/art/figure/presenter.ts';
import { standingFigure } from '../../../src/art/pictures.ts';
import { add, rotate } from '../../../src/maths/point.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { lookOf, readyMadeAnimal, readyMadeAnimals } from '../../../src/scene/cast.ts';
import { untilWhole } from '../../../src/state/on-demand.ts';

const DOG = readyMadeAnimal('dog');
const stood = ({ species }) => standingFigure(undefined, { species });
const level = ({ y }, reach) => (y <= 0 && y + reach >= 0 ? 0 : undefined);

function partsPut(member, figure = stood(member), staging = {}, parts = []) {
  const put = ({ key }, placement) => parts.push({ key, name: key.split(' ')[1], ...placement });
  presenterOf(member).put(put, figure, { scale: 1, tick: 0, ground: level, ...staging });
  return parts;
}
const named = (name, parts) => parts.filter((part) => part.name === name);

beforeAll(() => untilWhole(() => presenterOf(DOG)));

describe.each(readyMadeAnimals())('the $species', (member) => {
  const figure = stood(member);
  const { joints } = figure;

  it('stands with each foot level on its own joint', () => {
    const feet = named('foot', partsPut(member));
    const places = [joints.left_foot, joints.left_hand, joints.right_foot, joints.right_hand];
    expect(feet.map(({ at }) => at.x)).toEqual(places.map(({ x }) => x));
    for (const { at, rotation } of feet)
      expect([at.y, rotation]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  });

  it('keeps its chin and its mouth out of the ground when its limp head lies nose down', () => {
    const { rest, headRadius } = figure.skeleton;
    const head = { x: joints.head.x, y: -headRadius };
    const limp = { ...figure, state: 'ragdoll', headTilt: 0.7, joints: { ...joints, head } };
    const [{ at, rotation }] = named('head', partsPut(member, limp));
    const mouth = { x: rest.mouth.x - rest.head.x, y: rest.mouth.y - rest.head.y };
    expect(at.y).toBeLessThan(-headRadius);
    expect(add(at, rotate(mouth, rotation)).y).toBeLessThan(0);
  });
});

it('gives no two species in one coat the same drawing', () => {
  const keys = readyMadeAnimals().flatMap(({ species }) => [
    ...new Set(partsPut({ species, look: DOG.look }).map(({ key }) => key)),
  ]);
  expect(new Set(keys).size).toBe(keys.length);
});

it('wags a happy tail, and lets a sad one hang still', () => {
  const swing = (expression) => {
    const figure = { ...stood(DOG), expression };
    const turns = upTo(30).map(
      (tick) => named('tail', partsPut(DOG, figure, { tick }))[0].rotation,
    );
    return Math.max(...turns) - Math.min(...turns);
  };
  expect(swing('happy')).toBeGreaterThan(1.5 * swing('plain'));
  expect(swing('plain')).toBeGreaterThan(0.1);
  expect(swing('sad')).toBe(0);
});

it('puts what it carries between its jaws', () => {
  const parts = [];
  partsPut(DOG, stood(DOG), { putMouthful: () => parts.push({ name: 'ball' }) }, parts);
  const order = parts.map(({ name }) => name).filter((name) => name === 'head' || name === 'ball');
  expect(order).toEqual(['head', 'ball', 'head']);
});

it('dresses an animal that is written without a look in its own coat, whatever it is called', () => {
  expect(lookOf({ id: 3, name: 'Pip', species: 'pig' })).toEqual(readyMadeAnimal('pig').look);
});
