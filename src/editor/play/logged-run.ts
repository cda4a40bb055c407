/** What the table keeps of a run. */
import type { Substance } from '../../scene/made-of.ts';
import type { Finish } from '../../scene/measuring/instruments.ts';
import { timingsOf, type Dot, type Measures } from '../../scene/measuring/timings.ts';
import type { Reading } from '../../scene/measuring/timings.ts';
import type { PropKind } from '../../scene/props.ts';
import type { Scene } from '../../scene/types.ts';

export interface Result extends Omit<Reading, 'endTick'> {
  readonly until: Finish;
  /** Of a prop, as it was in that run. */
  readonly kind?: PropKind;
  readonly material?: Substance;
}

export interface LoggedRun {
  /** From 1, in its scene. */
  readonly number: number;
  /** A finger or a button had a part in it, so it cannot be repeated. */
  readonly isTouched: boolean;
  /** One with no `ending` is still being measured. */
  readonly results: readonly Result[];
  /** Only the last two runs keep theirs. */
  readonly dots: readonly Dot[];
}

export const RUNS_KEPT = 6;
const TRAILS_KEPT = 2;

export const isWhole = ({ results }: LoggedRun): boolean => results.every(({ ending }) => ending);

/** Once nothing more will happen, what has not finished has come to rest. */
export function resultsOf(scene: Scene, measures: Measures | undefined, isOver: boolean): Result[] {
  return timingsOf(scene).map(({ thing, until }, index) => {
    const {
      far = 0,
      high = 0,
      seconds = 0,
      ending = isOver ? 'rest' : undefined,
    } = measures?.readings[index] ?? {};
    const look = 'kind' in thing && { kind: thing.kind, material: thing.material };
    // Numbers that are still changing are not shown, so they wake nobody.
    const numbers = ending ? { far, high, seconds, ending } : { far: 0, high: 0, seconds: 0 };
    return { id: thing.id, until, ...look, ...numbers };
  });
}

/** In place of the run of its number, or after the others. */
export function withRun(runs: readonly LoggedRun[], run: LoggedRun): LoggedRun[] {
  return [...runs.filter(({ number }) => number !== run.number), run]
    .sort((a, b) => a.number - b.number)
    .slice(-RUNS_KEPT)
    .map((each, index, all) => (index < all.length - TRAILS_KEPT ? { ...each, dots: [] } : each));
}
