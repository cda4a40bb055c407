import { WorkerPool } from './worker-pool.ts';

function startWorker(): Worker {
  const worker = new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module' });
  // Thrown again here, it is met like any other crash: with an apology, and the work kept.
  worker.onerror = (event) => {
    event.preventDefault();
    throw new Error(event.message || 'The simulation could not be loaded.');
  };
  return worker;
}

/** The app's simulating. Its first worker starts when this module loads. */
export const workerJobs = new WorkerPool(startWorker);
