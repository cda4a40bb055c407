/** Where a boat lies on the water, and a passenger on a boat. */
import { boxAround } from '../../maths/box.ts';
import { bodyOf, PROPS } from '../props.ts';
import type { Prop, Scene, Stickman } from '../types.ts';
import { figureBox, propCorners, propToWorld } from './outlines.ts';
import { poolsOf } from './pools.ts';

/** The share of an empty boat's hull, by height, that is under water. */
const DRAUGHT = 0.48;
/** px below a boat at which a passenger was still meant to be aboard. */
const UNDER_KEEL = 32;

const deckOf = (boat: Prop): number | undefined => {
  const { deck } = PROPS[boat.kind];
  const isLevel = Math.abs(boat.rotation ?? 0) < 0.05;
  return deck && isLevel && !boat.scenery ? propToWorld(boat, deck).y : undefined;
};

/** How far a boat must rise to lie on its waterline, or anything else to stand on a deck. At most `drop` down. */
export function riseAfloat(
  { terrain, props }: Scene,
  actor: Prop | Stickman,
  drop: number,
): number {
  const isProp = 'kind' in actor;
  if (isProp && (bodyOf(actor) !== 'loose' || actor.pinned)) return 0;
  const { bottom } = isProp ? boxAround(propCorners(actor)) : figureBox(actor);
  const { x, y } = actor.position;
  const own = isProp ? deckOf(actor) : undefined;
  const rises =
    own === undefined
      ? props.flatMap((boat) => {
          const deck = deckOf(boat);
          if (deck === undefined) return [];
          const box = boxAround(propCorners(boat));
          return box.left < x && x < box.right && y < box.bottom + UNDER_KEEL ? bottom - deck : [];
        })
      : poolsOf(terrain)
          .filter((pool) => pool.left < x && x < pool.right && y < pool.bottom)
          .map(({ top }) => bottom - (bottom - own) * DRAUGHT - top);
  return rises.find((rise) => rise >= -drop) ?? 0;
}
