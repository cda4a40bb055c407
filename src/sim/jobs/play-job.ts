import { clamp } from '../../maths/number.ts';
import type { Scene } from '../../scene/types.ts';
import type { Input, TickReport } from '../events.ts';
import { TICKS_PER_SECOND } from '../frame.ts';
import { Simulation, type Snapshot } from '../simulation.ts';
import type { Order, Reply } from './protocol.ts';
import { TickPacker } from './tick-packer.ts';
import { Snapshots } from './snapshots.ts';

/** Snapshots are fewer in a scene of many things, where each weighs more. */
const SNAPSHOTS = { everyTicks: 4 * TICKS_PER_SECOND, fewest: 6, most: 150, thingsInAll: 5000 };

/** For a while after the follower has been this far behind, it is left snapshots to leap to. */
const LEAPS = { whenBehind: 8, forTicks: 4 * TICKS_PER_SECOND, everyTicks: 12 };

/** The simulating half of a run. It obeys orders, and sends the ticks that it makes as tick buffers. */
export class PlayJob {
  #live: Simulation;
  /** Keeps pace with the picture, behind the ticks in hand, so that a touch has no catching up to do. */
  #follower?: Simulation;
  #followed?: number;
  /** Among the ticks in hand, and the last before them. */
  #leaps: Snapshot[] = [];
  #leapsUntil = 0;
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
    return this.#live.tick < this.#goal || this.#isFollowerBehind;
  }

  get #isFollowerBehind(): boolean {
    const tick = this.#followed ?? Infinity;
    return tick < this.#live.tick && tick !== this.#follower?.tick;
  }

  obey(order: Order): void {
    const { tick } = order;
    switch (order.type) {
      case 'reach':
        return void (this.#goal = Math.max(this.#goal, tick));
      case 'follow':
        return this.#noteFollowed(tick);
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

  /** Simulates at least one of the ticks that have been asked for, and more while there is time. */
  work(hasTime: () => boolean): void {
    const live = this.#live;
    if (live.tick >= this.#goal) return this.#follow(hasTime);
    while (live.tick < this.#goal) {
      // A copy made in passing saves the follower the way from the last snapshot.
      if (!this.#follower && live.tick === this.#followed) {
        this.#sendTicks();
        this.#follower = Simulation.restore(live.snapshot());
      }
      const report = this.#step(live);
      this.#packer.add(live.frame(), report, report.events.length === 0 && live.isStill());
      if (live.tick % SNAPSHOTS.everyTicks === 0) {
        // A snapshot takes as long as several ticks, which must not wait for it.
        this.#sendTicks();
        this.#snapshots.add(live);
      }
      this.#leaveLeap(live);
      if (!hasTime()) break;
    }
    this.#sendTicks();
  }

  #noteFollowed(tick: number): void {
    const behind = (this.#followed ?? 0) - (this.#follower?.tick ?? Infinity);
    if (behind > LEAPS.whenBehind) this.#leapsUntil = tick + LEAPS.forTicks;
    this.#followed = tick;
    this.#leaps = this.#leaps.filter(({ state }) => state.tick > tick - LEAPS.everyTicks);
  }

  /** Only with ticks in hand, since the picture must not wait for it. */
  #leaveLeap(live: Simulation): void {
    const isAhead = live.tick - (this.#followed ?? Infinity) >= LEAPS.everyTicks;
    if (isAhead && live.tick < this.#leapsUntil && live.tick % LEAPS.everyTicks === 0)
      this.#leaps.push(live.snapshot());
  }

  #follow(hasTime: () => boolean): void {
    if (this.#followed === undefined || !this.#isFollowerBehind) return;
    const follower = (this.#follower = this.#startFor(this.#followed, this.#follower));
    while (follower.tick < this.#followed) {
      this.#step(follower);
      if (!hasTime()) break;
    }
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

  /** `near`, if going on with that is quicker than starting from a snapshot. */
  #startFor(tick: number, near?: Simulation): Simulation {
    const snapshot =
      this.#leaps.findLast(({ state }) => state.tick <= tick) ?? this.#snapshots.before(tick);
    const isCloser = near && near.tick <= tick && near.tick >= snapshot.state.tick;
    return isCloser ? near : Simulation.restore(snapshot);
  }

  #simulationAt(tick: number, near?: Simulation): Simulation {
    const simulation = this.#startFor(tick, near);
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
      this.#live = this.#simulationAt(tick, this.#follower);
      this.#snapshots.cutAfter(tick);
      this.#packer = new TickPacker(this.#live.frame());
    }
    this.#leaps = [];
    this.#follower = this.#followed = this.#inspected = undefined;
    for (const later of this.#inputs.keys()) if (later >= tick) this.#inputs.delete(later);
    // An edit belongs to the document, so one made later on still holds from here.
    for (const later of this.#edits.keys()) {
      if (later > tick && this.#edits.delete(later)) this.#edits.set(tick, this.scene);
    }
  }
}
