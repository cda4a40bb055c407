/** A dot for each tenth of a second, and a bigger one for each whole second. */
import { trailedIn } from '../../scene/measuring/instruments.ts';
import type { Dot } from '../../scene/measuring/timings.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { INK, sheer, WHITE } from '../colour.ts';
import { square, type Drawing, type Put } from '../drawing.ts';
import { disc, fill, line } from '../shapes.ts';

const COLOURS = [PAINTS.red, PAINTS.blue, PAINTS.purple, PAINTS.orange, PAINTS.teal, PAINTS.pink];

const dotIn = (colour: string): Drawing => ({
  key: `trail ${colour}`,
  box: square(10),
  paint(pen) {
    fill(pen, disc(0, 0, 8.5), WHITE);
    fill(pen, disc(0, 0, 6), colour);
  },
});

const DOTS = COLOURS.map(dotIn);

/** Hollow, so that it differs by more than its colour. */
const FAINT: Drawing = {
  key: 'trail faint',
  box: square(10),
  paint(pen) {
    fill(pen, disc(0, 0, 8.5), sheer(WHITE, 0.5));
    line(pen, disc(0, 0, 6), sheer(INK, 0.5), 2.5);
  },
};

const placeOf = (scene: Scene, id: Id) => trailedIn(scene).findIndex((thing) => thing.id === id);

export const trailColourOf = (scene: Scene, id: Id): string =>
  COLOURS[placeOf(scene, id) % COLOURS.length] ?? INK;

const sizeOf = ({ tick }: Dot): number => (tick > 0 && tick % TICKS_PER_SECOND === 0 ? 1.5 : 1);

export function putTrails(put: Put, scene: Scene, dots: readonly Dot[], scale: number): void {
  const drawings = new Map(trailedIn(scene).map(({ id }, at) => [id, DOTS[at % DOTS.length]]));
  for (const dot of dots)
    put(drawings.get(dot.id) ?? FAINT, { at: dot, scale: scale * sizeOf(dot) });
}

export function putFaintTrails(put: Put, dots: readonly Dot[], scale: number): void {
  for (const dot of dots) put(FAINT, { at: dot, scale: scale * sizeOf(dot) });
}
