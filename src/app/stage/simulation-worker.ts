/** The thread on which Play, the show and the forecast are simulated, so that the page only draws. */
import { startJob, type Job } from '../../sim/jobs/local-jobs.ts';
import type { FromWorker, ToWorker } from './worker-jobs.ts';

/** After this long, what has been made is sent and new orders are heard. */
const SLICE_MS = 12;

const jobs = new Map<number, Job>();
// A timer would rest for 4 ms between slices.
const { port1: nextSlice, port2: slices } = new MessageChannel();
let isSliceDue = false;

function send(message: FromWorker): void {
  const { reply } = message;
  postMessage(message, { transfer: reply.type === 'ticks' ? [reply.buffer.numbers.buffer] : [] });
}

/** The newest comes first, so that a show never waits for the forecast behind it. */
const nextJob = () => [...jobs.values()].findLast(({ hasWork }) => hasWork);

function keepWorking(): void {
  if (isSliceDue || !nextJob()) return;
  isSliceDue = true;
  nextSlice.postMessage(undefined);
}

slices.onmessage = () => {
  isSliceDue = false;
  const deadline = performance.now() + SLICE_MS;
  nextJob()?.work(() => performance.now() < deadline);
  keepWorking();
};

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  const { id } = data;
  if ('request' in data)
    jobs.set(
      id,
      startJob(data.request, (reply) => send({ id, reply })),
    );
  else if (data.order) jobs.get(id)?.obey?.(data.order);
  else jobs.delete(id);
  keepWorking();
});
