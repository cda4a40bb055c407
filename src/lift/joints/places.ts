import type { Point } from '../../maths/point.ts';
import type { RestName } from '../../scene/skeleton/plans.ts';

/** A point for each of a plan's places. */
export type Places = Readonly<Partial<Record<RestName, Point>>>;
