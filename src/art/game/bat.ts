/** The foam bat that every Hero, Rival and Boss carries. */
import { radians } from '../../maths/angle.ts';
import { mix } from '../../maths/number.ts';
import { PARTS, partOf } from '../../scene/game/parts.ts';
import type { Stickman } from '../../scene/types.ts';
import type { FighterState, FigureFrame, Frame } from '../../sim/frame.ts';
import { lighter, sheer, WHITE } from '../colour.ts';
import { bounds, type Drawing, type Put } from '../drawing.ts';
import { biteOf, holdsInMouth } from '../figure/bite.ts';
import { RUBBER } from '../props/art.ts';
import { fill, gleam, line, rod, solid } from '../shapes.ts';

/** It hangs down from the hand, as a limb does from its joint. */
const bat = (colour: string): Drawing => ({
  key: `bat ${colour}`,
  box: bounds(-32, -24, 32, 150),
  paint(pen) {
    rod(pen, 'M0-15V30', RUBBER, 8);
    solid(pen, 'M-13 26Q0 18 13 26L27 116A27 27 0 1 1-27 116Z', colour, () => {
      line(pen, 'M-30 62 30 48M-30 104 30 90', lighter(colour, 0.7), 14);
      gleam(pen, 'M-15 116q1 13 10 17', 5);
    });
  },
});

const SWISH: Drawing = {
  key: 'swish',
  box: bounds(-10, -230, 240, 80),
  paint: (pen) => fill(pen, 'M0-222A222 222 0 0 1 212 66L140 44Q180-150 0-222Z', sheer(WHITE, 0.8)),
};

/** Degrees forward from hanging straight down, at so many ticks into a state. */
type Keys = readonly (readonly [ticks: number, degrees: number])[];

const ON_GUARD = 142;
/** Outside a run the hand is by the hip, and a raised bat would be hidden. */
const AT_EASE = 104;
const ANGLES: Partial<Record<FighterState, Keys>> = {
  bonking: [
    [0, ON_GUARD],
    [4, 215],
    [9, 78],
    [14, 78],
    [20, ON_GUARD],
  ],
  wind_up: [
    [0, ON_GUARD],
    [12, 238],
  ],
  swing: [
    [0, 238],
    [5, 80],
  ],
  recover: [
    [0, 80],
    [10, 52],
  ],
  hurt: [
    [0, ON_GUARD],
    [6, 170],
  ],
};

/** The ticks of a state between which the air is seen to swish. */
const SWISHES: Partial<Record<FighterState, readonly [number, number]>> = {
  bonking: [5, 14],
  swing: [1, 10],
};

function angleAt(keys: Keys, age: number): number {
  const next = keys.findIndex(([ticks]) => ticks > age);
  const [from, to] = [keys[next - 1], keys[next]];
  if (!from || !to) return keys.at(-1)?.[1] ?? ON_GUARD;
  return mix(from[1], to[1], (age - from[0]) / (to[0] - from[0]));
}

/** Before the figure, whose hand then closes over the handle. */
export function putBat(put: Put, stickman: Stickman, figure: FigureFrame, frame: Frame): void {
  const part = partOf(stickman);
  if (part === 'actor') return;
  const { scale } = figure;
  const { right_elbow: elbow, right_hand: hand, neck } = figure.joints;
  const { state = 'idle', since = 0 } =
    frame.game?.fighters.find(({ id }) => id === figure.id) ?? {};
  const [way, age] = [figure.facing === 'left' ? -1 : 1, frame.tick - since];

  const [from, to] = SWISHES[state] ?? [0, 0];
  if (age > from && age < to) {
    const swung = (age - from) / (to - from);
    const rotation = way * mix(-0.3, 0.25, swung);
    put(SWISH, { at: neck, scale, rotation, stretchX: way, alpha: 1 - swung * swung });
  }
  const isLoose = figure.state !== 'animated' || (frame.game?.result && hand.y < neck.y);
  const forearm = Math.atan2(elbow.x - hand.x, hand.y - elbow.y);
  // One that hung straight down from a limp hand would go into the ground.
  const loose = Math.sign(forearm) * Math.max(Math.abs(forearm), Math.PI / 2);
  const held = frame.game ? angleAt(ANGLES[state] ?? [], age) : AT_EASE;
  if (holdsInMouth(figure)) {
    // The head makes half of the swing.
    const { at, heading } = biteOf(figure);
    const raised = figure.state === 'animated' ? radians(held - AT_EASE) / 2 : 0;
    return put(bat(PARTS[part].colour), {
      at,
      scale,
      rotation: heading - Math.PI / 2 - way * raised,
    });
  }
  const rotation = isLoose ? loose : -way * radians(held);
  put(bat(PARTS[part].colour), { at: hand, scale, rotation });
}
