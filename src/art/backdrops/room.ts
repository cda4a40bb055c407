/** Indoors the wall is just behind the figures, so it is fixed to the world, and goes on for ever. */
import type { Box } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { toScreen, type View } from '../../maths/view.ts';
import { GROUND_LEVEL, STAGE_SIZE } from '../../scene/new-scene.ts';
import { bounds, type Drawing, type Pen, type Put } from '../drawing.ts';
import { serialOf } from '../serial.ts';
import { fill, slab } from '../shapes.ts';

/** Something on the wall. It comes again `every` so many px, or else once in a stage's width. */
export interface Fitting {
  readonly x: number;
  readonly y: number;
  readonly every?: number;
  readonly box: Box;
  readonly paint: (pen: Pen) => void;
}

/** Its y is 0 at the floor. */
export interface Room {
  /** From the top down: the y at which each colour begins. */
  readonly courses: readonly (readonly [number, string])[];
  readonly fittings: readonly Fitting[];
}

const SWATCH = 8;
/** CSS px. A pattern that would repeat any closer is left out. */
const FINEST = 24;

const drawingsOf = perObject((room: Room) => {
  const key = (part: string, at: number) => `room ${serialOf(room)} ${part} ${at}`;
  return {
    courses: room.courses.map(([y, colour], at) => {
      const paint = (pen: Pen) => fill(pen, slab(0, 0, SWATCH, SWATCH), colour);
      const box = bounds(0, 0, SWATCH, SWATCH);
      return { y, drawing: { key: key('course', at), box, density: 1, paint } };
    }),
    fittings: room.fittings.map(({ box, paint, ...place }, at) => {
      const drawing: Drawing = { key: key('fitting', at), box, paint };
      return { ...place, drawing };
    }),
  };
});

export function putRoom(put: Put, room: Room, view: View): void {
  const { size, zoom } = view;
  const { courses, fittings } = drawingsOf(room);
  const corner = toScreen(view, { x: 0, y: GROUND_LEVEL });
  for (const { y, drawing } of courses) {
    const top = Math.max(0, corner.y + y * zoom);
    const [stretchX, stretchY] = [size.x / SWATCH, (size.y - top) / SWATCH];
    if (top < size.y) put(drawing, { at: { x: 0, y: top }, stretchX, stretchY });
  }
  for (const { x, y, every = STAGE_SIZE.x, drawing } of fittings) {
    const stride = every * zoom;
    if (stride < FINEST) continue;
    const first = ((corner.x + x * zoom) % stride) - 2 * stride;
    for (let across = first; across < size.x + stride; across += stride)
      put(drawing, { at: { x: across, y: corner.y + y * zoom }, scale: zoom });
  }
}
