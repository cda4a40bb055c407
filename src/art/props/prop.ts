import { grow } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { add, ORIGIN, rotate } from '../../maths/point.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import { substanceOf } from '../../scene/made-of.ts';
import { isInstrument } from '../../scene/measuring/instruments.ts';
import type { PropKind } from '../../scene/props.ts';
import type { PropFrame } from '../../sim/frame.ts';
import { onDemand } from '../../state/on-demand.ts';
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
import { WORKING_PROP_ART } from './works.ts';
import { YARD } from './yard.ts';

const instrumentArt = onDemand(() => import('../measuring/instruments.ts'));
const madeOfArt = onDemand(() => import('./made-of.ts'));

/** It has no layers, since a tape is of any length and a stopwatch stays upright. */
const INSTRUMENT: PropArt = { colour: '', layers: [], depth: 'back', shadowless: true };

export const PROP_ART: Readonly<Record<PropKind, PropArt>> = {
  ...TOYS,
  ...YARD,
  ...MACHINES,
  ...SCENERY,
  ...WORKING_PROP_ART,
  ...GAME_PROP_ART,
  ...LIBRARY_ART,
  picture: PICTURE_ART,
  tape: { ...INSTRUMENT, display: { rotation: -0.6, size: { x: 84, y: 150 } } },
  stopwatch: INSTRUMENT,
};

const MARGIN = 7;
const AT_CENTRE: readonly Placement[] = [{ at: ORIGIN }];

const layersOf = perObject((prop: PropLook) => {
  const art = PROP_ART[prop.kind].late?.() ?? PROP_ART[prop.kind];
  const { kind, colour = art.colour, size, outline, text, flip } = prop;
  const substance = substanceOf(prop);
  const name = [
    substance,
    kind,
    colour,
    size?.x,
    size?.y,
    outline && serialOf(outline),
    text && flip,
    text,
  ];
  return art.layers.map(({ box, paint, place }, index) => {
    const drawing: Drawing = {
      key: `${index} ${name.join()} ${keyAtHand(prop.picture)}`,
      box: box ?? grow(propBox(prop), MARGIN),
      paint(pen) {
        const paintOwn = () => paint(pen, colour, prop);
        if (substance) madeOfArt()?.paintMadeOf(pen, prop, substance, paintOwn);
        else paintOwn();
      },
    };
    return { drawing, place };
  });
});

export function putProp(
  put: Put,
  prop: PropLook,
  { position, rotation, motion }: Pick<PropFrame, 'position' | 'rotation' | 'motion'>,
): void {
  if (isInstrument(prop))
    return instrumentArt()?.putInstrument(put, { ...prop, position, rotation });
  const { late } = PROP_ART[prop.kind];
  if (late && !late()) return;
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
