import { add, between, type Point } from '../../../src/maths/point.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import type { Dice } from './dice.ts';
import { face, late, limb, line, oval, reach, shape, type Figure, type Mark } from './marks.ts';

interface Build {
  readonly head: Point;
  readonly neck: Point;
  readonly hip: Point;
  /** Head and body. */
  readonly trunk: readonly Mark[];
  /** Half the distance between the arms' roots, and between the legs'. */
  readonly shoulders: number;
  readonly hips: number;
  readonly limbWidth: number;
  /** Radians from hanging down: the least that keeps an arm clear of the body, and the most. */
  readonly arms: readonly [number, number];
  /** By how much a limb may miss the body. */
  readonly miss?: number;
  readonly hasHands?: boolean;
}

function withLimbs(dice: Dice, build: Build): Figure {
  const { head, neck, hip, limbWidth, miss = 0, hasHands = true } = build;
  const marks: Mark[] = [];
  const joints: Record<string, Point> = { head, neck, hip };
  const [armLength, raised] = [dice.between(0.22, 0.36), dice.between(...build.arms)];
  const ending = hasHands ? dice.among(['none', 'round', 'fingers']) : 'none';
  const stance = build.hips > 0 ? dice.between(0.02, 0.3) : dice.between(0.25, 0.6);
  const kick = dice.chance(0.15) ? dice.between(0.2, 0.5) * (1 - hip.y) : 0;
  for (const [side, way] of [
    ['left', 1],
    ['right', -1],
  ] as const) {
    const angle =
      way * (dice.chance(0.25) ? dice.between(...build.arms) : raised + dice.around(0.1));
    const shoulder = add(neck, { x: way * build.shoulders, y: dice.around(0.012) });
    const elbow = reach(shoulder, angle, armLength / 2);
    const hand = reach(elbow, angle + way * dice.between(-0.1, 0.35), armLength / 2);
    marks.push(limb(late([shoulder, elbow, hand], dice.between(0, miss)), limbWidth));

    const socket = add(hip, { x: way * build.hips, y: 0 });
    const foot = {
      x: socket.x + way * (stance * (1 - hip.y) + (way > 0 ? kick : 0)),
      y: 1 + dice.around(0.025) - (way > 0 ? kick : 0),
    };
    const knee = add(between(socket, foot, 0.5), { x: dice.around(0.012), y: 0 });
    marks.push(limb(late([socket, knee, foot], dice.between(0, miss)), 1.2 * limbWidth));

    if (ending === 'round')
      marks.push(
        oval(hand, 0.02 + limbWidth / 2),
        oval(add(foot, { x: 0.03 * way, y: 0 }), 0.05 + limbWidth / 4, 0.028),
      );
    if (ending === 'fingers') {
      marks.push(
        ...upTo(3).map((finger) => line(hand, reach(hand, angle + 0.8 * (finger - 1), 0.05))),
      );
      marks.push(line(foot, add(foot, { x: 0.07 * way, y: 0 })));
    }
    Object.assign(joints, { [`${side}_elbow`]: elbow, [`${side}_hand`]: hand });
    Object.assign(joints, { [`${side}_knee`]: knee, [`${side}_foot`]: foot });
  }
  return { plan: 'two_legs', joints, marks: [...marks, ...build.trunk] };
}

function hair(dice: Dice, head: Point, radius: number): Mark[] {
  const spike = (angle: number) =>
    line(reach(head, angle, radius), reach(head, angle, radius + 0.06));
  const plait = (way: number) =>
    line(
      reach(head, 2.3 * way, radius),
      reach(head, 2 * way, radius + 0.07),
      reach(head, 1.5 * way, radius + 0.09),
    );
  const at = (x: number, y: number) => add(head, { x: x * radius, y: y * radius });
  return dice.among([
    [],
    upTo(5).map((each) => spike(Math.PI + 0.3 * (each - 2))),
    [plait(1), plait(-1)],
    [shape(at(-0.9, -0.7), at(0, -2.2), at(0.9, -0.7))],
  ]);
}

/** Six strokes: a head, a body and four limbs. With `extras` it may have hair, a face and hands too. */
function stickFigure(dice: Dice, extras: boolean): Figure {
  const radius = dice.between(0.08, 0.15);
  const head = { x: dice.around(0.02), y: radius };
  const hip = { x: dice.around(0.03), y: dice.between(0.58, 0.7) };
  const chin = { x: head.x, y: 2 * radius };
  const neck = between(chin, hip, dice.between(0.15, 0.45));
  const body = line(
    ...late([chin, between(chin, hip, dice.between(0.95, 1.2))], dice.between(0, 0.025)),
  );
  const more = extras ? [...face(head, radius), ...hair(dice, head, radius)] : [];
  return withLimbs(dice, {
    ...{ head, neck, hip, trunk: [body, oval(head, radius), ...more], shoulders: 0, hips: 0 },
    ...{ limbWidth: 0, arms: [0.45, 2.2], miss: 0.035, hasHands: extras },
  });
}

/** A head on legs, as the youngest draw. */
function tadpole(dice: Dice): Figure {
  const [across, down] = [dice.between(0.2, 0.32), dice.between(0.24, 0.33)];
  const middle = { x: 0, y: down };
  return withLimbs(dice, {
    ...{
      head: { x: 0, y: 0.55 * down },
      neck: { x: 0, y: 1.05 * down },
      hip: { x: 0, y: 1.75 * down },
    },
    trunk: [
      oval(middle, across, down),
      ...face(middle, across),
      ...(dice.chance(0.5) ? hair(dice, middle, down).filter(({ isShape }) => !isShape) : []),
    ],
    ...{ shoulders: 0.95 * across, hips: dice.between(0.25, 0.5) * across, arms: [0.5, 2.5] },
    limbWidth: dice.among([0, 0, 0.05]),
  });
}

function clothed(dice: Dice, hasDress: boolean): Figure {
  const radius = dice.between(0.08, 0.16);
  const head = { x: dice.around(0.02), y: radius };
  const collar = 2 * radius + dice.between(-0.02, 0.04);
  const chest = hasDress ? dice.between(0.04, 0.09) : dice.between(0.09, 0.17);
  const [hem, skirt] = hasDress
    ? [dice.between(0.68, 0.8), dice.between(0.15, 0.24)]
    : [dice.between(0.6, 0.7), chest];
  const isRound = !hasDress && dice.chance(0.4);
  const body = isRound
    ? oval({ x: 0, y: (collar + hem) / 2 }, 1.2 * chest, (hem - collar) / 2 + 0.02)
    : shape(
        { x: -chest, y: collar },
        { x: chest, y: collar },
        { x: skirt, y: hem },
        { x: -skirt, y: hem },
      );
  const throat = limb([head, { x: 0, y: collar + 0.03 }], 0.05);
  return withLimbs(dice, {
    ...{
      head,
      neck: { x: 0, y: collar + (isRound ? 0.09 : 0.05) },
      hip: { x: 0, y: hem - (hasDress ? 0.08 : 0.04) },
    },
    trunk: [throat, body, oval(head, radius), ...face(head, radius), ...hair(dice, head, radius)],
    ...{
      shoulders: 0.85 * chest,
      hips: Math.max(0.06, 0.55 * chest),
      arms: [hasDress ? 0.65 : 0.25, 2.15],
    },
    limbWidth: dice.among([0, dice.between(0.035, 0.065)]),
  });
}

export const PEOPLE = {
  'six strokes': (dice: Dice) => stickFigure(dice, false),
  'stick figure': (dice: Dice) => stickFigure(dice, true),
  tadpole,
  dress: (dice: Dice) => clothed(dice, true),
  shirt: (dice: Dice) => clothed(dice, false),
};
