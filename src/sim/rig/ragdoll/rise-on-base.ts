/** With no legs to get up on, it rocks, throws itself over in the air, and lands on its base. */
import { radians, unwind } from '../../../maths/angle.ts';
import { arch, smooth } from '../../../maths/easing.ts';
import { cos, sin } from '../../../maths/exact.ts';
import { add, between, rotate, subtract } from '../../../maths/point.ts';
import { FIGURE } from '../../tuning.ts';
import { jointsBy } from '../skeleton.ts';
import { lieOf } from './lump.ts';
import type { Rise } from './righting.ts';

/** Ticks of rocking, and the fewest in the air. */
const [ROCKS, FLIES] = [22, 22];

/** px by which its far end rocks, at most. */
const SWAY = 36;

export const RISE_ON_BASE: Rise = {
  ticks({ lying, upright }, state) {
    const { skeleton, scale } = state;
    const turn = Math.abs(unwind(lieOf(upright, state).angle - lieOf(lying, state).angle));
    const reach = Math.max(skeleton.height, skeleton.girth) * scale;
    return (
      ROCKS + Math.ceil(Math.max(FLIES * Math.sqrt(scale), (1.7 * turn * reach) / FIGURE.jointStep))
    );
  },
  pose({ lying, upright }, { tick, ticks }, state) {
    const { girth, height } = state.skeleton;
    const [from, to] = [lieOf(lying, state), lieOf(upright, state)];
    const share = Math.max(0, (tick - ROCKS) / (ticks - ROCKS));
    const [turn, eased] = [unwind(to.angle - from.angle), smooth(share)];
    const widest = Math.min(radians(7), SWAY / (Math.max(girth, height) * state.scale));
    const rock = widest * arch(tick / ROCKS) * sin((4 * Math.PI * tick) / ROCKS);
    const lyingWidth = Math.abs(cos(from.angle)) * girth + Math.abs(sin(from.angle)) * height;
    const toss = 30 + 0.3 * Math.max(girth, height) * smooth(Math.abs(turn));
    const up = (toss * arch(share) + 0.3 * lyingWidth * Math.abs(sin(rock))) * state.scale;
    const centre = add(between(from.centre, to.centre, eased), { x: 0, y: -up });
    return jointsBy((name) => {
      const was = rotate(subtract(lying[name], from.centre), turn * eased);
      const will = rotate(subtract(upright[name], to.centre), turn * (eased - 1));
      return add(centre, rotate(between(was, will, eased), rock));
    });
  },
  landing: { left: 14, ticks: 14, depth: 0.55, hard: false, speed: 0 },
};
