import { Production } from '../../src/sim/timeline/production.ts';

/** Stands in for the worker: everything is copied on its way, and travels only when a test says. */
export class SlowStudio {
  readonly isRemote = true;
  private readonly productions = new Set<Production>();
  private readonly orders = [];
  private readonly replies = [];

  get openRuns() {
    return this.productions.size;
  }

  open(scene, hear) {
    const isOpen = () => this.productions.has(production);
    const production = new Production(structuredClone(scene), (reply) => {
      const copy = structuredClone(reply);
      this.replies.push(() => isOpen() && hear(copy));
    });
    this.productions.add(production);
    return {
      send: (order) => this.orders.push(() => production.obey(structuredClone(order))),
      close: () => this.productions.delete(production),
    };
  }

  /** So many orders arrive, then so many ticks are simulated, then so many replies arrive. */
  deliver({ orders, ticks, replies }) {
    for (const obey of this.orders.splice(0, orders)) obey();
    for (const production of ticks > 0 ? this.productions : []) {
      let left = ticks;
      production.work(() => --left > 0);
    }
    for (const hear of this.replies.splice(0, replies)) hear();
  }

  catchUp() {
    this.deliver({ orders: Infinity, ticks: Infinity, replies: Infinity });
  }
}
