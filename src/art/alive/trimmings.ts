/** What a drawn figure wears and feels, neither of which is in its picture. */
import { clamp } from '../../maths/number.ts';
import { add, times } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import { PLAIN_LOOK } from '../../scene/cast.ts';
import type { Look } from '../../scene/look.ts';
import type { Expression } from '../../sim/frame.ts';
import { bounds, square, type Drawing } from '../drawing.ts';
import { FACE_SLIDE } from '../figure/builds.ts';
import { paintFace } from '../figure/face.ts';
import { HAT_STYLES } from '../figure/hats.ts';
import { disc, solid } from '../shapes.ts';
import { fromAxes, squareTo, type Affine } from './affine.ts';
import type { Puppet } from './puppet.ts';

/** px at scale 1. A pin's head still gets a hat that can be seen. */
const HAT_RADIUS = { least: 18, most: 64 };
const LOW_HAT = 50;

export interface Hat {
  readonly drawing: Drawing;
  /** From the hat's own units to the picture's cells. */
  readonly onHead: Affine;
  /** Its size beside a person's, and the px by which it rises above the head. */
  readonly size: number;
  readonly rise: number;
}

export function hatOf(look: Look, { armature, up, crown }: Puppet): Hat | undefined {
  const { unit } = armature;
  const { paint, height = LOW_HAT } = HAT_STYLES[look.hat];
  if (!paint) return undefined;
  const radius = clamp(armature.headRadius * unit, HAT_RADIUS.least, HAT_RADIUS.most);
  const size = radius / BODY.headRadius;
  const down = times(up, -size / unit);
  return {
    drawing: {
      key: `hat ${look.hat} ${look.clothes_colour}`,
      box: bounds(-60, -100, 66, 60),
      paint: (pen) => paint(pen, look, FACE_SLIDE / 2),
    },
    onHead: fromAxes(
      [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
        { x: 0, y: 1 },
      ],
      [add(crown, times(down, BODY.headRadius)), times(squareTo(down), -1), down],
    ),
    size,
    rise: (height - BODY.headRadius) * size,
  };
}

const BADGE_LOOK: Look = { ...PLAIN_LOOK, skin: '#ffd95a' };

/** A drawn face cannot change, so a feeling shows as a small face beside it. */
export const badgeOf = (expression: Expression): Drawing => ({
  key: `feeling ${expression}`,
  box: square(BODY.headRadius + 26),
  paint(pen) {
    const face = disc(0, 0, BODY.headRadius);
    solid(pen, face, BADGE_LOOK.skin);
    pen.translate(0, -4);
    paintFace(pen, BADGE_LOOK, { expression, blinking: false }, face, 0);
  },
});
