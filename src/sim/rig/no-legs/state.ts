import type { Point } from '../../../maths/point.ts';
import type { Stance } from '../stance.ts';

/** All as seen on screen. */
export interface Shape {
  /** Its height, as a share of that at rest. */
  readonly tall: number;
  /** Radians clockwise: of its base, and of its top beyond that. */
  readonly tilt: number;
  readonly lean: number;
  /** Radians by which all of it has gone over in a somersault. */
  readonly spin: number;
  /** 1 as it rests and -1 mirrored. */
  readonly side: number;
  /** From where it stands to the middle of its base. */
  readonly shift: Point;
}

export interface Hopping {
  shape: Shape;
  /** The change in `tall` on the last tick. It is a spring, and wobbles. */
  springing: number;
  /** Ticks for which it has been winding up for a hop. */
  coiled: number;
  /** What a person would be doing in its place. */
  stance: Stance;
}
