import { clamp } from '../../../maths/number.ts';
import { ORIGIN } from '../../../maths/point.ts';
import type { Material } from '../../../scene/terrain.ts';
import { spinOf } from '../../physics/bodies.ts';
import type { Body } from '../../physics/matter.ts';
import { TICK } from '../../tuning.ts';
import type { Kind, Stage, Stuff } from '../kind.ts';

/** The share of its weight with which each surface holds back a thing that rolls. */
const RESISTANCE: Readonly<Record<Material, number>> = {
  grass: 0.06,
  stone: 0.025,
  ice: 0.012,
  bouncy: 0.06,
};

/** Slows a wheel's spin, and the ground's grip turns that into slowing the wheel. */
export function resistRolling(wheel: Body, resistance: number, stage: Stage): void {
  const most = (2 * resistance * stage.world.physics.gravity) / wheel.tag.radius;
  stage.push(wheel, ORIGIN, clamp(-spinOf(wheel) / TICK, -most, most));
}

export const rolling = (stuff: Stuff): Kind => ({
  stuff: { friction: 0.8, drag: 0.001, ...stuff },
  drive({ bodies: [ball], restsOn }, stage) {
    if (ball && restsOn) resistRolling(ball, RESISTANCE[restsOn.tag.material ?? 'stone'], stage);
  },
});
