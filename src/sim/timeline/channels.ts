/** Each frame is some numbers that change smoothly, and the rest, which changes now and then. */
import type { Point } from '../../maths/point.ts';
import { JOINT_NAMES, type FigureFrame, type JointName, type PropFrame } from '../frame.ts';

export interface Channels<Thing> {
  /** The first two are its position. */
  numbersOf(thing: Thing): number[];
  withNumbers(thing: Thing, number: (channel: number) => number): Thing;
  /** A lighter copy to keep, which borrows the objects that hold numbers from another frame. */
  borrowing(thing: Thing, from: Thing): Thing;
  /** Whether they differ in nothing but their numbers. */
  alike(a: Thing, b: Thing): boolean;
  /** The channels that are angles, which blend the short way round. */
  readonly angles: readonly number[];
}

function equalBut(ignored: ReadonlySet<string>, a: object, b: object): boolean {
  const mine = a as Record<string, unknown>;
  const theirs = b as Record<string, unknown>;
  for (const key in mine) if (!ignored.has(key) && mine[key] !== theirs[key]) return false;
  for (const key in theirs) if (!(key in mine) && theirs[key] !== undefined) return false;
  return true;
}

const FIRST_JOINT = 7;
const FIGURE_NUMBERS = new Set([
  'position',
  'turn',
  'headTilt',
  'shoeTilt',
  'joints',
  'speech',
  'support',
]);
const SPEECH_NUMBERS = new Set(['age']);

export const FIGURE_CHANNELS: Channels<FigureFrame> = {
  numbersOf({ position, turn, headTilt, shoeTilt, speech, joints }) {
    const numbers = [position.x, position.y, turn, headTilt, shoeTilt.left, shoeTilt.right];
    numbers.push(speech?.age ?? 0);
    for (const name of JOINT_NAMES) numbers.push(joints[name].x, joints[name].y);
    return numbers;
  },
  withNumbers(figure, number) {
    const pointAt = (channel: number) => ({ x: number(channel), y: number(channel + 1) });
    const joints = {} as Record<JointName, Point>;
    JOINT_NAMES.forEach((name, index) => (joints[name] = pointAt(FIRST_JOINT + 2 * index)));
    // Several times quicker in V8 than a spread with fields after it.
    return Object.assign({}, figure, {
      position: pointAt(0),
      turn: number(2),
      headTilt: number(3),
      shoeTilt: { left: number(4), right: number(5) },
      ...(figure.speech && { speech: { ...figure.speech, age: number(6) } }),
      joints,
    });
  },
  borrowing: (figure, { position, shoeTilt, joints }) => ({
    ...figure,
    position,
    shoeTilt,
    joints,
  }),
  alike: (a, b) =>
    equalBut(FIGURE_NUMBERS, a, b) &&
    equalBut(SPEECH_NUMBERS, a.speech ?? {}, b.speech ?? {}) &&
    a.support[0] === b.support[0] &&
    a.support[1] === b.support[1],
  angles: [3, 4, 5],
};

const PROP_NUMBERS = new Set(['position', 'rotation', 'motion']);

export const PROP_CHANNELS: Channels<PropFrame> = {
  numbersOf: ({ position, rotation, motion }) => [position.x, position.y, rotation, motion],
  withNumbers: (prop, number) =>
    Object.assign({}, prop, {
      position: { x: number(0), y: number(1) },
      rotation: number(2),
      motion: number(3),
    }),
  borrowing: (prop, { position }) => ({ ...prop, position }),
  alike: (a, b) => equalBut(PROP_NUMBERS, a, b),
  angles: [2],
};
