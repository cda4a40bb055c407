import type { Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import type { World } from '../world.ts';
import type { FigureState } from './state.ts';

/** The world as a figure knows it, with the others in it. */
export interface CastWorld extends World {
  readonly cast: ReadonlyMap<Id, FigureState>;
  /** Gives a figure a blow of this momentum. */
  shove(id: Id, momentum: Point, at: Point): void;
}
