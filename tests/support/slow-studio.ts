import { startJob, type Job } from '../../src/sim/studio/jobs.ts';

/** Stands in for the worker: everything is copied on its way, and travels only when a test says. */
export class SlowStudio {
  readonly isRemote = true;
  private readonly jobs = new Set<Job>();
  private readonly orders = [];
  private readonly replies = [];

  get openJobs() {
    return this.jobs.size;
  }

  open(brief, hear) {
    const isOpen = () => this.jobs.has(job);
    const job = startJob(structuredClone(brief), (reply) => {
      const copy = structuredClone(reply);
      this.replies.push(() => isOpen() && hear(copy));
    });
    this.jobs.add(job);
    return {
      send: (order) => this.orders.push(() => job.obey(structuredClone(order))),
      close: () => this.jobs.delete(job),
    };
  }

  /** So many orders arrive, then so many ticks are simulated, then so many replies arrive. */
  deliver({ orders, ticks, replies }) {
    for (const obey of this.orders.splice(0, orders)) obey();
    for (const job of ticks > 0 ? this.jobs : []) {
      let left = ticks;
      job.work(() => --left > 0);
    }
    for (const hear of this.replies.splice(0, replies)) hear();
  }

  catchUp() {
    this.deliver({ orders: Infinity, ticks: Infinity, replies: Infinity });
  }
}
