/** Which stopwatch times which thing, and what comes of it. */
import { perObject } from '../../maths/memory.ts';
import type { Point } from '../../maths/point.ts';
import type { Id, Prop, Scene, Stickman } from '../types.ts';
import { FINISHES, nearestTo, stopwatchesIn, trailedIn, type Finish } from './instruments.ts';

export interface Timing {
  readonly thing: Prop | Stickman;
  readonly watch?: Prop;
  readonly until: Finish;
}

/** `lost` is off the world, and `time_up` still moving when the measuring ended. */
export const ENDINGS = [...FINISHES, 'lost', 'time_up'] as const;
export type Ending = (typeof ENDINGS)[number];

/** One stretch of a thing's motion, in metres and seconds. */
export interface Reading {
  readonly id: Id;
  /** Across, from where it set off. */
  readonly far: number;
  /** From its lowest point to its highest. */
  readonly high: number;
  readonly seconds: number;
  /** Both absent until it is final. */
  readonly ending?: Ending;
  readonly endTick?: number;
}

/** Where a thing with a trail was. */
export interface Dot extends Point {
  readonly id: Id;
  readonly tick: number;
}

export interface Measures {
  /** One for each of the scene's timings. */
  readonly readings: readonly Reading[];
  /** Those that were left on the tick when this was made. */
  readonly newDots: readonly Dot[];
  /** Something that is still leaving a trail has moved in the last second. */
  readonly isMoving: boolean;
}

/** So much of a run is measured. */
export const MEASURED_SECONDS = 60;

export const untilOf = ({ until = 'landing' }: Pick<Prop, 'until'>): Finish => until;

/** What a stopwatch shows the time of. */
export const timedBy = (scene: Scene, watch: Prop) => nearestTo(watch, trailedIn(scene));

/** Each thing with a trail goes by the stopwatch nearest to it, and by any other that shows it. */
export const timingsOf = perObject((scene: Scene): Timing[] => {
  const watches = stopwatchesIn(scene);
  const shown = new Map(watches.map((watch) => [watch, timedBy(scene, watch)]));
  return trailedIn(scene).flatMap((thing): Timing[] => {
    const own = nearestTo(thing, watches);
    if (!own) return [{ thing, until: 'rest' }];
    return watches
      .filter((watch) => watch === own || shown.get(watch) === thing)
      .map((watch) => ({ thing, watch, until: untilOf(watch) }));
  });
});

/** It came to rest without crossing the line, or left the world, so it has no time. */
export const isUntimed = (until: Finish, ending?: Ending): boolean =>
  ending === 'lost' || (until === 'line' && ending === 'rest');
