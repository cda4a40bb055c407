/** What the meter sees of a thing at the end of a tick. It only looks. */
import type { Point } from '../../maths/point.ts';
import { looseBodyOf, placeOf, type PropState } from '../props/state.ts';
import type { StickmanRig } from '../rig/rig.ts';

export interface Sample {
  /** A prop's centre, or a figure's hip. */
  readonly at: Point;
  /** px/s downward. */
  readonly fall: number;
  /** The y of its underside. */
  readonly bottom: number;
  /** It is going nowhere, though it may sway. */
  readonly isPlanted: boolean;
}

export function sampleOfProp(prop: PropState): Sample | undefined {
  if (prop.hidden) return undefined;
  const [body, at] = [looseBodyOf(prop), placeOf(prop).position];
  return { at, fall: body?.state.vy ?? 0, bottom: body?.bounds.max.y ?? at.y, isPlanted: false };
}

export function sampleOfFigure(rig: StickmanRig): Sample | undefined {
  if (rig.out) return undefined;
  const { x, y } = rig.frame().joints.hip;
  // Whatever it stands on may carry it along.
  const isPlanted = rig.isAtRest || (rig.isSteady && rig.standingOn === undefined);
  return { at: { x, y }, fall: rig.velocity.y, bottom: rig.position.y, isPlanted };
}
