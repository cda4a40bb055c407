/** Drawings made of round-ended lines, with the dots that a careful child would put on them. */
import { distanceToSegment } from '../../src/maths/point.ts';

const at = (x: number, y: number) => ({ x, y });

/** Each line is its width and then the points that it passes through. */
export function inked(width: number, height: number, lines, colour = [40, 40, 80]) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (const [thick, ...points] of lines) {
    points.forEach((from, index) => {
      const to = points[index + 1] ?? from;
      const range = (axis, most) => [
        Math.max(0, Math.floor(Math.min(from[axis], to[axis]) - thick)),
        Math.min(most, Math.max(from[axis], to[axis]) + thick),
      ];
      const [[left, right], [top, bottom]] = [range('x', width), range('y', height)];
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          if (distanceToSegment(at(x + 0.5, y + 0.5), from, to) <= thick / 2)
            data.set([...colour, 255], 4 * (y * width + x));
        }
      }
    });
  }
  return { width, height, data };
}

/** 320 tall, from the top of its head to its feet. */
export const PERSON_DOTS = {
  ...{ head: at(160, 40), neck: at(160, 104), hip: at(160, 190) },
  ...{ left_elbow: at(224, 110), left_hand: at(288, 116) },
  ...{ right_elbow: at(96, 110), right_hand: at(32, 116) },
  ...{ left_knee: at(190, 250), left_foot: at(220, 310) },
  ...{ right_knee: at(130, 250), right_foot: at(100, 310) },
};

export const ANIMAL_DOTS = {
  ...{ head: at(270, 44), neck: at(220, 100), hip: at(70, 100) },
  ...{ left_elbow: at(236, 160), left_hand: at(244, 210) },
  ...{ right_elbow: at(200, 160), right_hand: at(196, 210) },
  ...{ left_knee: at(92, 160), left_foot: at(96, 210) },
  ...{ right_knee: at(54, 160), right_foot: at(46, 210) },
};

export const linesThrough = (dots, limb: number, trunk = limb) => [
  [80, dots.head],
  [limb, dots.head, dots.neck],
  [trunk, dots.neck, dots.hip],
  ...['left', 'right'].flatMap((side) => [
    [limb, dots.neck, dots[`${side}_elbow`], dots[`${side}_hand`]],
    [limb, dots.hip, dots[`${side}_knee`], dots[`${side}_foot`]],
  ]),
];

export const DRAWINGS = {
  stick: { plan: 'two_legs', joints: PERSON_DOTS, lines: linesThrough(PERSON_DOTS, 4) },
  stout: { plan: 'two_legs', joints: PERSON_DOTS, lines: linesThrough(PERSON_DOTS, 20, 56) },
  animal: { plan: 'four_legs', joints: ANIMAL_DOTS, lines: linesThrough(ANIMAL_DOTS, 14, 60) },
  blob: {
    plan: 'no_legs',
    joints: { head: at(160, 100), neck: at(160, 170), hip: at(160, 240) },
    lines: [[160, at(160, 90), at(160, 230)]],
  },
} as const;

export const pixelsFor = ({ lines }, colour?: number[]) => inked(320, 320, lines, colour);
