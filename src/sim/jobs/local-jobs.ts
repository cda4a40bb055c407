import { convert } from '../performance/cards.ts';
import { Forecaster } from './forecaster.ts';
import type { JobRequest, Order, Reply, JobHost } from './protocol.ts';
import { PlayJob } from './play-job.ts';

/** Simulating that can be done a little at a time. */
export interface Job {
  readonly hasWork: boolean;
  obey?(order: Order): void;
  /** Does some of it, and more while there is time. */
  work(hasTime: () => boolean): void;
}

function forecasting(forecaster: Forecaster, reply: (reply: Reply) => void): Job {
  const job = {
    hasWork: true,
    work(hasTime: () => boolean) {
      if (!job.hasWork) return;
      const known = forecaster.cards.size;
      while (!forecaster.advance(1) && hasTime());
      const { cards, isDone } = forecaster;
      job.hasWork = !isDone;
      if (isDone || cards.size > known)
        reply({ type: 'cards', cards: [...cards].slice(known), spans: forecaster.spans, isDone });
    },
  };
  return job;
}

function converting(ticks: ReturnType<typeof convert>, reply: (reply: Reply) => void): Job {
  const job = {
    hasWork: true,
    work(hasTime: () => boolean) {
      if (!job.hasWork) return;
      let next = ticks.next();
      while (!next.done && hasTime()) next = ticks.next();
      job.hasWork = !next.done;
      if (next.done) reply({ type: 'rows', rows: next.value });
    },
  };
  return job;
}

export function startJob(request: JobRequest, reply: (reply: Reply) => void): Job {
  const { job, scene } = request;
  if (job === 'convert') return converting(convert(scene, request.performance), reply);
  return job === 'play' ? new PlayJob(scene, reply) : forecasting(new Forecaster(scene), reply);
}

/** Simulates on the caller's own thread, at once. */
export const localJobs: JobHost = {
  isRemote: false,
  open(request, hear) {
    const job = startJob(request, hear);
    job.work(() => true);
    return {
      send(order) {
        job.obey?.(order);
        job.work(() => true);
      },
      close: () => undefined,
    };
  },
};
