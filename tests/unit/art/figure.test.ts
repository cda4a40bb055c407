import { describe, expect, it } from 'vitest';
import { appearanceOf } from '../../../src/art/figure/appearance.ts';
import { BUILD_SIZES, SOLE } from '../../../src/art/figure/builds.ts';
import { layOutFigure } from '../../../src/art/figure/layout.ts';
import { moodOf } from '../../../src/art/figure/mood.ts';
import { putFigure } from '../../../src/art/figure/pose.ts';
import { standingFigure } from '../../../src/art/pictures.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { add, rotate } from '../../../src/maths/point.ts';
import { PLAIN_LOOK } from '../../../src/scene/cast.ts';

const STANDING = standingFigure();

describe('a shoe', () => {
  const shoeAt = (tilt, turn, ground) => {
    const figure = { ...STANDING, turn, shoeTilt: { left: tilt, right: 0 } };
    return layOutFigure(figure, BUILD_SIZES.stick, 1, ground).left.shoe;
  };
  const foot = STANDING.joints.left_foot;

  it('has its sole on the foot point when flat, and on a slope that it matches', () => {
    expect(shoeAt(0, 1, () => 0).at).toEqual(foot);
    const slope = ({ x }) => foot.y + (x - foot.x) * Math.tan(0.4);
    expect(shoeAt(0.4, 1, slope).at.y).toBeCloseTo(foot.y);
  });

  it.each([
    [0.7, 1],
    [-0.4, 1],
    [0.4, -1],
    [-0.7, -1],
  ])('rests on its heel or toe at a tilt of %d and a turn of %d', (tilt, turn) => {
    const shoe = shoeAt(tilt, turn, () => foot.y);
    const ends = [SOLE.heel, SOLE.toe].map((x) =>
      add(shoe.at, rotate({ x: x * turn, y: 0 }, tilt)),
    );
    expect(Math.max(...ends.map(({ y }) => y))).toBeCloseTo(foot.y);
  });
});

it.each([
  [1, 'left', 'right'],
  [-1, 'right', 'left'],
])(
  'at a turn of %d draws the %s arm shaded behind the body, and the %s arm in front',
  (turn, far, near) => {
    const dot = [{ colour: '#000000', width: 4, points: [{ x: 0, y: 9 }] }];
    const look = appearanceOf({
      ...PLAIN_LOOK,
      drawings: { left_forearm: dot, right_forearm: dot },
    });
    const order = [];
    putFigure((drawing) => order.push(drawing), look, { ...STANDING, turn }, { scale: 1, tick: 0 });
    const parts = [look.limb(far, true).forearm, look.torso(1), look.limb(near, false).forearm];
    expect(order.filter((drawing) => parts.includes(drawing))).toEqual(parts);
  },
);

it('blinks briefly, out of step with other figures, and never on the first picture', () => {
  const blinks = (id) => upTo(3600).filter((tick) => moodOf({ ...STANDING, id }, tick).blinking);
  expect(blinks(1).length).toBeGreaterThan(60);
  expect(blinks(1).length).toBeLessThan(180);
  expect(blinks(1)).not.toEqual(blinks(2));
  expect(upTo(200).filter((id) => moodOf({ ...STANDING, id }, 0).blinking)).toEqual([]);
});

it('moves its mouth to speak but not to think, and follows a recording when there is one', () => {
  const mouths = (kind, voice?) => {
    const at = (age) => ({ ...STANDING, speech: { kind, text: 'Hello there', age, duration: 2 } });
    return new Set(upTo(60).map((tick) => moodOf(at(tick / 60), tick, voice).mouth));
  };
  expect(mouths('speak').size).toBeGreaterThan(1);
  expect(mouths('think')).toEqual(new Set([undefined]));
  expect(mouths('speak', 0)).toEqual(new Set([0]));
});
