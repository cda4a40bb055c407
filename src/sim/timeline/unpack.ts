/** Makes frames from what the film keeps. */
import { unwind } from '../../maths/angle.ts';
import { mix } from '../../maths/number.ts';
import { between, type Point } from '../../maths/point.ts';
import type { CrewFrame } from '../crew-frame.ts';
import type { FigureFrame, Frame, GameFrame, HoldFrame, PropFrame } from '../frame.ts';
import { FIGURE, PROP, type FigureFacts } from '../jobs/tick-buffer.ts';
import { unlessAtRest } from '../manner.ts';

/** One tick. Ticks share their lists for as long as nothing in them changes. */
export interface PackedTick {
  readonly numbers: Float32Array;
  readonly start: number;
  readonly end: number;
  readonly figures: readonly FigureFacts[];
  /** Each prop as it last lay still, which those that are among the numbers have moved from. */
  readonly props: readonly PropFrame[];
  readonly game?: GameFrame;
  readonly crew?: CrewFrame;
  readonly effects?: Frame['effects'];
  readonly cut?: Frame['cut'];
  readonly holds?: Frame['holds'];
}

/** px in one tick. Nothing travels this far, so the thing was put there and must not be seen between. */
const LEAP = 120;

const isLeap = (x: number, y: number): boolean => x * x + y * y > LEAP * LEAP;

const mixAngles = (from: number, to: number, share: number): number =>
  mix(from, unwind(to, from), share);

export const speechAgeIn = ({ numbers, start }: PackedTick, index: number): number =>
  numbers[start + index * FIGURE.length + FIGURE.speechAge] as number;

/** A figure's numbers between two ticks. One list serves every figure in turn. */
const blended = new Float64Array(FIGURE.length);
const numberAt = (at: number): number => blended[at] as number;
const pointAt = (at: number): Point => ({ x: numberAt(at), y: numberAt(at + 1) });
const jointAt = (index: number): Point => pointAt(FIGURE.joints + 2 * index);

function blendFigure(from: PackedTick, to: PackedTick, index: number, share: number): void {
  const [before, after] = [from.numbers, to.numbers];
  const [start, end] = [from.start + index * FIGURE.length, to.start + index * FIGURE.length];
  const step = (at: number) => (after[end + at] as number) - (before[start + at] as number);
  const gone = isLeap(step(FIGURE.position), step(FIGURE.position + 1)) ? 0 : share;
  for (let at = 0; at < FIGURE.length; at++) {
    const isAngle = at >= FIGURE.headTilt && at <= FIGURE.rightShoe;
    const change = isAngle ? unwind(step(at)) : step(at);
    // A bubble that is about to end, or to be replaced, must not grow young again.
    const isHeld = at === FIGURE.speechAge && change < 0;
    blended[at] = (before[start + at] as number) + (isHeld ? 0 : change * gone);
  }
}

// Written out in full, since a spread would give every figure a hidden class of its own.
const figureOf = (facts: FigureFacts): FigureFrame => ({
  id: facts.id,
  state: facts.state,
  facing: facts.facing,
  turn: numberAt(FIGURE.turn),
  scale: facts.scale,
  position: pointAt(FIGURE.position),
  joints: {
    head: jointAt(0),
    neck: jointAt(1),
    hip: jointAt(2),
    left_elbow: jointAt(3),
    left_hand: jointAt(4),
    left_knee: jointAt(5),
    left_foot: jointAt(6),
    right_elbow: jointAt(7),
    right_hand: jointAt(8),
    right_knee: jointAt(9),
    right_foot: jointAt(10),
  },
  skeleton: facts.skeleton,
  breadth: facts.skeleton && numberAt(FIGURE.breadth),
  support: facts.support,
  shoeTilt: { left: numberAt(FIGURE.leftShoe), right: numberAt(FIGURE.rightShoe) },
  headTilt: numberAt(FIGURE.headTilt),
  expression: facts.expression,
  manner: unlessAtRest({
    glance: numberAt(FIGURE.glance),
    gaze: numberAt(FIGURE.gaze),
    hair: numberAt(FIGURE.hair),
    cape: numberAt(FIGURE.cape),
    lift: numberAt(FIGURE.lift),
    headX: numberAt(FIGURE.headShift),
    headY: numberAt(FIGURE.headShift + 1),
  }),
  speech: facts.speech && { ...facts.speech, age: numberAt(FIGURE.speechAge) },
  queueIndex: facts.queueIndex,
  busy: facts.busy,
  out: facts.out,
  hidden: facts.hidden,
  sword: facts.sword,
});

/** Moves each prop a share of the way to where the tick has it. */
function moveProps(
  props: PropFrame[],
  { numbers, start, end, figures }: PackedTick,
  share: number,
) {
  const number = (at: number) => numbers[at] as number;
  for (let at = start + figures.length * FIGURE.length; at < end; at += PROP.length) {
    const index = number(at + PROP.index);
    const { id, position, rotation, motion, hidden, heldBy } = props[index] as PropFrame;
    const [x, y] = [number(at + PROP.position), number(at + PROP.position + 1)];
    const [turned, moved] = [number(at + PROP.rotation), number(at + PROP.motion)];
    if (share === 1)
      props[index] = { id, position: { x, y }, rotation: turned, motion: moved, hidden, heldBy };
    else if (!isLeap(x - position.x, y - position.y))
      props[index] = {
        id,
        position: { x: mix(position.x, x, share), y: mix(position.y, y, share) },
        rotation: mixAngles(rotation, turned, share),
        motion: mix(motion, moved, share),
        hidden,
        heldBy,
      };
  }
}

function blendHold(hold: HoldFrame, { holds }: PackedTick, share: number): HoldFrame {
  const next = holds?.find(({ finger, id }) => finger === hold.finger && id === hold.id);
  if (!next) return hold;
  return { ...hold, at: between(hold.at, next.at, share), to: between(hold.to, next.to, share) };
}

/** The picture at a tick, or on the way to the next. What is not a number stays as at the earlier. */
export function unpackFrame(tick: number, from: PackedTick, to: PackedTick): Frame {
  const share = tick - Math.floor(tick);
  const figures = from.figures.map((facts, index) => {
    blendFigure(from, to, index, share);
    return figureOf(facts);
  });
  const props = from.props.slice();
  moveProps(props, from, 1);
  if (share > 0) moveProps(props, to, share);
  const holds = from.holds?.map((hold) => blendHold(hold, to, share));
  const { game, crew, effects, cut } = from;
  return { tick, figures, props, game, crew, effects, cut, holds };
}
