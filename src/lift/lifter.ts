/** The door to the lifting worker, which starts when it is first asked and ends when it has been idle. */
import { transfer, wrap, type Remote } from 'comlink';
import type { PlanName } from '../scene/skeleton/plans.ts';
import type { Mask, Pixels } from './pixels.ts';
import type { Jobs } from './worker.ts';

/** Ending it gives back the memory that a large photo took. */
const IDLE_MS = 30_000;

interface Lifter {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
  /** Rejects if the worker cannot be loaded. */
  readonly lost: Promise<never>;
}

let lifter: Lifter | undefined;
let asked = 0;
let idle: ReturnType<typeof setTimeout> | undefined;

function end(): void {
  lifter?.worker.terminate();
  lifter = undefined;
}

function start(): Lifter {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const lost = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      end();
      reject(new Error(event.message || 'The picture tools could not be loaded.'));
    };
  });
  return { worker, jobs: wrap<Jobs>(worker), lost };
}

async function ask<Answer>(question: (jobs: Remote<Jobs>) => Answer): Promise<Awaited<Answer>> {
  clearTimeout(idle);
  const { jobs, lost } = (lifter ??= start());
  asked += 1;
  try {
    return await Promise.race([question(jobs), lost]);
  } finally {
    asked -= 1;
    if (asked === 0) idle = setTimeout(end, IDLE_MS);
  }
}

export const readPhoto = (file: Blob, longestSide?: number) =>
  ask((jobs) => jobs.readPhoto(file, longestSide));

/** What a camera's view shows at this moment. */
export async function snapPhoto(video: HTMLVideoElement, longestSide?: number) {
  const frame = await createImageBitmap(video);
  return ask((jobs) => jobs.photoFrom(transfer(frame, [frame]), longestSide));
}

export const cutOut = (pixels: Pixels, isPhoto: boolean) =>
  ask((jobs) => jobs.cutOut(pixels, isPhoto));

export const guessJoints = (mask: Mask, chosen?: PlanName) =>
  ask((jobs) => jobs.guessJoints(mask, chosen));

export const bodyOf = (pixels: Pixels) => ask((jobs) => jobs.bodyOf(pixels));
