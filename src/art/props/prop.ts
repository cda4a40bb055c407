import { grow } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { add, ORIGIN, rotate } from '../../maths/point.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import type { PropKind } from '../../scene/props.ts';
import type { PropFrame } from '../../sim/frame.ts';
import type { Drawing, Placement, Put } from '../drawing.ts';
import { GAME_PROP_ART } from '../game/props.ts';
import { keyAtHand } from '../images.ts';
import { serialOf } from '../serial.ts';
import type { PropArt, PropLook } from './art.ts';
import { LIBRARY_ART } from './library.ts';
import { MACHINES } from './machines.ts';
import { PICTURE_ART } from './picture.ts';
import { SCENERY } from './scenery.ts';
import { TOYS } from './toys.ts';
import { YARD } from './yard.ts';

export const PROP_ART: Readonly<Record<PropKind, PropArt>> = {
  ...TOYS,
  ...YARD,
  ...MACHINES,
  ...SCENERY,
  ...GAME_PROP_ART,
  ...LIBRARY_ART,
  picture: PICTURE_ART,
};

const MARGIN = 7;
const AT_CENTRE: readonly Placement[] = [{ at: ORIGIN }];

const layersOf = perObject((prop: PropLook) => {
  const art = PROP_ART[prop.kind];
  const { kind, colour = art.colour, size, outline, text, flip } = prop;
  const name = [kind, colour, size?.x, size?.y, outline && serialOf(outline), text && flip, text];
  return art.layers.map(({ box, paint, place }, index) => {
    const drawing: Drawing = {
      key: `${index} ${name.join()} ${keyAtHand(prop.picture)}`,
      box: box ?? grow(propBox(prop), MARGIN),
      paint: (pen) => paint(pen, colour, prop),
    };
    return { drawing, place };
  });
});

export function putProp(
  put: Put,
  prop: PropLook,
  { position, rotation, motion }: Pick<PropFrame, 'position' | 'rotation' | 'motion'>,
): void {
  const { scale = 1 } = prop;
  const mirror = prop.flip ? -1 : 1;
  for (const { drawing, place } of layersOf(prop)) {
    for (const part of place?.(motion) ?? AT_CENTRE) {
      const offset = { x: part.at.x * mirror * scale, y: part.at.y * scale };
      put(drawing, {
        at: add(position, rotate(offset, rotation)),
        rotation: rotation + (part.rotation ?? 0) * mirror,
        scale,
        stretchX: mirror,
        stretchY: part.stretchY,
        alpha: part.alpha,
      });
    }
  }
}
