/** The foam bat that every Hero, Rival and Boss carries. */
import { radians } from '../../maths/angle.ts';
import { mix } from '../../maths/number.ts';
import { PARTS, partOf } from '../../scene/game.ts';
import type { Stickman } from '../../scene/types.ts';
import type { FighterState, FigureFrame, Frame } from '../../sim/frame.ts';
import { lighter, sheer, WHITE } from '../colour.ts';
import { bounds, type Drawing, type Put } from '../drawing.ts';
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

/** Degrees by which the bat is cocked, up from the line of the forearm. */
const WRIST: Partial<Record<FighterState, number>> = {
  wind_up: 22,
  swing: 12,
  bonking: 12,
  recover: 6,
};
const USUAL_WRIST = 58;
const SWISH_TICKS = { from: 2, to: 11 };

/** Before the figure, whose hand then closes over the handle. */
export function putBat(put: Put, stickman: Stickman, figure: FigureFrame, frame: Frame): void {
  const part = partOf(stickman);
  if (part === 'actor') return;
  const { scale = 1 } = stickman;
  const { right_elbow: elbow, right_hand: hand, neck } = figure.joints;
  const { state = 'idle', since = 0 } =
    frame.game?.fighters.find(({ id }) => id === figure.id) ?? {};
  const way = figure.facing === 'left' ? -1 : 1;
  const wrist = figure.state === 'ragdoll' ? 0 : (WRIST[state] ?? USUAL_WRIST);
  const forearm = Math.atan2(elbow.x - hand.x, hand.y - elbow.y);

  const swung = (frame.tick - since - SWISH_TICKS.from) / (SWISH_TICKS.to - SWISH_TICKS.from);
  if ((state === 'swing' || state === 'bonking') && swung > 0 && swung < 1) {
    const rotation = way * mix(-0.3, 0.25, swung);
    put(SWISH, { at: neck, scale, rotation, stretchX: way, alpha: 1 - swung * swung });
  }
  put(bat(PARTS[part].colour), { at: hand, scale, rotation: forearm - way * radians(wrist) });
}
