import type { Point } from '../../../maths/point.ts';
import type { Foot } from '../locomotion/foot.ts';
import type { PawName } from './stance.ts';

/** Radians clockwise, facing right: a leg's upper bone from the trunk's own down, and its lower from that. */
export type Flex = readonly [upper: number, lower: number];

export interface Paw extends Foot {
  flex: Flex;
  /** Through its own cycle, from 0 to 1 from its landing. */
  beat: number;
}

/** With the legs' flexes, this fixes every joint. So no bone can stretch. */
export interface Trunk {
  readonly hip: Point;
  /** Radians nose down, from how it rests. */
  readonly pitch: number;
  /** Radians down: the neck, from how it rests on the trunk. */
  readonly crane: number;
  readonly breadth: number;
}

/** What an animal has besides what every figure has. */
export interface Fours {
  /** The hind ones are the figure's `feet` too. */
  readonly paws: Readonly<Record<PawName, Paw>>;
  pitch: number;
  crane: number;
  /** Radians down of the head itself. */
  tip: number;
  /** It has stopped to turn round. A Hero turns on the run. */
  isTurning: boolean;
}
