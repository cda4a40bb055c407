/** What a picture can become, and how large it then is. */
import { clamp } from '../maths/number.ts';
import { times, type Point } from '../maths/point.ts';
import { addPictureThing } from '../scene/commands/pictures.ts';
import { sizeOf } from './canvases.ts';
import type { Cutting } from './cutting.ts';

export const USES = ['alive', 'thing', 'behind', 'front', 'backdrop', 'face'] as const;
export type Use = (typeof USES)[number];
export type StandingUse = Extract<Use, 'thing' | 'behind' | 'front'>;

/**
 * The longest side on the stage: a share of that on the paper, within bounds. A figure, 288 tall,
 * can carry any thing and is dwarfed by any scenery, so that a house has room for it.
 */
const SIDES = {
  thing: { share: 0.35, least: 80, most: 260 },
  scenery: { share: 1.1, least: 480, most: 720 },
};

/** World pixels for each of the picture's. */
export function scaleFor({ picture }: Cutting, use: StandingUse): number {
  const { share, least, most } = use === 'thing' ? SIDES.thing : SIDES.scenery;
  const longest = Math.max(picture.width, picture.height);
  return clamp(longest * share, least, most) / longest;
}

const tenths = ({ x, y }: Point): Point => ({
  x: Math.round(x * 10) / 10 + 0,
  y: Math.round(y * 10) / 10 + 0,
});

/** A prop's own fields, about its centre. */
export function shapeOf({ picture, body }: Cutting, scale: number) {
  const placed = ({ x, y }: Point) =>
    tenths(times({ x: x - picture.width / 2, y: y - picture.height / 2 }, scale));
  return {
    size: tenths(times(sizeOf(picture), scale)),
    outline: body?.outline.map(placed),
    grip: body && placed(body.grip),
  };
}

/** `footFor` says where the middle of its foot goes. */
export function stand(cutting: Cutting, use: StandingUse, footFor: (size: Point) => Point) {
  const { size, outline, grip } = shapeOf(cutting, scaleFor(cutting, use));
  const foot = footFor(size);
  return addPictureThing(cutting.picture, {
    position: { x: foot.x, y: foot.y - size.y / 2 },
    size,
    ...(outline && { outline, grip }),
    ...(use !== 'thing' && { scenery: true, layer: use }),
  });
}
