import { startJob, type Job } from '../../src/sim/jobs/local-jobs.ts';

/** Stands in for the worker: everything is copied on its way, and travels only when a test says. */
export class SlowJobs {
  readonly isRemote = true;
  private readonly running = new Set<Job>();
  private readonly orders = [];
  private readonly replies = [];

  get openJobs() {
    return this.running.size;
  }

  open(request, hear) {
    const isOpen = () => this.running.has(job);
    const job = startJob(structuredClone(request), (reply) => {
      const copy = structuredClone(reply);
      this.replies.push(() => isOpen() && hear(copy));
    });
    this.running.add(job);
    return {
      send: (order) => this.orders.push(() => job.obey(structuredClone(order))),
      close: () => this.running.delete(job),
    };
  }

  /** So many orders arrive, then so many ticks are simulated, then so many replies arrive. */
  deliver({ orders, ticks, replies }) {
    for (const obey of this.orders.splice(0, orders)) obey();
    for (const job of ticks > 0 ? this.running : []) {
      let left = ticks;
      while (left > 0 && job.hasWork) job.work(() => --left > 0);
    }
    for (const hear of this.replies.splice(0, replies)) hear();
  }

  catchUp() {
    this.deliver({ orders: Infinity, ticks: Infinity, replies: Infinity });
  }
}
