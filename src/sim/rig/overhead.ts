/** A figure is stopped by a low ceiling before its colliders reach it, so it tells of that bump itself. */
import type { Id } from '../../scene/types.ts';
import type { Solid } from '../terrain/solid.ts';
import { halfWidthOf, headroomOf, type LocomotionState } from './locomotion/state.ts';
import { roomAbove } from './locomotion/way.ts';
import { mirrorOf } from './stance.ts';

/** px. */
const GRAZE = 1;

/** The prop, if any, whose underside has stopped it on this tick. */
export function bumpedOverhead(state: LocomotionState, solids: readonly Solid[]): Id | undefined {
  const { blocked, flight, position, facing } = state;
  if (!blocked && flight?.fall !== 0) return undefined;
  const ahead = blocked ? mirrorOf(facing) * halfWidthOf(state) : 0;
  const place = { x: position.x + ahead, y: position.y };
  const isLow = (solid: Solid) => roomAbove([solid], place) < headroomOf(state) + GRAZE;
  return solids.find((solid) => solid.propId !== undefined && isLow(solid))?.propId;
}
