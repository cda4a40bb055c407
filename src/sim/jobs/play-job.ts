import { clamp } from '../../maths/number.ts';
import type { Scene } from '../../scene/types.ts';
import type { Input, TickReport } from '../events.ts';
import { TICKS_PER_SECOND } from '../frame.ts';
import { Simulation } from '../simulation.ts';
import type { Order, Reply } from './protocol.ts';
import { TickPacker } from './tick-packer.ts';
import { Snapshots } from './snapshots.ts';

/** Snapshots are fewer in a scene of many things, where each weighs more. */
const SNAPSHOTS = { everyTicks: 4 * TICKS_PER_SECOND, fewest: 6, most: 150, thingsInAll: 5000 };

/** The simulating half of a run. It obeys orders, and sends the ticks that it makes as tick buffers. */
export class PlayJob {
  #live: Simulation;
  #inspected?: Simulation;
  #packer = new TickPacker();
  readonly #snapshots: Snapshots;
  /** By the last tick without them. */
  readonly #inputs = new Map<number, Input[]>();
  readonly #edits = new Map<number, Scene>();
  #goal = 0;
  #cuts = 0;

  constructor(
    private scene: Scene,
    private readonly reply: (reply: Reply) => void,
  ) {
    const { fewest, most, thingsInAll } = SNAPSHOTS;
    const things = scene.stickmen.length + scene.props.length;
    this.#live = new Simulation(scene);
    this.#snapshots = new Snapshots(this.#live, clamp(thingsInAll / things, fewest, most));
    this.#packer.add(this.#live.frame(), { events: [], cues: [] }, false);
    this.#sendTicks();
  }

  get hasWork(): boolean {
    return this.#live.tick < this.#goal;
  }

  obey(order: Order): void {
    const { tick } = order;
    switch (order.type) {
      case 'reach':
        return void (this.#goal = Math.max(this.#goal, tick));
      case 'cut':
        return this.#cutAfter(tick);
      case 'input':
        return void this.#inputs.set(tick, [...(this.#inputs.get(tick) ?? []), order.input]);
      case 'redirect':
        return void this.#edits.set(tick, (this.scene = order.scene));
      case 'forget':
        return this.#snapshots.dropBefore(tick);
      case 'look_inside':
        return this.#lookInside(tick);
    }
  }

  /** Simulates one tick if any is wanted, and more while there is time. */
  work(hasTime: () => boolean): void {
    for (let goesOn = this.hasWork; goesOn; goesOn = this.hasWork && hasTime()) this.#simulate();
    this.#sendTicks();
  }

  #simulate(): void {
    const live = this.#live;
    const report = this.#step(live);
    this.#packer.add(live.frame(), report, report.events.length === 0 && live.isStill());
    if (live.tick % SNAPSHOTS.everyTicks !== 0) return;
    // The picture must not wait for a snapshot, which takes several ticks' time.
    this.#sendTicks();
    this.#snapshots.add(live);
  }

  #sendTicks(): void {
    const buffer = this.#packer.flush();
    if (buffer) this.reply({ type: 'ticks', buffer, cuts: this.#cuts });
  }

  #step(simulation: Simulation): TickReport {
    const edited = this.#edits.get(simulation.tick);
    if (edited) simulation.redirect(edited);
    return simulation.step(this.#inputs.get(simulation.tick));
  }

  /** Goes on with `near`, if that is quicker than starting from a snapshot. */
  #simulationAt(tick: number, near?: Simulation): Simulation {
    const snapshot = this.#snapshots.before(tick);
    const isCloser = near && near.tick <= tick && near.tick >= snapshot.state.tick;
    const simulation = isCloser ? near : Simulation.restore(snapshot);
    while (simulation.tick < tick) this.#step(simulation);
    return simulation;
  }

  #lookInside(tick: number): void {
    if (tick < this.#live.tick) this.#inspected = this.#simulationAt(tick, this.#inspected);
    const simulation = (tick < this.#live.tick && this.#inspected) || this.#live;
    const insides = { ...simulation.inspect(), tick: simulation.tick, hash: simulation.hash() };
    this.reply({ type: 'insides', insides });
  }

  #cutAfter(tick: number): void {
    this.#cuts++;
    this.#goal = tick;
    if (tick < this.#live.tick) {
      this.#live = this.#simulationAt(tick);
      this.#snapshots.cutAfter(tick);
      this.#packer = new TickPacker(this.#live.frame());
    }
    this.#inspected = undefined;
    for (const later of this.#inputs.keys()) if (later >= tick) this.#inputs.delete(later);
    // An edit belongs to the document, so one made later on still holds from here.
    for (const later of this.#edits.keys()) {
      if (later > tick && this.#edits.delete(later)) this.#edits.set(tick, this.scene);
    }
  }
}
