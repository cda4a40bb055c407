import type { Point } from '../../maths/point.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { Body } from '../physics/body.ts';
import type { World } from '../world.ts';
import type { FigureState } from './state.ts';

/** The world as a figure knows it, with the others in it. */
export interface CastWorld extends World {
  /** As it was when the run began. */
  readonly scene: Scene;
  readonly cast: ReadonlyMap<Id, FigureState>;
  /** Gives a figure a blow of this momentum. */
  shove(id: Id, momentum: Point, at: Point): void;
  /** A finger holds this thing, or has only just let go. */
  isToyedWith(id: Id): boolean;
  /** A finger has held something in this run. */
  isMeddledWith(): boolean;
  /** A prop leaves the world in a figure's hands, and comes back there unless a rule has fetched it. */
  stow(propId: Id): void;
  unstow(propId: Id, at: Point): Body | undefined;
}
