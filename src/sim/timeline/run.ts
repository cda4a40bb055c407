import { clamp } from '../../maths/number.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { Input, TickReport } from '../events.ts';
import { TICKS_PER_SECOND, type Frame, type Inspection } from '../frame.ts';
import { Simulation } from '../simulation.ts';
import { blendFrames } from './blend.ts';
import { Film, REEL_TICKS } from './film.ts';
import { Snapshots } from './snapshots.ts';

/** `tick` is the one that was on screen: the input takes effect in the step that follows it. */
export interface LoggedInput {
  readonly tick: number;
  readonly input: Input;
}

export interface RuleMark {
  readonly tick: number;
  readonly id: Id;
}

/** How much of its past a run keeps. Beyond either, its oldest part is forgotten. */
export interface Budget {
  readonly ticks: number;
  readonly bytes: number;
}

const BUDGET: Budget = { ticks: 10 * 60 * TICKS_PER_SECOND, bytes: 96_000_000 };

/** Snapshots are fewer in a scene of many things, where each weighs more. */
const SNAPSHOTS = { everyTicks: 2 * REEL_TICKS, fewest: 6, most: 150, thingsInAll: 5000 } as const;

/** A beat after the last thing happens, so that an ending is never abrupt. */
const ENDING_TICKS = TICKS_PER_SECOND;

/**
 * One performance of a scene, which can be looked at anywhere in its past and taken up again from
 * there. It has no playhead: callers ask for the tick that they show, which may be fractional.
 */
export class Run {
  #live: Simulation;
  /** A second simulation, for questions about the past that the film cannot answer. */
  #revisited?: Simulation;
  readonly #film: Film;
  readonly #snapshots: Snapshots;
  /** By the tick that was on screen. */
  readonly #inputs = new Map<number, Input[]>();
  readonly #edits = new Map<number, Scene>();
  #lastInputTick = -1;
  #marks: RuleMark[] = [];

  constructor(
    private scene: Scene,
    inputs: readonly LoggedInput[] = [],
    private readonly budget = BUDGET,
  ) {
    const { fewest, most, thingsInAll } = SNAPSHOTS;
    const things = scene.stickmen.length + scene.props.length;
    this.#live = new Simulation(scene);
    this.#film = new Film(this.#live.frame());
    this.#snapshots = new Snapshots(this.#live, clamp(thingsInAll / things, fewest, most));
    for (const { tick, input } of inputs) this.#log(tick, input);
  }

  get firstTick(): number {
    return this.#film.firstTick;
  }

  get lastTick(): number {
    return this.#film.lastTick;
  }

  /** Where rules fired, in order. */
  get marks(): readonly RuleMark[] {
    return this.#marks;
  }

  /** With the scene, all that another run needs to perform the same. */
  get inputs(): LoggedInput[] {
    return [...this.#inputs].flatMap(([tick, inputs]) => inputs.map((input) => ({ tick, input })));
  }

  /** Simulates as far as is needed to show the tick. The past costs nothing. */
  advanceTo(tick: number): void {
    while (this.lastTick < tick) {
      const report = this.#step(this.#live);
      const isQuiet = report.events.length === 0 && this.#live.isStill();
      this.#film.add(this.#live.frame(), report, isQuiet);
      for (const { type, tick, id } of report.events) {
        if (type === 'rule_fired') this.#marks.push({ tick, id });
      }
      if (this.lastTick % SNAPSHOTS.everyTicks === 0) this.#keepWithinBudget();
    }
  }

  frameAt(tick: number): Frame {
    const at = clamp(tick, this.firstTick, this.lastTick);
    const whole = Math.floor(at);
    const frame = this.#film.frameAt(whole);
    return at === whole ? frame : blendFrames(frame, this.#film.frameAt(whole + 1), at - whole);
  }

  /** What happened after one tick, up to and including another. */
  between(after: number, until: number): TickReport {
    return this.#film.between(after, until);
  }

  /** The second that leads up to the tick. */
  recent(tick: number): TickReport {
    return this.between(tick - TICKS_PER_SECOND, tick);
  }

  /** Everything has been done and still for a moment, and no logged input is yet to come. */
  isOver(tick: number): boolean {
    const at = this.#known(Math.floor(tick));
    return at > this.#lastInputTick && this.#film.quietAt(at) >= ENDING_TICKS;
  }

  /** An input made in the past replaces all that followed. */
  input(tick: number, input: Input): void {
    this.#log(this.#forkAt(tick), input);
  }

  /** Goes on from the tick with the queues and rules of an edited scene. */
  redirect(tick: number, scene: Scene): void {
    this.scene = scene;
    this.#edits.set(this.#forkAt(tick), scene);
  }

  hashAt(tick: number): string {
    return this.#simulationAt(this.#known(tick)).hash();
  }

  inspectAt(tick: number): Inspection {
    return this.#simulationAt(this.#known(tick)).inspect();
  }

  #known(tick: number): number {
    return clamp(Math.ceil(tick), this.firstTick, this.lastTick);
  }

  #log(tick: number, input: Input): void {
    this.#inputs.set(tick, [...(this.#inputs.get(tick) ?? []), input]);
    this.#lastInputTick = Math.max(this.#lastInputTick, tick);
  }

  #step(simulation: Simulation): TickReport {
    const edited = this.#edits.get(simulation.tick);
    if (edited) simulation.redirect(edited);
    return simulation.step(this.#inputs.get(simulation.tick));
  }

  #simulationAt(tick: number): Simulation {
    if (tick === this.lastTick) return this.#live;
    const snapshot = this.#snapshots.before(tick);
    const near = this.#revisited;
    const isCloser = near && near.tick <= tick && near.tick >= snapshot.state.tick;
    const simulation = (this.#revisited = isCloser ? near : Simulation.restore(snapshot));
    while (simulation.tick < tick) this.#step(simulation);
    return simulation;
  }

  /** Makes the tick the last one, and returns it as a whole number. */
  #forkAt(tick: number): number {
    const at = this.#known(tick);
    if (at === this.lastTick) return at;
    this.#live = this.#simulationAt(at);
    this.#revisited = undefined;
    this.#film.cutAfter(at);
    this.#snapshots.cutAfter(at);
    this.#marks = this.#marks.filter((mark) => mark.tick <= at);
    for (const later of this.#inputs.keys()) if (later >= at) this.#inputs.delete(later);
    this.#lastInputTick = Math.min(this.#lastInputTick, at);
    // An edit belongs to the document, so one made later on still holds from here.
    for (const later of this.#edits.keys()) {
      if (later > at && this.#edits.delete(later)) this.#edits.set(at, this.scene);
    }
    return at;
  }

  #keepWithinBudget(): void {
    this.#snapshots.add(this.#live);
    const { ticks, bytes } = this.budget;
    while (this.lastTick - this.firstTick > ticks || this.#film.bytes > bytes) {
      if (!this.#snapshots.dropOldest()) break;
      this.#film.dropBefore(this.#snapshots.oldestTick);
      this.#marks = this.#marks.filter(({ tick }) => tick >= this.firstTick);
    }
  }
}
