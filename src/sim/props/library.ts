/** The bodies of the library's things, which were measured from their pictures. */
import type { Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { PROPS } from '../../scene/props.ts';
import { byKind } from '../../scene/things/library.ts';
import type { Kind } from './kind.ts';
import { BODIES } from './library-bodies.ts';

/** Places are an x and then a y, in the prop's own drawing. */
export interface Measured {
  /** Convex and clockwise. A round thing has none. */
  readonly pieces?: readonly (readonly number[])[];
  readonly mass?: number;
  readonly grip?: readonly number[];
  readonly isRaised?: boolean;
}

const MEASURED: Partial<Record<string, Measured>> = BODIES;

const pointsOf = (numbers: readonly number[] = []): Point[] =>
  upTo(numbers.length / 2).map((at) => ({ x: numbers[2 * at] ?? 0, y: numbers[2 * at + 1] ?? 0 }));

const ROLLING = { friction: 0.8, rollingDrag: 1, bounce: 0.4 };
const ON_WHEELS = { friction: 0.15 };
/** Low enough to step aboard from a bank. */
const BOAT = { friction: 0.9, density: 0.45, isBoat: true };

export const LIBRARY_KINDS = byKind<Kind>(({ kind, tab, body }) => {
  const measured = MEASURED[kind];
  if (!measured) return { parts: [] };
  const { pieces, mass, grip, isRaised = false } = measured;
  const part = {
    ...(body === 'round' ? ROLLING : body === 'boat' ? BOAT : tab === 'vehicles' ? ON_WHEELS : {}),
    shapes: pieces?.map((piece) => ({ corners: pointsOf(piece) })),
    handle: pointsOf(grip)[0],
    meetsFigures: !PROPS[kind].furniture,
    ...{ mass, isRaised },
  };
  return { parts: [part] };
});
