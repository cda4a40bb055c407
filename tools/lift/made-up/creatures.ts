import { add, between, type Point } from '../../../src/maths/point.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import type { Dice } from './dice.ts';
import { face, limb, line, oval, reach, shape, type Figure, type Mark } from './marks.ts';

function mirrored({ plan, joints, marks }: Figure): Figure {
  const flip = ({ x, y }: Point) => ({ x: -x, y });
  return {
    plan,
    joints: Object.fromEntries(Object.entries(joints).map(([name, place]) => [name, flip(place)])),
    marks: marks.map((mark) => ({ ...mark, points: mark.points.map(flip) })),
  };
}

/** From a stick dog to a fat pig or a long-necked horse. */
function animal(dice: Dice): Figure {
  const isStick = dice.chance(0.2);
  const [half, girth] = [dice.between(0.4, 0.65), isStick ? 0 : dice.between(0.12, 0.26)];
  const back = 1 - dice.between(0.2, 0.36) - girth;
  const [hip, neck] = [-0.62, 0.62].map((share) => ({ x: share * half, y: back })) as [
    Point,
    Point,
  ];
  const radius = dice.between(0.11, 0.2);
  const head = reach(
    { x: 0.8 * half, y: back },
    dice.between(1.8, 2.8),
    radius + dice.between(0.03, 0.3),
  );
  const legWidth = isStick ? 0 : dice.among([0, dice.between(0.05, 0.085)]);
  const joints: Record<string, Point> = { head, neck, hip };
  const marks: Mark[] = [];
  for (const [end, middle, paw] of [
    [hip, 'knee', 'foot'],
    [neck, 'elbow', 'hand'],
  ] as const) {
    const [apart, splay] = [dice.between(0.07, 0.1), dice.between(0, 0.06)];
    for (const [side, way] of [
      ['left', 1],
      ['right', -1],
    ] as const) {
      const top = add(end, { x: way * apart * (isStick ? 0.5 : 0.9), y: 0.4 * girth });
      const foot = { x: end.x + way * (apart + splay), y: 1 + dice.around(0.03) };
      marks.push(limb([top, foot], legWidth));
      joints[`${side}_${middle}`] = between({ x: top.x, y: back + 0.6 * girth }, foot, 0.5);
      joints[`${side}_${paw}`] = foot;
    }
  }
  const [rump, wag] = [{ x: -0.9 * half, y: back }, -dice.between(1.1, 2.8)];
  const bend = reach(rump, wag, 0.17);
  marks.push(limb([rump, bend, reach(bend, wag - 0.4, dice.between(0.03, 0.2))], legWidth / 2));
  marks.push(limb([{ x: 0.7 * half, y: back }, head], isStick ? 0 : 0.9 * radius));
  const spine = [rump, { x: 0.8 * half, y: back }];
  marks.push(
    isStick
      ? line(...spine)
      : dice.chance(0.3)
        ? limb(
            [
              { x: -half, y: back },
              { x: 0.9 * half, y: back },
            ],
            2 * girth,
          )
        : oval({ x: 0, y: back }, half, girth),
  );
  for (const angle of dice.among([[], [2.7, 3.6]]))
    marks.push(
      shape(
        reach(head, angle - 0.3, 0.9 * radius),
        reach(head, angle, 1.7 * radius),
        reach(head, angle + 0.3, 0.9 * radius),
      ),
    );
  marks.push(oval(head, radius * dice.between(1, 1.35), radius), ...face(head, radius));
  const figure = { plan: 'four_legs', joints, marks } as const;
  return dice.chance(0.5) ? figure : mirrored(figure);
}

/** A blob, a ghost, a snowman or a fish. */
function legless(dice: Dice): Figure {
  const [middle, across] = [{ x: 0, y: 0.5 }, dice.between(0.28, 0.5)];
  const lumps = upTo(14).map((step) =>
    reach(middle, (step * Math.PI) / 7, dice.between(0.42, 0.52)),
  );
  const dome = upTo(9).map((step) =>
    reach({ x: 0, y: across }, Math.PI * (0.5 + step / 8), across),
  );
  const hem = upTo(7).map((step) => ({ x: across * (step / 3 - 1), y: step % 2 ? 0.88 : 1 }));
  const twigs = [-1, 1].map((way) =>
    line({ x: 0.15 * way, y: 0.42 }, { x: 0.45 * way, y: dice.between(0.2, 0.5) }),
  );
  const marks = dice.among([
    [shape(...lumps), ...face(middle, 0.4)],
    [shape(...dome, ...hem), ...face({ x: 0, y: 0.35 }, across)],
    [
      ...twigs,
      oval({ x: 0, y: 0.76 }, 0.25),
      oval({ x: 0, y: 0.42 }, 0.18),
      oval({ x: 0, y: 0.13 }, 0.13),
    ],
    [
      shape({ x: -0.5, y: 0.5 }, { x: -1.1, y: 0.15 }, { x: -1.1, y: 0.85 }),
      oval(middle, 0.75, 0.45),
    ],
  ]);
  return { plan: 'no_legs', joints: {}, marks };
}

export const CREATURES = { animal, legless };
