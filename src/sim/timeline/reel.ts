import { samePoint } from '../../maths/point.ts';
import type { Cue, SimEvent, TickReport } from '../events.ts';
import type { FigureFrame, Frame, GameFrame, PropFrame } from '../frame.ts';
import { FIGURE_CHANNELS, PROP_CHANNELS } from './channels.ts';
import { Track } from './track.ts';

/** About what an event or a cue weighs, and a place in a list, for the memory budget. */
const EVENT_BYTES = 120;
const SLOT_BYTES = 8;

const unmoved = (a: PropFrame, b: PropFrame): boolean =>
  a === b ||
  (samePoint(a.position, b.position) &&
    a.rotation === b.rotation &&
    a.motion === b.motion &&
    PROP_CHANNELS.alike(a, b));

interface Packed {
  readonly first: Frame;
  readonly figures: readonly Track<FigureFrame>[];
  /** Nothing for a prop that lay still throughout. */
  readonly props: readonly (Track<PropFrame> | undefined)[];
  /** For each tick of a game. Ticks that show the same share one object. */
  readonly games?: readonly (GameFrame | undefined)[];
}

/** A few seconds of a run: whole frames while it is being filled, and tracks once it is packed. */
export class Reel implements TickReport {
  events: SimEvent[] = [];
  cues: Cue[] = [];
  /** For each tick, how many ticks nothing has been happening for. */
  readonly #quiet: number[] = [];
  #frames: Frame[] = [];
  #packed?: Packed;
  /** Counted when it is packed. */
  bytes = 0;

  constructor(readonly start: number) {}

  get length(): number {
    return this.#quiet.length;
  }

  add(frame: Frame, { events, cues }: TickReport, quietTicks: number): void {
    this.#frames.push(frame);
    this.#quiet.push(quietTicks);
    for (const event of events) this.events.push(event);
    for (const cue of cues) this.cues.push(cue);
  }

  pack(): void {
    const frames = this.#frames;
    const [first] = frames;
    if (!first) return;
    const figures = first.figures.map(
      (figure, at) =>
        new Track(
          FIGURE_CHANNELS,
          frames.map((frame) => frame.figures[at] ?? figure),
        ),
    );
    const props = first.props.map((prop, at) => {
      const seen = frames.map((frame) => frame.props[at] ?? prop);
      return seen.every((each) => unmoved(prop, each)) ? undefined : new Track(PROP_CHANNELS, seen);
    });
    const games = first.game && frames.map(({ game }) => game);
    this.#packed = { first, figures, props, games };
    this.#frames = [];
    const loose = (this.events.length + this.cues.length) * EVENT_BYTES;
    this.bytes = [...figures, ...props].reduce(
      (sum, track) => sum + 2 * SLOT_BYTES + (track?.bytes ?? 0),
      loose,
    );
  }

  frameAt(tick: number): Frame {
    const index = tick - this.start;
    if (!this.#packed) return this.#frames[index] as Frame;
    const { first, figures, props, games } = this.#packed;
    return {
      ...first,
      tick,
      figures: figures.map((track) => track.at(index)),
      props: first.props.map((prop, at) => props[at]?.at(index) ?? prop),
      ...(games && { game: games[index] }),
    };
  }

  quietAt(tick: number): number {
    return this.#quiet[tick - this.start] ?? 0;
  }

  /** Forgets what came after the tick, and is open to be filled again. */
  cutAfter(tick: number): void {
    const length = tick - this.start + 1;
    this.#frames = Array.from({ length }, (_, index) => this.frameAt(this.start + index));
    this.#packed = undefined;
    this.#quiet.length = length;
    this.events = this.events.filter((event) => event.tick <= tick);
    this.cues = this.cues.filter((cue) => cue.tick <= tick);
    this.bytes = 0;
  }
}
