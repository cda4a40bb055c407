/** The thread on which Play, the show and the forecast are simulated, so that the page only draws. */
import { startJob, type Job } from '../../sim/studio/jobs.ts';
import type { FromStudio, ToStudio } from './studio.ts';

/** After this long, what has been made is sent and new orders are heard. */
const SLICE_MS = 12;

const jobs = new Map<number, Job>();
// A timer would rest for 4 ms between slices.
const { port1: nextSlice, port2: slices } = new MessageChannel();
let isSliceDue = false;

function send(message: FromStudio): void {
  const { reply } = message;
  postMessage(message, { transfer: reply.type === 'rushes' ? [reply.rushes.numbers.buffer] : [] });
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

addEventListener('message', ({ data }: MessageEvent<ToStudio>) => {
  const { id } = data;
  if ('brief' in data)
    jobs.set(
      id,
      startJob(data.brief, (reply) => send({ id, reply })),
    );
  else if (data.order) jobs.get(id)?.obey?.(data.order);
  else jobs.delete(id);
  keepWorking();
});
