import { clamp } from '../../maths/number.ts';
import { add, between, distance, rotate, subtract, times, type Point } from '../../maths/point.ts';
import { sceneCommand } from '../commands/command.ts';
import { changeSome, patched } from '../commands/things.ts';
import { propBox, propToWorld } from '../geometry/outlines.ts';
import { PROPS } from '../props.ts';
import type { Id, Prop } from '../types.ts';
import { PX_PER_METRE } from './instruments.ts';

export const TAPE_METRES = { least: 0.1, most: 50 } as const;

/** Its nought, and its other end. */
export function endsOf(tape: Omit<Prop, 'id'>): [Point, Point] {
  const { left, right } = propBox(tape);
  return [propToWorld(tape, { x: left, y: 0 }), propToWorld(tape, { x: right, y: 0 })];
}

export const metresOf = (tape: Omit<Prop, 'id'>): number =>
  distance(...endsOf(tape)) / PX_PER_METRE;

/** Radians, clockwise from the right. */
export const headingOf = (from: Point, to: Point): number => {
  const { x, y } = subtract(to, from);
  return Math.atan2(y, x);
};

/** One end stays `from`, and the other lies so many metres along the heading, to the centimetre. */
export const layTape = (id: Id, from: Point, heading: number, metres: number, fromNought = true) =>
  sceneCommand('lay tape', (scene) => {
    const kept = clamp(Math.round(metres * 100) / 100, TAPE_METRES.least, TAPE_METRES.most);
    const length = kept * PX_PER_METRE;
    const to = add(from, times(rotate({ x: 1, y: 0 }, heading), length));
    const patch = {
      position: between(from, to, 0.5),
      rotation: (fromNought ? heading : headingOf(to, from)) || undefined,
      size: { x: length, y: PROPS.tape.size.y },
      scale: undefined,
      flip: undefined,
    };
    return { ...scene, props: changeSome(scene.props, [id], (tape) => patched<Prop>(tape, patch)) };
  });
