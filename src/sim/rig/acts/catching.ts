/** A figure catches what is thrown to its hands, if they are free and the thing is not too heavy. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { distance } from '../../../maths/point.ts';
import type { Facing } from '../../../scene/body.ts';
import { catchingPlaceOf } from '../../aim/aim.ts';
import { positionOf } from '../../physics/bodies.ts';
import type { Body } from '../../physics/body.ts';
import { isMoored, joinedMassOf } from '../../physics/linkage.ts';
import { THROWS } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { flinchFrom } from '../flinch.ts';
import { head, type FourStance } from '../four-legs/stance.ts';
import { grasp, looseBody } from '../load.ts';
import { placeOf } from '../locomotion/footwork.ts';
import { arm, blendInto, mirrorOf, type Stance } from '../stance.ts';
import type { FigureState } from '../state.ts';

export interface Catch {
  readonly body: Body;
  readonly ticks: number;
  /** The way that it comes from. */
  readonly facing: Facing;
}

/** Ticks before it is due at which the hands come up, and after it at which they give up. */
const [READY, LATE] = [34, 14];
/** px from its hands at which it takes hold. */
const GRAB = 36;

const HANDS_OUT: Partial<Stance> = {
  ...{ hipY: -128, torso: radians(6), head: radians(-12) },
  ...{ ...arm('left', 84, 34), ...arm('right', 52, 40) },
};

const MOUTH_UP = { rump: 0.2, shift: 0.1, ...head(-10, -18) };

/** What it is waiting to catch on this tick. */
export function expectCatch(figure: FigureState, world: World): Catch | undefined {
  const { id, load, locomotion, gettingUp } = figure;
  const incoming = world.incoming.get(id);
  if (!incoming) return undefined;
  if (--incoming.ticks < -LATE) world.incoming.delete(id);
  const body = looseBody(world.physics, incoming.propId);
  if (!body || body.tag.heldBy !== undefined || load || gettingUp || locomotion.stagger)
    return undefined;
  if (isMoored(body) || joinedMassOf(body) > THROWS.catches * locomotion.scale) return undefined;
  const facing = body.position.x < locomotion.position.x ? 'left' : 'right';
  return { body, facing, ticks: incoming.ticks };
}

export function layCatch(
  stance: Stance,
  { ticks, facing }: Catch,
  figure: FigureState,
  fours?: FourStance,
): void {
  if (facing !== figure.locomotion.facing) return;
  const ready = smooth((READY - ticks) / 14);
  if (fours) blendInto(fours, MOUTH_UP, ready);
  else blendInto(stance, HANDS_OUT, ready);
}

export function tryCatch(figure: FigureState, { body, facing }: Catch, world: World): void {
  const { id, locomotion, flinch } = figure;
  const apart = distance(
    positionOf(body),
    placeOf(locomotion, catchingPlaceOf(locomotion.skeleton)),
  );
  if (facing !== locomotion.facing || apart > body.tag.radius + GRAB * locomotion.scale) return;
  world.incoming.delete(id);
  world.meet(id, body.tag.id);
  grasp(figure, body);
  const way = { x: -mirrorOf(facing), y: 0 };
  flinchFrom(flinch, locomotion, { at: locomotion.joints.neck, way, force: 0.5 });
}
