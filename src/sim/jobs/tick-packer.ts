import { samePoint } from '../../maths/point.ts';
import type { TickReport } from '../events.ts';
import { JOINT_NAMES, type FigureFrame, type Frame, type PropFrame } from '../frame.ts';
import { AT_REST } from '../manner.ts';
import type { FigureFacts, TickChanges, TickBuffer } from './tick-buffer.ts';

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

/** Turns frames into tick buffers, each of which tells what has changed since the one before. */
export class TickPacker {
  #last?: Frame;
  /** For each prop, whether it moved on the last tick. */
  readonly #wasMoving: boolean[];
  #ticks: TickChanges[] = [];
  #numbers: number[] = [];

  /** `last` is the frame at the end of the film, if there is one. Any prop in it may be moving. */
  constructor(last?: Frame) {
    this.#last = last;
    this.#wasMoving = last?.props.map(() => true) ?? [];
  }

  add(frame: Frame, { events, cues }: TickReport, isQuiet: boolean): void {
    const figures = this.#noteFigures(frame);
    const props = this.#noteProps(frame);
    const news: Open<TickChanges> = { end: this.#numbers.length, isQuiet };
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
    const [ticks, numbers] = [this.#ticks, this.#numbers];
    if (!this.#last || ticks.length === 0) return undefined;
    [this.#ticks, this.#numbers] = [[], []];
    const firstTick = this.#last.tick - ticks.length + 1;
    return { firstTick, ticks, numbers: new Float32Array(numbers) };
  }

  #noteFigures({ figures }: Frame) {
    const changes: [number, FigureFacts][] = [];
    figures.forEach((figure, index) => {
      const { position, turn, headTilt, shoeTilt, speech, joints } = figure;
      const age = speech?.age ?? 0;
      const { glance, gaze, hair, cape, lift, headX, headY } = figure.manner ?? AT_REST;
      this.#numbers.push(
        position.x,
        position.y,
        turn,
        headTilt,
        shoeTilt.left,
        shoeTilt.right,
        age,
      );
      this.#numbers.push(glance, gaze, hair, cape, lift, headX, headY, figure.breadth ?? 1);
      for (const name of JOINT_NAMES) this.#numbers.push(joints[name].x, joints[name].y);
      const before = this.#last?.figures[index];
      if (!before || !sameFacts(before, figure)) changes.push([index, factsOf(figure)]);
    });
    return changes;
  }

  /** A prop is sent whole when it comes to rest, and costs nothing while it stays there. */
  #noteProps({ props }: Frame) {
    const changes: [number, PropFrame][] = [];
    props.forEach((prop, index) => {
      const { position, rotation, motion, hidden, heldBy } = prop;
      const before = this.#last?.props[index];
      const isMoving = before !== undefined && !samePlace(before, prop);
      if (isMoving) this.#numbers.push(index, position.x, position.y, rotation, motion);
      const hasStopped = this.#wasMoving[index] && !isMoving;
      if (hasStopped || before?.hidden !== hidden || before.heldBy !== heldBy)
        changes.push([index, prop]);
      this.#wasMoving[index] = isMoving;
    });
    return changes;
  }
}
