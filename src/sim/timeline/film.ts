import type { Dot, Measures } from '../../scene/measuring/timings.ts';
import type { CrewFrame } from '../crew-frame.ts';
import type { Cue, SimEvent, TickReport } from '../events.ts';
import type { Frame } from '../frame.ts';
import { entrancesAt, LOOK_BACK_TICKS, withLingering, type Entrances } from './lingering.ts';
import { unpackFrame, type PackedTick } from './unpack.ts';
import type { TickBuffer } from '../jobs/tick-buffer.ts';

interface Kept extends PackedTick, Partial<TickReport> {
  /** How many ticks nothing has been happening for. */
  readonly quietTicks: number;
  /** What the film weighed once this tick was on it, counting from the start of the run. */
  readonly bytes: number;
  readonly entrances?: Entrances;
  readonly measures?: Measures;
}

/** About what things weigh, for the memory budget. */
const BYTES = { tick: 64, number: 4, slot: 8, change: 120 } as const;

function changed<Thing>(list: readonly Thing[], changes?: readonly (readonly [number, Thing])[]) {
  if (!changes) return list;
  const copy = list.slice();
  for (const [index, thing] of changes) copy[index] = thing;
  return copy;
}

/** A skeleton crosses threads as a copy. A figure keeps its first, by which its art is looked up. */
const withSkeletons = (figures: Kept['figures'], before?: Kept['figures']): Kept['figures'] =>
  figures === before
    ? figures
    : figures.map((facts, index) => {
        const skeleton = before?.[index]?.skeleton;
        return skeleton && skeleton !== facts.skeleton ? { ...facts, skeleton } : facts;
      });

/** All that a run has shown, kept so that any tick can be drawn again without simulating. */
export class Film {
  firstTick = 0;
  readonly #ticks: Kept[] = [];
  /** In order. They outlast the ticks that are dropped. */
  #dots: Dot[] = [];

  /** One less than `firstTick` while it is empty. */
  get lastTick(): number {
    return this.firstTick + this.#ticks.length - 1;
  }

  get bytes(): number {
    return (this.#ticks.at(-1)?.bytes ?? 0) - (this.#ticks[0]?.bytes ?? 0);
  }

  /** Takes the tick buffers that follow its last tick, as far as `until`. */
  add({ firstTick, ticks, numbers }: TickBuffer, until: number): void {
    let start = 0;
    for (const news of ticks.slice(0, Math.max(0, until - firstTick + 1))) {
      const { end, events, cues, holds } = news;
      const last = this.#ticks.at(-1);
      const figures = withSkeletons(changed(last?.figures ?? [], news.figures), last?.figures);
      const props = changed(last?.props ?? [], news.props);
      const slots = (news.figures ? figures.length : 0) + (news.props ? props.length : 0);
      const changes = [
        news.figures,
        news.props,
        news.measures?.readings,
        events,
        cues,
        holds,
      ].reduce((sum, list) => sum + (list?.length ?? 0), 0);
      const weight =
        BYTES.tick + (end - start) * BYTES.number + slots * BYTES.slot + changes * BYTES.change;
      const packed = { numbers, start, end, figures, props };
      this.#ticks.push({
        numbers,
        start,
        end,
        figures,
        props,
        game: news.game ?? last?.game,
        effects: news.effects ?? last?.effects,
        cut: news.cut ?? last?.cut,
        crew: news.crew ?? last?.crew,
        measures: news.measures ?? last?.measures,
        holds,
        events,
        cues,
        quietTicks: news.isQuiet ? (last?.quietTicks ?? 0) + 1 : 0,
        bytes: (last?.bytes ?? 0) + weight,
        entrances: last && entrancesAt(this.lastTick + 1, last, packed, news),
      });
      if (news.measures) this.#dots.push(...news.measures.newDots);
      start = end;
    }
  }

  /** The tick may be fractional. Nothing, if it is not on the film. */
  frameAt(tick: number): Frame | undefined {
    const [from, to] = [this.#at(Math.floor(tick)), this.#at(Math.ceil(tick))];
    if (!from || !to) return undefined;
    const end = Math.floor(tick) - this.firstTick + 1;
    const recent = this.#ticks.slice(Math.max(0, end - LOOK_BACK_TICKS), end);
    const frame = withLingering(
      unpackFrame(tick, from, to),
      recent.flatMap(({ entrances }) => entrances ?? []),
    );
    const { measures } = from;
    return measures ? { ...frame, measures, dots: this.#dotsUntil(tick) } : frame;
  }

  measuresAt(tick: number): Measures | undefined {
    return this.#at(tick)?.measures;
  }

  crewAt(tick: number): CrewFrame | undefined {
    return this.#at(tick)?.crew;
  }

  quietAt(tick: number): number {
    return this.#at(tick)?.quietTicks ?? 0;
  }

  between(after: number, until: number): TickReport {
    const found = { events: [] as SimEvent[], cues: [] as Cue[] };
    const last = Math.min(until, this.lastTick);
    for (let tick = Math.max(Math.floor(after) + 1, this.firstTick); tick <= last; tick++) {
      const { events, cues } = this.#at(tick) as Kept;
      if (events) for (const event of events) found.events.push(event);
      if (cues) for (const cue of cues) found.cues.push(cue);
    }
    return found;
  }

  cutAfter(tick: number): void {
    this.#ticks.splice(tick - this.firstTick + 1);
    this.#dots = this.#dotsUntil(tick);
  }

  dropBefore(tick: number): void {
    this.#ticks.splice(0, tick - this.firstTick);
    this.firstTick = tick;
  }

  #dotsUntil(tick: number): Dot[] {
    return this.#dots.filter((dot) => dot.tick <= tick);
  }

  #at(tick: number): Kept | undefined {
    return this.#ticks[tick - this.firstTick];
  }
}
