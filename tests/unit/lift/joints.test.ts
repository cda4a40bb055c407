import { expect, it } from 'vitest';
import { guessJoints } from '../../../src/lift/joints/guess.ts';
import { blankMask, maskWhere, paintedOf } from '../../../src/lift/pixels.ts';
import { distance } from '../../../src/maths/point.ts';
import { scatter } from '../../../src/maths/scatter.ts';
import { PLANS } from '../../../src/scene/skeleton/plans.ts';
import { KINDS, madeUp } from '../../../tools/lift/made-up/drawing.ts';
import { scoreOf } from '../../../tools/lift/score.ts';
import { clear, drawn, ring, STICK_MAN } from './sketch.ts';

const shapeOf = (paths, width = 4) => paintedOf(drawn(clear(), paths, width));

function expectNear(joints, places, reach) {
  for (const [name, [x, y]] of Object.entries(places))
    expect(distance(joints[name], { x, y }), name).toBeLessThan(reach);
}

it('six strokes that do not meet get every joint within a twentieth of their height', () => {
  const { plan, joints } = guessJoints(shapeOf([ring(150, 70, 28), ...STICK_MAN.slice(1)]));
  expect(plan).toBe('two_legs');
  const places = {
    ...{ head: [150, 70], neck: [150, 130], hip: [150, 190] },
    ...{
      right_elbow: [118, 144],
      right_hand: [90, 160],
      left_elbow: [183, 121],
      left_hand: [212, 110],
    },
    ...{
      right_knee: [131, 231],
      right_foot: [115, 270],
      left_knee: [170, 231],
      left_foot: [188, 270],
    },
  };
  expectNear(joints, places, 230 / 20);
});

it('an arm that was drawn bent has its elbow in the corner', () => {
  const arms = [
    [150, 130, 95, 135, 90, 85],
    [150, 130, 205, 135, 215, 185],
  ];
  const { joints } = guessJoints(
    shapeOf([ring(150, 60, 24), [150, 84, 150, 196], ...arms, ...STICK_MAN.slice(4)]),
  );
  expectNear(joints, { right_elbow: [95, 135], left_elbow: [205, 135], right_hand: [90, 85] }, 8);
});

it.each([1, -1])('a stick dog that faces %i has its left legs nearer to its nose', (way) => {
  const at = (x, y) => [150 + way * x, y];
  const legs = [-70, -45, 35, 60].map((x) => [...at(x, 160), ...at(x, 230)]);
  const dog = [
    [...at(-110, 120), ...at(-75, 160), ...at(65, 160), ...at(80, 135)],
    ring(...at(92, 113), 25),
    ...legs,
  ];
  const { plan, joints } = guessJoints(shapeOf(dog));
  expect(plan).toBe('four_legs');
  const places = {
    ...{ head: at(92, 113), neck: at(47, 160), hip: at(-57, 160), tail: at(-110, 120) },
    ...{
      right_foot: at(-70, 230),
      left_foot: at(-45, 230),
      right_hand: at(35, 230),
      left_hand: at(60, 230),
    },
  };
  expectNear(joints, places, 8);
});

function missesAmong(kinds, medium, side) {
  return kinds.filter((kind) => {
    const sample = madeUp(kind, medium, 0, side);
    const { guess, overlap, jointError = 0 } = scoreOf(sample, 3);
    return !(guess?.plan === sample.plan && overlap > 0.9 && jointError < 0.1);
  });
}

it('a made-up screen drawing of each kind gets its plan, its outline and its joints', () => {
  expect(missesAmong(KINDS, 'screen', 180)).toEqual([]);
});

it('so do a person and an animal on paper', () => {
  expect(missesAmong(['shirt', 'animal'], 'paper', 400)).toEqual([]);
});

it('any shape can be given any plan, with every place inside its picture', () => {
  const size = { width: 40, height: 30 };
  const shapes = [
    maskWhere(size, (at) => at === 615),
    maskWhere(size, () => true),
    maskWhere(size, (at) => at % 40 === 7),
    maskWhere(size, (at) => at < 40),
    ...[0.1, 0.3, 0.5].map((share) => maskWhere(size, (at) => scatter(at) < share)),
  ];
  for (const shape of shapes) {
    for (const [plan, { places }] of Object.entries(PLANS)) {
      const guess = guessJoints(shape, plan);
      expect(guess.plan).toBe(plan);
      expect(Object.keys(guess.joints).sort()).toEqual([...places].sort());
      for (const { x, y } of Object.values(guess.joints))
        expect(x >= 0 && x <= 40 && y >= 0 && y <= 30).toBe(true);
    }
  }
  expect(guessJoints(blankMask(size))).toBeUndefined();
});
