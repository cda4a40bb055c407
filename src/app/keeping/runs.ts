/** Stores the open story's table of runs beside it, and takes it up when it opens again. */
import * as v from 'valibot';
import type { OpenDocument } from '../../editor/document.ts';
import { isWhole } from '../../editor/play/logged-run.ts';
import type { LoggedRuns, RunLog } from '../../editor/play/run-log.ts';
import { BACKDROPS } from '../../scene/backdrops.ts';
import { namesOf } from '../../scene/file/schemas/parts.ts';
import { SUBSTANCES } from '../../scene/made-of.ts';
import { FINISHES } from '../../scene/measuring/instruments.ts';
import { ENDINGS } from '../../scene/measuring/timings.ts';
import { PROPS } from '../../scene/props.ts';
import { sameData } from '../../state/same-data.ts';
import { watch } from '../../state/signals.ts';
import type { Keeping } from './connect.ts';

const RUNS = 'runs';

const number = v.pipe(v.number(), v.finite());

const result = v.object({
  ...{ id: number, far: number, high: number, seconds: number },
  ending: v.picklist(ENDINGS),
  until: v.picklist(FINISHES),
  kind: v.optional(v.picklist(namesOf(PROPS))),
  material: v.optional(v.picklist(namesOf(SUBSTANCES))),
});

const run = v.object({
  number,
  sky: v.optional(v.picklist(namesOf(BACKDROPS))),
  isTouched: v.boolean(),
  results: v.array(result),
  dots: v.array(v.object({ id: number, tick: number, x: number, y: number })),
});

const ofOneScene = v.fallback(v.optional(v.tuple([v.number(), v.array(run)])), undefined);
const storedRuns = v.fallback(v.array(ofOneScene), []);

const readRuns = (stored: unknown): LoggedRuns =>
  new Map(v.parse(storedRuns, stored).filter((each) => each !== undefined));

const wholeOnes = (runs: LoggedRuns) =>
  [...runs]
    .map(([key, ofScene]) => [key, ofScene.filter(isWhole)] as const)
    .filter(([, ofScene]) => ofScene.length > 0);

export function keepRuns(
  document: Pick<OpenDocument, 'opening'>,
  log: Pick<RunLog, 'all' | 'restore'>,
  keeping: Pick<Keeping, 'attachments' | 'storyId'>,
): void {
  /** What is stored for one opening of a story. Nothing is written until that has been read. */
  let stored: { opening: number; runs: ReturnType<typeof wholeOnes> } | undefined;

  function write() {
    const runs = wholeOnes(log.all);
    if (stored?.opening !== document.opening || sameData(runs, stored.runs)) return;
    void keeping.attachments.put(keeping.storyId, RUNS, runs.length > 0 ? runs : undefined);
    stored = { ...stored, runs };
  }

  async function takeUp() {
    const { opening } = document;
    const found = readRuns((await keeping.attachments.of(keeping.storyId)).get(RUNS));
    if (opening !== document.opening) return;
    stored = { opening, runs: wholeOnes(found) };
    log.restore(found);
  }

  void takeUp();
  watch(
    () => document.opening,
    () => void takeUp(),
  );
  watch(() => log.all, write);
}
