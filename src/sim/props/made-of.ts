/** A plain thing that is made of something weighs, grips and bounces as that does. */
import { propBox } from '../../scene/geometry/outlines.ts';
import { substanceOf, type Substance } from '../../scene/made-of.ts';
import { PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import { areaOf, type Shape } from '../physics/shapes.ts';
import { WATER_DENSITY } from '../tuning.ts';
import type { Kind, BodyPart } from './kind.ts';

/** `density` is as a share of water's. */
export const STUFF: Readonly<Record<Substance, BodyPart & { readonly density: number }>> = {
  wood: { density: 0.6, friction: 0.4, bounce: 0.3, material: 'wood' },
  stone: { density: 2.5, friction: 0.7, bounce: 0.1, material: 'stone' },
  rubber: { density: 1.1, friction: 1.1, bounce: 0.8, material: 'wood' },
  ice: { density: 0.9, friction: 0.03, bounce: 0.05, material: 'ice' },
};

const areaOfShape = (shape: Shape): number =>
  'radius' in shape ? Math.PI * shape.radius * shape.radius : areaOf(shape.corners);

function areaOfPart(prop: Prop, { shapes }: BodyPart): number {
  if (shapes) return shapes.reduce((sum, shape) => sum + areaOfShape(shape), 0);
  const { left, top, right, bottom } = propBox(prop);
  return (right - left) * (bottom - top) * (PROPS[prop.kind].round ? Math.PI / 4 : 1);
}

export function madeOf(prop: Prop, kind: Kind): Kind {
  const substance = substanceOf(prop);
  if (!substance) return kind;
  const stuff = STUFF[substance];
  const parts = kind.parts.map((part) => ({
    ...part,
    ...stuff,
    mutualBounce: 0,
    mass: areaOfPart(prop, part) * stuff.density * WATER_DENSITY,
  }));
  return { ...kind, parts };
}
