import { samePoint, type Point } from '../../maths/point.ts';
import type { TickReport } from '../events.ts';
import { JOINT_NAMES, type FigureFrame, type Frame, type PropFrame } from '../frame.ts';
import { AT_REST } from '../manner.ts';
import {
  FIGURE,
  PROP,
  type FigureFacts,
  type TickChanges,
  type TickBuffer,
} from './tick-buffer.ts';

type Open<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };

const factsOf = ({
  position,
  turn,
  headTilt,
  shoeTilt,
  joints,
  manner,
  breadth,
  ...facts
}: FigureFrame) => facts satisfies FigureFacts;

const sameSpeech = ({ speech: before }: FigureFrame, { speech: now }: FigureFrame): boolean =>
  before && now
    ? before.text === now.text &&
      before.kind === now.kind &&
      before.duration === now.duration &&
      before.recording === now.recording
    : before === now;

const sameFacts = (a: FigureFrame, b: FigureFrame): boolean =>
  a.state === b.state &&
  a.facing === b.facing &&
  a.scale === b.scale &&
  a.support[0] === b.support[0] &&
  a.support[1] === b.support[1] &&
  a.support[2] === b.support[2] &&
  a.support[3] === b.support[3] &&
  a.expression === b.expression &&
  a.queueIndex === b.queueIndex &&
  a.busy === b.busy &&
  a.out === b.out &&
  a.hidden === b.hidden &&
  a.sword === b.sword &&
  sameSpeech(a, b);

const samePlace = (a: PropFrame, b: PropFrame): boolean =>
  a === b ||
  (samePoint(a.position, b.position) && a.rotation === b.rotation && a.motion === b.motion);

function writePoint(numbers: Float32Array, at: number, { x, y }: Point): void {
  numbers[at] = x;
  numbers[at + 1] = y;
}

function writeFigure(numbers: Float32Array, at: number, figure: FigureFrame): void {
  const { shoeTilt, joints, manner = AT_REST } = figure;
  writePoint(numbers, at + FIGURE.position, figure.position);
  numbers[at + FIGURE.turn] = figure.turn;
  numbers[at + FIGURE.headTilt] = figure.headTilt;
  numbers[at + FIGURE.leftShoe] = shoeTilt.left;
  numbers[at + FIGURE.rightShoe] = shoeTilt.right;
  numbers[at + FIGURE.speechAge] = figure.speech?.age ?? 0;
  numbers[at + FIGURE.glance] = manner.glance;
  numbers[at + FIGURE.gaze] = manner.gaze;
  numbers[at + FIGURE.hair] = manner.hair;
  numbers[at + FIGURE.cape] = manner.cape;
  numbers[at + FIGURE.lift] = manner.lift;
  numbers[at + FIGURE.headShift] = manner.headX;
  numbers[at + FIGURE.headShift + 1] = manner.headY;
  numbers[at + FIGURE.breadth] = figure.breadth ?? 1;
  JOINT_NAMES.forEach((name, index) =>
    writePoint(numbers, at + FIGURE.joints + 2 * index, joints[name]),
  );
}

function writeProp(numbers: Float32Array, at: number, index: number, prop: PropFrame): void {
  numbers[at + PROP.index] = index;
  writePoint(numbers, at + PROP.position, prop.position);
  numbers[at + PROP.rotation] = prop.rotation;
  numbers[at + PROP.motion] = prop.motion;
}

/** Turns frames into tick buffers, each of which tells what has changed since the one before. */
export class TickPacker {
  #last?: Frame;
  /** For each prop, whether it moved on the last tick. */
  readonly #wasMoving: boolean[];
  #ticks: TickChanges[] = [];
  #numbers = new Float32Array(0);
  #length = 0;

  /** `last` is the frame at the end of the film, if there is one. Any prop in it may be moving. */
  constructor(last?: Frame) {
    this.#last = last;
    this.#wasMoving = last?.props.map(() => true) ?? [];
  }

  add(frame: Frame, { events, cues }: TickReport, isQuiet: boolean): void {
    const figures = this.#noteFigures(frame);
    const props = this.#noteProps(frame);
    const news: Open<TickChanges> = { end: this.#length, isQuiet };
    if (figures.length > 0) news.figures = figures;
    if (props.length > 0) news.props = props;
    if (frame.game !== this.#last?.game) news.game = frame.game;
    if (frame.effects !== this.#last?.effects) news.effects = frame.effects;
    if (frame.cut !== this.#last?.cut) news.cut = frame.cut;
    if (frame.crew !== this.#last?.crew) news.crew = frame.crew;
    if (frame.measures !== this.#last?.measures) news.measures = frame.measures;
    if (frame.holds) news.holds = frame.holds;
    if (events.length > 0) news.events = events;
    if (cues.length > 0) news.cues = cues;
    this.#ticks.push(news);
    this.#last = frame;
  }

  /** Hands over what has been added since it last did, if anything. */
  flush(): TickBuffer | undefined {
    const ticks = this.#ticks;
    if (!this.#last || ticks.length === 0) return undefined;
    const numbers = this.#numbers.slice(0, this.#length);
    [this.#ticks, this.#length] = [[], 0];
    const firstTick = this.#last.tick - ticks.length + 1;
    return { firstTick, ticks, numbers };
  }

  /** Gives the place of so many more numbers. */
  #reserve(count: number): number {
    const at = this.#length;
    this.#length += count;
    if (this.#length > this.#numbers.length) {
      const roomier = new Float32Array(2 * this.#length);
      roomier.set(this.#numbers);
      this.#numbers = roomier;
    }
    return at;
  }

  #noteFigures({ figures }: Frame) {
    const changes: [number, FigureFacts][] = [];
    figures.forEach((figure, index) => {
      const at = this.#reserve(FIGURE.length);
      writeFigure(this.#numbers, at, figure);
      const before = this.#last?.figures[index];
      if (!before || !sameFacts(before, figure)) changes.push([index, factsOf(figure)]);
    });
    return changes;
  }

  /** A prop is sent whole when it comes to rest, and costs nothing while it stays there. */
  #noteProps({ props }: Frame) {
    const changes: [number, PropFrame][] = [];
    props.forEach((prop, index) => {
      const { hidden, heldBy } = prop;
      const before = this.#last?.props[index];
      const isMoving = before !== undefined && !samePlace(before, prop);
      if (isMoving) {
        const at = this.#reserve(PROP.length);
        writeProp(this.#numbers, at, index, prop);
      }
      const hasStopped = this.#wasMoving[index] && !isMoving;
      if (hasStopped || before?.hidden !== hidden || before.heldBy !== heldBy)
        changes.push([index, prop]);
      this.#wasMoving[index] = isMoving;
    });
    return changes;
  }
}
