import type { Brief, Order, Reply, Studio } from '../../sim/studio/orders.ts';

/** A brief opens the job with that id, and a message with no order closes it. */
export type ToStudio = Readonly<{ id: number; brief: Brief } | { id: number; order?: Order }>;
export type FromStudio = Readonly<{ id: number; reply: Reply }>;

const listeners = new Map<number, (reply: Reply) => void>();
let lastId = 0;

const worker = new Worker(new URL('./studio-worker.ts', import.meta.url), { type: 'module' });
const post = (message: ToStudio) => worker.postMessage(message);

worker.onmessage = ({ data }: MessageEvent<FromStudio>) => listeners.get(data.id)?.(data.reply);
// Thrown again here, it is met like any other crash: with an apology, and the work kept.
worker.onerror = (event) => {
  event.preventDefault();
  throw new Error(event.message || 'The simulation could not be loaded.');
};

/** Simulates in a worker, which starts when this module loads and serves every job. */
export const studioInWorker: Studio = {
  isRemote: true,
  open(brief, hear) {
    const id = ++lastId;
    listeners.set(id, hear);
    post({ id, brief });
    return {
      send: (order) => post({ id, order }),
      close() {
        listeners.delete(id);
        post({ id });
      },
    };
  },
};
