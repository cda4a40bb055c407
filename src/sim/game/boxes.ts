/** Where a figure can be hit, and where its bat lands. */
import { boxAround, grow, type Box } from '../../maths/box.ts';
import { BODY } from '../../scene/body.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { mirrorOf } from '../rig/stance.ts';
import { FIGHTERS, FIGURE, GAME, ticksIn } from '../tuning.ts';
import type { Player } from './state.ts';

export function hurtBoxOf(rig: StickmanRig): Box {
  const { scale } = rig;
  const { x, y } = rig.position;
  const half = FIGURE.halfWidth * scale;
  if (rig.state === 'ragdoll') return grow(boxAround([rig.position]), half);
  return { left: x - half, right: x + half, top: y - BODY.height * scale, bottom: y };
}

/** px from its middle to the tip of its bat. */
export const reachOf = ({ fighter, rig }: Player): number =>
  FIGHTERS[fighter.part].reach * rig.scale;

function isSwinging({ fighter: { part, state, since } }: Player, tick: number): boolean {
  if (state !== 'bonking' && state !== 'swing') return false;
  const { windUp, swing } = FIGHTERS[part];
  const age = tick - since - (state === 'bonking' ? ticksIn(windUp) : 0);
  return age >= ticksIn(GAME.batFalls) && age < ticksIn(swing);
}

/** Only while the bat is coming down. */
export function hitBoxOf(player: Player, tick: number): Box | undefined {
  if (!isSwinging(player, tick)) return undefined;
  const { rig } = player;
  const { x, y } = rig.position;
  const tip = x + mirrorOf(rig.facing) * reachOf(player);
  return boxAround([
    { x, y },
    { x: tip, y: y - GAME.swingHeight * rig.scale },
  ]);
}
