import { Forecast } from './forecast.ts';
import type { Brief, Order, Reply, Studio } from './orders.ts';
import { Production } from './production.ts';

/** Simulating that can be done a little at a time. */
export interface Job {
  readonly hasWork: boolean;
  obey?(order: Order): void;
  /** Does some of it, and more while there is time. */
  work(hasTime: () => boolean): void;
}

function forecasting(forecast: Forecast, reply: (reply: Reply) => void): Job {
  const job = {
    hasWork: true,
    work(hasTime: () => boolean) {
      if (!job.hasWork) return;
      const known = forecast.cards.size;
      while (!forecast.advance(1) && hasTime());
      const { cards, isDone } = forecast;
      job.hasWork = !isDone;
      if (isDone || cards.size > known)
        reply({ type: 'cards', cards: [...cards].slice(known), isDone });
    },
  };
  return job;
}

export const startJob = ({ job, scene }: Brief, reply: (reply: Reply) => void): Job =>
  job === 'play' ? new Production(scene, reply) : forecasting(new Forecast(scene), reply);

/** Simulates on the caller's own thread, at once. */
export const studioHere: Studio = {
  isRemote: false,
  open(brief, hear) {
    const job = startJob(brief, hear);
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
