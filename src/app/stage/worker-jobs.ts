import type { JobRequest, Order, Reply, JobHost } from '../../sim/jobs/protocol.ts';

/** A request opens the job with that id, and a message with no order closes it. */
export type ToWorker = Readonly<
  { id: number; request: JobRequest } | { id: number; order?: Order }
>;
export type FromWorker = Readonly<{ id: number; reply: Reply }>;

const listeners = new Map<number, (reply: Reply) => void>();
let lastId = 0;

const worker = new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module' });
const post = (message: ToWorker) => worker.postMessage(message);

worker.onmessage = ({ data }: MessageEvent<FromWorker>) => listeners.get(data.id)?.(data.reply);
// Thrown again here, it is met like any other crash: with an apology, and the work kept.
worker.onerror = (event) => {
  event.preventDefault();
  throw new Error(event.message || 'The simulation could not be loaded.');
};

/** Simulates in a worker, which starts when this module loads and serves every job. */
export const workerJobs: JobHost = {
  isRemote: true,
  open(request, hear) {
    const id = ++lastId;
    listeners.set(id, hear);
    post({ id, request });
    return {
      send: (order) => post({ id, order }),
      close() {
        listeners.delete(id);
        post({ id });
      },
    };
  },
};
