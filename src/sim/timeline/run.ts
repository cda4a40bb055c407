import { clamp } from '../../maths/number.ts';
import { Emitter } from '../../state/emitter.ts';
import { hasHero, waitingIn } from '../../scene/game/parts.ts';
import { tappableIn } from '../../scene/takes.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { CrewFrame } from '../crew-frame.ts';
import type { Input, TickReport } from '../events.ts';
import { TICKS_PER_SECOND, type Frame } from '../frame.ts';
import { restingFrame } from '../resting.ts';
import { Film } from './film.ts';
import { releasesAfter } from './input-log.ts';
import type { Insides, JobChannel, LoggedInput, Reply, JobHost } from '../jobs/protocol.ts';

export interface RuleMark {
  readonly tick: number;
  readonly id: Id;
}

/** How much of its past a run keeps. Beyond either, its oldest part is forgotten. */
export interface Budget {
  readonly ticks: number;
  readonly bytes: number;
}

export interface RunOptions {
  readonly inputs?: readonly LoggedInput[];
  readonly budget?: Budget;
  readonly jobs: JobHost;
  /** No finger will poke or hold anything in it, so the host may work far ahead. */
  readonly isOnlyWatched?: boolean;
}

const BUDGET: Budget = { ticks: 10 * 60 * TICKS_PER_SECOND, bytes: 96_000_000 };
const FORGOTTEN_AT_A_TIME = 4 * TICKS_PER_SECOND;

/** A beat after the last thing happens, so that an ending is never abrupt. */
const ENDING_TICKS = TICKS_PER_SECOND;

/** The ticks that a remote host keeps in hand beyond the next picture, and at which it is asked for more. */
interface Lead {
  readonly most: number;
  readonly least: number;
}

/**
 * Ticks in hand hide a host's slow moments, but an input has to wait until they have been shown.
 * Two are used up while a finger that has landed turns out to be a tap or a drag.
 */
const LEADS = {
  steered: { most: 0, least: 0 },
  touchable: { most: 2, least: 2 },
  watched: { most: 60, least: 30 },
} satisfies Record<string, Lead>;

function leadFor(scene: Scene, isOnlyWatched: boolean): Lead {
  if (hasHero(scene)) return LEADS.steered;
  return isOnlyWatched && tappableIn(scene).size === 0 ? LEADS.watched : LEADS.touchable;
}

/** Stands in for tick 0 until a remote host has sent it. */
function openingOf(scene: Scene): Frame {
  const [frame, waiting] = [restingFrame(scene), waitingIn(scene)];
  const figures = frame.figures.map((each) => ({
    ...each,
    out: each.hidden ?? waiting.includes(each.id),
  }));
  return { ...frame, figures };
}

/**
 * One playing of a scene, which can be looked at anywhere in its past and taken up again from
 * there. It has no playhead: callers ask for the tick that they show, which may be fractional.
 */
export class Run {
  /** Sent when more ticks have come from a remote host. */
  readonly arrivals = new Emitter();
  /** As far as it has been played. The film may be longer. */
  lastTick = 0;
  /** Fingers are on it. It uses up its ticks in hand, and asks for none ahead. */
  isSteered = false;
  readonly #film = new Film();
  readonly #channel: JobChannel;
  readonly #isRemote: boolean;
  readonly #isOnlyWatched: boolean;
  readonly #budget: Budget;
  #lead: Lead;
  #inputs: LoggedInput[] = [];
  #marks: RuleMark[] = [];
  /** The furthest tick that the host has been asked for, and the one it was last asked for. */
  #frontier = 0;
  #horizon = 0;
  #lastShown = 0;
  /** The tick of each cut. Ticks that were on their way at the time are good only that far. */
  readonly #cuts: number[] = [];
  readonly #askers: ((insides: Insides) => void)[] = [];

  constructor(
    private readonly scene: Scene,
    { inputs = [], budget = BUDGET, jobs, isOnlyWatched = false }: RunOptions,
  ) {
    this.#budget = budget;
    this.#lead = leadFor(scene, isOnlyWatched);
    this.#isRemote = jobs.isRemote;
    this.#isOnlyWatched = isOnlyWatched;
    this.#channel = jobs.open({ job: 'play', scene }, (reply) => this.#hear(reply));
    for (const { tick, input } of inputs) this.#log(tick, input);
  }

  get firstTick(): number {
    return this.#film.firstTick;
  }

  /** Where rules fired, in order. */
  get marks(): readonly RuleMark[] {
    return this.#marks;
  }

  /** The ticks after which its film has been rewritten, in the order that it happened. */
  get cuts(): readonly number[] {
    return this.#cuts;
  }

  /** With the scene, all that another run needs to perform the same. */
  get inputs(): readonly LoggedInput[] {
    return this.#inputs;
  }

  /**
   * Has as much simulated as is needed to show the tick, and gives how far it can be shown: less, if
   * a remote host is behind. `next` is the tick that the following picture is expected to show.
   */
  advanceTo(tick: number, next = tick): number {
    const isRemote = this.#isRemote;
    const { most, least } = isRemote && !this.isSteered ? this.#lead : LEADS.steered;
    const due = Math.ceil(isRemote ? next : tick);
    if (due + least > this.#horizon || (isRemote && this.#hasGoneBack(tick))) {
      this.#horizon = due + most;
      this.#frontier = Math.max(this.#frontier, this.#horizon);
      this.#channel.send({ type: 'reach', tick: this.#horizon });
    }
    this.#lastShown = Math.min(tick, Math.max(0, this.#film.lastTick));
    if (this.#lastShown > this.lastTick) this.#playedTo(Math.ceil(this.#lastShown));
    return this.#lastShown;
  }

  frameAt(tick: number): Frame {
    const frame = this.#film.frameAt(clamp(tick, this.firstTick, this.lastTick));
    return frame ?? openingOf(this.scene);
  }

  /** Of a whole tick, without the cost of its frame. */
  crewAt(tick: number): CrewFrame | undefined {
    return this.#film.crewAt(tick);
  }

  /** Likewise. */
  measuresAt(tick: number): Frame['measures'] {
    return this.#film.measuresAt(tick);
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
    return this.#film.quietAt(at) >= ENDING_TICKS && (this.#inputs.at(-1)?.tick ?? -1) < at;
  }

  /** Takes effect straight after the tick. An input made in the past replaces all that followed. */
  input(tick: number, input: Input): void {
    this.#log(this.#forkAt(this.#known(tick)), input);
  }

  /** The same while it is playing, but late enough that the picture never waits. */
  inputSoon(tick: number, input: Input): void {
    this.#log(this.#forkAt(this.soonAfter(tick)), input);
  }

  /** Where `inputSoon` logs: after the ticks in hand. */
  soonAfter(tick: number): number {
    const isAhead = this.#isRemote && !this.#hasGoneBack(tick);
    return Math.max(this.#known(tick), isAhead ? this.#horizon : 0);
  }

  /** Goes on from the tick with the queues and rules of an edited scene. */
  redirect(tick: number, scene: Scene): void {
    this.#lead = leadFor(scene, this.#isOnlyWatched);
    this.#channel.send({ type: 'redirect', tick: this.#forkAt(this.#known(tick)), scene });
  }

  lookInside(tick: number): Promise<Insides> {
    return new Promise((resolve) => {
      this.#askers.push(resolve);
      this.#channel.send({ type: 'look_inside', tick: this.#known(tick) });
    });
  }

  /** Lets the host go. What is on the film can still be looked at. */
  close(): void {
    this.#channel.close();
  }

  #known(tick: number): number {
    return clamp(Math.ceil(tick), this.firstTick, this.lastTick);
  }

  /** Pausing goes back to a whole tick, which does not count. */
  #hasGoneBack(tick: number): boolean {
    return tick < this.#lastShown - 1;
  }

  #hear(reply: Reply): void {
    if (reply.type === 'insides') this.#askers.shift()?.(reply.insides);
    if (reply.type !== 'ticks') return;
    this.#film.add(reply.buffer, Math.min(...this.#cuts.slice(reply.cuts)));
    if (this.#isRemote) this.arrivals.send();
  }

  #log(tick: number, input: Input): void {
    this.#inputs.push({ tick, input });
    this.#channel.send({ type: 'input', tick, input });
  }

  /** Makes the tick the last that has been asked for, and returns it. */
  #forkAt(tick: number): number {
    if (tick === this.#frontier && tick >= (this.#inputs.at(-1)?.tick ?? 0)) return tick;
    this.#frontier = this.#horizon = tick;
    this.lastTick = Math.min(this.lastTick, tick);
    this.#cuts.push(tick);
    this.#film.cutAfter(tick);
    this.#marks = this.#marks.filter((mark) => mark.tick <= tick);
    this.#inputs = this.#inputs.filter((each) => each.tick < tick);
    this.#channel.send({ type: 'cut', tick });
    // The fingers that were holding then have long been lifted.
    for (const release of releasesAfter(this.#inputs.map(({ input }) => input)))
      this.#log(tick, release);
    return tick;
  }

  #playedTo(last: number): void {
    for (const { type, tick, id } of this.between(this.lastTick, last).events) {
      if (type === 'rule_fired') this.#marks.push({ tick, id });
    }
    this.lastTick = last;
    const { ticks, bytes } = this.#budget;
    while (last - this.firstTick > ticks || this.#film.bytes > bytes) {
      const first = this.firstTick + FORGOTTEN_AT_A_TIME;
      if (first >= last) break;
      this.#film.dropBefore(first);
      this.#marks = this.#marks.filter(({ tick }) => tick >= first);
      this.#channel.send({ type: 'forget', tick: first });
    }
  }
}
