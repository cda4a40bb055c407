import { perObject } from '../../maths/memory.ts';
import type { PlanName } from './plans.ts';
import type { Skeleton } from './skeleton.ts';

/** Up to the chest, with bent knees; up to the back, with a dry chin; and nearly to the middle. */
const DRAUGHTS: Readonly<Record<PlanName, (skeleton: Skeleton) => number>> = {
  two_legs: ({ rest, headRadius, legShare }) =>
    Math.min(-rest.neck.y, -rest.head.y - headRadius) - 35 * legShare - 15,
  four_legs: ({ rest, headRadius, girth }) =>
    Math.min(0.25 * girth - Math.max(rest.hip.y, rest.neck.y), -rest.head.y - 0.4 * headRadius),
  no_legs: ({ height }) => 0.42 * height,
};

/** px at scale 1 under the surface at which a floating figure has its position. */
export const draughtFor = perObject((skeleton: Skeleton): number =>
  Math.max(DRAUGHTS[skeleton.plan](skeleton), 0.3 * skeleton.height),
);
