import { add, rotate, type Point } from '../../maths/point.ts';

/** Where a part is, and how it is turned. `way` is -1 for one that is mirrored. */
export interface Mount {
  readonly at: Point;
  readonly rotation: number;
  readonly scale: number;
  readonly way: number;
}

export const pointOn = ({ at, rotation, scale, way }: Mount, x: number, y: number): Point =>
  add(at, rotate({ x: x * way * scale, y: y * scale }, rotation));
