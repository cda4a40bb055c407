import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import type { FigureFrame } from '../../sim/frame.ts';
import { square, type Put } from '../drawing.ts';
import type { Mood } from './face.ts';
import type { GroundFinder } from './layout.ts';

export interface Staging {
  readonly scale: number;
  readonly tick: number;
  readonly ground?: GroundFinder;
  readonly voice?: number;
  /** Puts what it carries in its mouth. */
  readonly putMouthful?: () => void;
}

export type Crop = 'head' | 'body' | 'whole';

/** Draws one figure. Its lengths are for scale 1. */
export interface Presenter {
  /** How far above the centre of its head its hair, ears or hat reach. */
  readonly headroom: number;
  /** It calls `putMouthful` itself, between its jaws. */
  readonly hasJaws?: boolean;
  put(put: Put, figure: FigureFrame, staging: Staging): void;
  /** Its head alone, from the front, and as large as a person's of this `scale`. */
  putFace(put: Put, at: Point, scale: number, mood: Mood): void;
  /** What a picture of it takes in, as it stands in this frame facing right. */
  framing(figure: FigureFrame, crop: Crop): Box;
}

const nothing = () => undefined;

/** For a figure whose art has yet to come. */
export const NOT_YET: Presenter = {
  headroom: 0,
  put: nothing,
  putFace: nothing,
  framing: () => square(1),
};
