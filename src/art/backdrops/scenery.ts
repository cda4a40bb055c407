/** What backdrops are made of. In a band, y is 0 at the horizon and x repeats every `BAND_WIDTH`. */
import type { Point } from '../../maths/point.ts';
import { scatter, upTo } from '../../maths/scatter.ts';
import { blend, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import {
  disc,
  discs,
  fill,
  FULL_TURN,
  glow,
  line,
  moved,
  polygon,
  slab,
  within,
} from '../shapes.ts';

export const BAND_WIDTH = 1600;

/** A strip of scenery that repeats sideways. */
export interface Band {
  /** How far it moves for each unit that the camera does. */
  readonly parallax: number;
  readonly height: number;
  /** The colour along its foot. */
  readonly colour: string;
  readonly paint: (pen: Pen, colour: string) => void;
}

export interface BackdropArt {
  /** From overhead down to the horizon. */
  readonly sky: readonly string[];
  /** The sun, or what hangs in its place, within 160 of the origin. */
  readonly orb: (pen: Pen) => void;
  readonly clouds?: string;
  readonly stars?: boolean;
  readonly snowfall?: boolean;
  readonly bubbles?: boolean;
  /** From far to near. */
  readonly bands: readonly Band[];
}

export type Skyline = (x: number) => number;

/** Whole numbers of waves, so that the band's two ends meet. */
export const rolling =
  (height: number, swell: number, waves: number, phase: number): Skyline =>
  (x) => {
    const along = (x / BAND_WIDTH) * FULL_TURN;
    const ripple = Math.sin(along * (waves + 1) + phase * 2.3) * 0.45;
    return -height - swell * (Math.sin(along * waves + phase) + ripple);
  };

export function land(pen: Pen, skyline: Skyline, colour: string, crest = 0.22): Path2D {
  const ridge = upTo(BAND_WIDTH / 8 + 5).map((at) => ({ x: at * 8 - 16, y: skyline(at * 8 - 16) }));
  const shape = polygon([...ridge, { x: BAND_WIDTH + 16, y: 60 }, { x: -16, y: 60 }]);
  fill(pen, shape, blend(colour, WHITE, crest));
  within(pen, shape, () => moved(pen, 4, 9, 1, () => fill(pen, shape, colour)));
  return shape;
}

/** Stands things along a skyline, each at its own size, clear of the band's ends. */
export function plant(
  pen: Pen,
  skyline: Skyline,
  xs: readonly number[],
  paint: (luck: number) => void,
) {
  for (const x of xs)
    moved(pen, x, skyline(x) + 10, 0.75 + scatter(x) * 0.5, () => paint(scatter(x, 1)));
}

export function roundTree(pen: Pen, leaves: string, trunk: string): void {
  line(pen, 'M0 0V-40', trunk, 8);
  const crown = discs([
    [0, -72, 27],
    [-19, -50, 22],
    [19, -50, 22],
  ]);
  fill(pen, crown, leaves);
  within(pen, crown, () => fill(pen, disc(-14, -80, 26), blend(leaves, WHITE, 0.16)));
}

export function fir(pen: Pen, needles: string, snow?: string): void {
  for (const tier of upTo(3)) {
    const [half, y] = [34 - tier * 8, -8 - tier * 26];
    const bough = `M${-half} ${y}Q0 ${y + 10} ${half} ${y}L0 ${y - 48}Z`;
    fill(pen, bough, needles);
    line(pen, bough, needles, 6);
    if (snow) line(pen, `M${4 - half} ${y}Q0 ${y + 9} ${half - 4} ${y}`, snow, 6);
  }
}

export function mountains(pen: Pen, peaks: readonly Point[], rock: string, snow?: string): void {
  for (const shift of [-BAND_WIDTH, 0, BAND_WIDTH]) {
    for (const { x, y: height } of peaks) {
      moved(pen, x + shift, 0, height / 100, () => {
        const shape = 'M-150 30-12-95Q0-105 12-95L150 30Z';
        fill(pen, shape, rock);
        within(pen, shape, () => {
          if (snow) fill(pen, 'M-60-110H60V-64L28-70 16-60 2-71-12-61-24-71-60-60Z', snow);
          fill(pen, 'M2-104-4-70 14-44 8-20 30 0H160Z', 'rgba(70,70,150,0.1)');
        });
      });
    }
  }
  fill(pen, slab(-16, -4, BAND_WIDTH + 32, 70), rock);
}

export const sun = (colour: string) => (pen: Pen) => {
  glow(pen, [0, 0, 158], '#fffbe0', 0.8);
  fill(pen, disc(0, 0, 68), blend(colour, WHITE, 0.55));
  fill(pen, disc(0, 0, 56), colour);
  line(pen, 'M-27-4q7 8 14 0M13-4q7 8 14 0M-10 16q10 10 20 0', blend(colour, '#c4560f', 0.65), 4);
  fill(
    pen,
    discs([
      [-33, 13, 8],
      [33, 13, 8],
    ]),
    blend(colour, '#ff7a59', 0.4),
  );
};
