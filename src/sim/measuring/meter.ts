/** Measures the things that have trails. It reads the world after each tick, and never writes it. */
import { distance, type Point } from '../../maths/point.ts';
import { trailedIn } from '../../scene/measuring/instruments.ts';
import { MEASURED_SECONDS, timingsOf } from '../../scene/measuring/timings.ts';
import type { Dot, Ending, Measures, Timing } from '../../scene/measuring/timings.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { SimEvent } from '../events.ts';
import type { Props } from '../props/props.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { PHYSICS, ticksIn } from '../tuning.ts';
import type { World } from '../world.ts';
import { crossing, landing } from './finishes.ts';
import { extend, lapFrom, readingOf, SETTLING, type Lap } from './lap.ts';
import { sampleOfFigure, sampleOfProp, type Sample } from './sample.ts';

/** Ticks: between dots, of stillness after settling, and of stillness that is a stop. */
const TICKS = { dot: ticksIn(0.1), pause: ticksIn(0.1), rest: ticksIn(1) };
const LAST_TICK = ticksIn(MEASURED_SECONDS);
/** px in a tick: less is stillness, and more is being put somewhere else. */
const STEP = { still: 0.01, leap: 120 };
/** px. A thing that has gone no farther from its last dot leaves no new one. */
const DOT_GAP = 2;
/** Ticks. Each substep moves a body at the speed of its end, which puts a fall half a substep ahead. */
const HEAD_START = 0.5 / PHYSICS.substeps;

interface Track {
  last?: Sample;
  /** px sideways in the last tick. */
  across: number;
  /** Ticks since it moved. */
  still: number;
  dot?: Point;
}

interface Clock {
  lap?: Lap;
  end?: { readonly ending: Ending; readonly endTick: number };
}

export interface MeterState {
  readonly tracks: Map<Id, Track>;
  /** One for each timing. */
  readonly clocks: readonly Clock[];
  /** The same object for as long as nothing changes. */
  shown?: Measures;
}

export function newMeterState(scene: Scene): MeterState | undefined {
  const tracks = trailedIn(scene).map(({ id }): [Id, Track] => [
    id,
    { across: 0, still: TICKS.rest },
  ]);
  if (tracks.length === 0) return undefined;
  return { tracks: new Map(tracks), clocks: timingsOf(scene).map(() => ({})) };
}

const stepOf = (before?: Sample, now?: Sample): number =>
  before && now && !(before.isPlanted && now.isPlanted) ? distance(before.at, now.at) : 0;

export class Meter {
  readonly #timings: readonly Timing[];

  constructor(
    private readonly state: MeterState,
    private readonly world: World,
    scene: Scene,
    private readonly props: Props,
    private readonly rigs: ReadonlyMap<Id, StickmanRig>,
  ) {
    this.#timings = timingsOf(scene);
    if (!state.shown) this.watch(0, []);
  }

  watch(tick: number, events: readonly SimEvent[]): void {
    const { state } = this;
    if (tick > LAST_TICK) return;
    const newDots: Dot[] = [];
    let [hasChanged, isMoving] = [!state.shown || tick === LAST_TICK, false];
    for (const [id, track] of state.tracks) {
      const now = this.#sample(id);
      const isLost = events.some((event) => event.type === 'fell_off' && event.id === id);
      this.#timings.forEach((timing, index) => {
        const clock = state.clocks[index];
        if (timing.thing.id !== id || !clock || clock.end) return;
        const ending = isLost ? 'lost' : this.#time(timing, clock, track, now, tick);
        if (ending) clock.end = { ending, endTick: tick };
        else if (tick === LAST_TICK)
          clock.end = { ending: track.still < TICKS.pause ? 'time_up' : 'rest', endTick: tick };
        hasChanged ||= ending !== undefined;
      });
      track.across = now && track.last ? now.at.x - track.last.at.x : 0;
      track.still = stepOf(track.last, now) < STEP.still ? track.still + 1 : 0;
      track.last = now;
      const isDue = now && tick % TICKS.dot === 0 && !this.#hasFinished(id);
      if (isDue && !(track.dot && distance(track.dot, now.at) < DOT_GAP)) {
        track.dot = now.at;
        newDots.push({ id, tick, x: now.at.x, y: now.at.y });
      }
      const isFollowed = tick < LAST_TICK && !this.#hasFinished(id);
      hasChanged ||= isFollowed && track.still === 0;
      isMoving ||= isFollowed && track.still < TICKS.rest;
    }
    if (!hasChanged && newDots.length === 0 && isMoving === state.shown?.isMoving) return;
    const readings = this.#timings.map(({ thing }, index) =>
      readingOf(thing.id, state.clocks[index]?.lap, state.clocks[index]?.end),
    );
    state.shown = { readings, newDots, isMoving };
  }

  /** Its trail ends there, or a ball's bounces would be dotted over its fall. */
  #hasFinished(id: Id): boolean {
    return this.#timings.every(({ thing }, index) => {
      const ending = this.state.clocks[index]?.end?.ending;
      return thing.id !== id || ending === 'landing' || ending === 'line';
    });
  }

  #sample(id: Id): Sample | undefined {
    const [prop, rig] = [this.props.find(id), this.rigs.get(id)];
    return prop ? sampleOfProp(prop) : rig && sampleOfFigure(rig);
  }

  /** Says how it ended, if it did so in this tick. */
  #time(timing: Timing, clock: Clock, track: Track, now: Sample | undefined, tick: number) {
    const { last: before, still } = track;
    const hasGone = clock.lap !== undefined && clock.lap.reach >= SETTLING;
    const step = stepOf(before, now);
    if (!before || !now || step > STEP.leap) {
      if (!hasGone && step > 0) clock.lap = undefined;
      return hasGone ? 'rest' : undefined;
    }
    if (step < STEP.still) return hasGone && still + 1 >= TICKS.rest ? 'rest' : undefined;
    if (!clock.lap || (!hasGone && still >= TICKS.pause)) clock.lap = lapFrom(before.at, tick - 1);
    const { lap } = clock;
    const { thing, watch, until } = timing;
    const landed = landing(this.world, thing.id, before, now, track.across);
    const finish =
      until === 'line' && watch
        ? crossing(watch, lap.from, before, now)
        : until === 'landing' && landed && landed.at.y - lap.top >= SETTLING && landed;
    if (finish) {
      extend(lap, finish.at, tick - 1 + finish.share + HEAD_START);
      return until;
    }
    // What lands dead has moved for only a part of the tick.
    const isDead = landed && Math.abs(now.fall) < PHYSICS.stillSpeed;
    if (landed) extend(lap, landed.at, tick);
    extend(lap, now.at, isDead ? tick - 1 + landed.share + HEAD_START : tick);
    return undefined;
  }
}
