import type { Simulation, Snapshot } from '../simulation.ts';

/** Copies of the simulation from which a run can go on. */
export class Snapshots {
  #kept: Snapshot[];

  constructor(
    opening: Simulation,
    private readonly most: number,
  ) {
    this.#kept = [opening.snapshot()];
  }

  /** When there are too many, the one that leaves the smallest gap goes. */
  add(simulation: Simulation): void {
    const kept = this.#kept;
    kept.push(simulation.snapshot());
    if (kept.length <= this.most) return;
    const gaps = kept
      .slice(2)
      .map(({ state }, index) => state.tick - (kept[index]?.state.tick ?? 0));
    kept.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
  }

  /** The latest that is not after the tick. */
  before(tick: number): Snapshot {
    return this.#kept.findLast((each) => each.state.tick <= tick) as Snapshot;
  }

  cutAfter(tick: number): void {
    this.#kept = this.#kept.filter((each) => each.state.tick <= tick);
  }

  /** Keeps what is needed to reach the tick, and every later one. */
  dropBefore(tick: number): void {
    this.#kept.splice(0, this.#kept.indexOf(this.before(tick)));
  }
}
