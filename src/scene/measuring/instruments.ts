/** The tape, the stopwatch, and the things that they measure. */
import { perObject } from '../../maths/memory.ts';
import { distance, type Point } from '../../maths/point.ts';
import { PROPS } from '../props.ts';
import type { Id, Prop, Scene, Stickman } from '../types.ts';

/** At which the stage's gravity is the Earth's. */
export const PX_PER_METRE = 204;

/** What a stopwatch can wait for. It waits for the first when it does not say. */
export const FINISHES = ['landing', 'line', 'rest'] as const;
export type Finish = (typeof FINISHES)[number];

export const isInstrument = ({ kind }: Pick<Prop, 'kind'>): boolean =>
  PROPS[kind].instrument === true;

export const instrumentsIn = perObject(
  ({ props }: Scene): ReadonlySet<Id> => new Set(props.filter(isInstrument).map(({ id }) => id)),
);

export const trailedIn = perObject((scene: Scene): (Prop | Stickman)[] =>
  [...scene.props, ...scene.stickmen].filter(({ trail }) => trail),
);

export const stopwatchesIn = ({ props }: Scene): Prop[] =>
  props.filter(({ kind }) => kind === 'stopwatch');

export const nearestTo = <Thing extends { position: Point }>(
  { position }: { position: Point },
  things: readonly Thing[],
): Thing | undefined =>
  things.toSorted((a, b) => distance(a.position, position) - distance(b.position, position))[0];

/** A stopwatch with nothing to time gives a trail to the nearest loose thing. */
export function withSomethingTimed(scene: Scene): Scene {
  const [watch] = stopwatchesIn(scene);
  if (!watch || trailedIn(scene).length > 0) return scene;
  const loose = scene.props.filter(({ kind, scenery }) => PROPS[kind].body === 'loose' && !scenery);
  const timed = nearestTo(watch, loose);
  const props = scene.props.map((prop) => (prop === timed ? { ...prop, trail: true } : prop));
  return timed ? { ...scene, props } : scene;
}
