import type { JobChannel, JobHost, JobRequest, Order, Reply } from '../../sim/jobs/protocol.ts';

export type ToWorker = JobRequest | Order | { readonly type: 'close' };
/** Nothing more comes of a job after `closed`. */
export type FromWorker = Reply | { readonly type: 'closed' };

/** One for the job in hand, and one that is ready for the job that takes its place. */
const WORKERS_KEPT = 2;
/** A worker that has not let go of its job by then is inside one long tick. */
const CLOSING_MS = 500;

/** Gives each job a worker of its own, so that one which is stuck holds up no other and can be ended. */
export class WorkerPool implements JobHost {
  readonly isRemote = true;
  readonly #idle: Worker[] = [];
  #count = 0;

  constructor(private readonly startWorker: () => Worker) {
    this.#idle.push(this.#start());
  }

  open(request: JobRequest, hear: (reply: Reply) => void): JobChannel {
    // The last to be used has compiled the most.
    let worker: Worker | undefined = this.#idle.pop() ?? this.#start();
    const post = (message: ToWorker) => worker?.postMessage(message);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
    post(request);
    this.#keepSpare();
    return {
      send: post,
      close: () => {
        post({ type: 'close' });
        if (worker) this.#takeBack(worker);
        worker = undefined;
      },
    };
  }

  #takeBack(worker: Worker): void {
    const timer = setTimeout(() => this.#end(worker), CLOSING_MS);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type !== 'closed') return;
      clearTimeout(timer);
      if (this.#idle.length < WORKERS_KEPT) this.#idle.push(worker);
      else this.#end(worker);
    };
  }

  #start(): Worker {
    this.#count++;
    return this.startWorker();
  }

  #end(worker: Worker): void {
    worker.onmessage = null;
    worker.terminate();
    this.#count--;
    this.#keepSpare();
  }

  #keepSpare(): void {
    if (this.#count < WORKERS_KEPT && this.#idle.length === 0) this.#idle.push(this.#start());
  }
}
