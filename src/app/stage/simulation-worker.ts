/** A thread on which Play, a show or a forecast is simulated, one at a time, so that the page only draws. */
import { startJob, type Job } from '../../sim/jobs/local-jobs.ts';
import type { Reply } from '../../sim/jobs/protocol.ts';
import { settleLayouts } from '../../sim/jobs/settle-layouts.ts';
import type { FromWorker, ToWorker } from './worker-pool.ts';

/** After this long, what has been made is sent and new orders are heard. */
const SLICE_MS = 5;

settleLayouts();

let job: Job | undefined;
// A timer would rest for 4 ms between slices.
const { port1: nextSlice, port2: slices } = new MessageChannel();
let isSliceDue = false;

function send(reply: Reply): void {
  postMessage(reply, { transfer: reply.type === 'ticks' ? [reply.buffer.numbers.buffer] : [] });
}

function keepWorking(): void {
  if (isSliceDue || !job?.hasWork) return;
  isSliceDue = true;
  nextSlice.postMessage(undefined);
}

function workForASlice(): void {
  isSliceDue = false;
  const deadline = performance.now() + SLICE_MS;
  job?.work(() => performance.now() < deadline);
  keepWorking();
}

slices.onmessage = workForASlice;

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('job' in data) job = startJob(data, send);
  else if (data.type !== 'close') job?.obey?.(data);
  else {
    job = undefined;
    postMessage({ type: 'closed' } satisfies FromWorker);
  }
  // A picture may be waiting for this tick, so a worker with nothing in hand starts on it at once.
  if ('type' in data && data.type === 'reach' && !isSliceDue) workForASlice();
  else keepWorking();
});
