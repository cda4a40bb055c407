import { LIMITS } from '../limits.ts';
import { stopwatchesIn, trailedIn } from '../measuring/instruments.ts';
import type { Scene } from '../types.ts';
import { errorAt, type FileError, type Path } from './error.ts';

/** The first trail or stopwatch that is one too many. */
export function overMeasured(scene: Scene, root: Path): FileError | undefined {
  const trailed = trailedIn(scene)[LIMITS.trails];
  const extra = trailed ?? stopwatchesIn(scene)[LIMITS.stopwatches];
  if (!extra) return undefined;
  const list = 'kind' in extra ? 'props' : 'stickmen';
  const path = [...root, list, scene[list].findIndex((thing) => thing === extra)];
  return trailed
    ? errorAt([...path, 'trail'], `over the limit of ${LIMITS.trails} trails`)
    : errorAt(path, `over the limit of ${LIMITS.stopwatches} stopwatches`);
}
