import { paintFigure, standingFigure } from '../../src/art/pictures.ts';
import { WHITE } from '../../src/art/colour.ts';
import { blankPen } from '../../src/art/drawing.ts';
import {
  disc,
  downward,
  fill,
  glow,
  line,
  moved,
  oval,
  slab,
  within,
} from '../../src/art/shapes.ts';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import type { FigureFrame } from '../../src/sim/frame.ts';
import { PAINTS } from '../../src/theme/tokens.ts';

export interface IconShape {
  readonly side: number;
  /** Whether it rounds its own corners, where the system will not. */
  readonly rounded: boolean;
  /** A maskable icon keeps its subject small enough for any mask. */
  readonly subject: number;
}

const SIDE = 512;

const RUNNER: FigureFrame = {
  ...standingFigure(),
  expression: 'happy',
  headTilt: 0.05,
  shoeTilt: { left: -0.25, right: 1.5 },
  joints: {
    head: { x: 26, y: -92 },
    neck: { x: 18, y: -56 },
    hip: { x: -4, y: 20 },
    left_elbow: { x: 62, y: -24 },
    left_hand: { x: 104, y: -52 },
    right_elbow: { x: -36, y: -48 },
    right_hand: { x: -66, y: -8 },
    left_knee: { x: 64, y: 40 },
    left_foot: { x: 76, y: 110 },
    right_knee: { x: -42, y: 80 },
    right_foot: { x: -110, y: 62 },
  },
};

/** The app's icon, as a PNG's data address. */
export function appIcon({ side, rounded, subject }: IconShape): string {
  const pen = blankPen(side, side);
  pen.scale(side / SIDE, side / SIDE);
  const tile = slab(0, 0, SIDE, SIDE, rounded ? 112 : 0);
  within(pen, tile, () => {
    fill(pen, tile, downward(pen, 0, SIDE, ['#ffe066', '#ffb627']));
    moved(pen, SIDE / 2, SIDE / 2, subject, () => {
      glow(pen, [0, -20, 290], WHITE, 0.7);
      fill(pen, disc(0, 876, 700), '#8fdc55');
      fill(pen, disc(0, 894, 700), '#4fb840');
      fill(pen, oval(10, 208, 96, 11), '#3c9c36');
      line(pen, 'M-196-96h76M-214-48h58', WHITE, 15);
      const look = { ...PLAIN_LOOK, clothes: 'shirt', clothes_colour: PAINTS.red } as const;
      moved(pen, 4, 12, 1.42, () => paintFigure(pen, look, RUNNER, 1));
    });
  });
  return pen.canvas.toDataURL();
}
