/** Where a boat lies on the water, a passenger on a boat, and a swimmer. */
import { boxAround, holds } from '../../maths/box.ts';
import { spanAt } from '../../maths/polygon.ts';
import { bodyOf, PROPS } from '../props.ts';
import { draughtFor } from '../skeleton/draught.ts';
import { skeletonOf } from '../skeleton/skeleton.ts';
import type { Prop, Scene, Stickman } from '../types.ts';
import { solidSpans } from './ground.ts';
import { figureBox, propCorners, propOutline, propToWorld } from './outlines.ts';
import { poolsOf, waterFor } from './pools.ts';

/** The share of an empty boat's hull, by height, that is under water. */
const DRAUGHT = 0.48;
/** px below a boat at which a passenger was still meant to be aboard. */
const UNDER_KEEL = 32;

const deckOf = (boat: Prop): number | undefined => {
  const { deck } = PROPS[boat.kind];
  const isLevel = Math.abs(boat.rotation ?? 0) < 0.05;
  return deck && isLevel && !boat.scenery ? propToWorld(boat, deck).y : undefined;
};

/** The y of its lower lip, if it is a drawing that is shaped like a U. */
function brimOf(prop: Prop): number | undefined {
  if (!prop.outline) return undefined;
  const outline = propOutline(prop);
  const { left, right, top, bottom } = boxAround(outline);
  const middle = (left + right) / 2;
  const lipOn = (side: number) => boxAround(outline.filter(({ x }) => side * (x - middle) > 0)).top;
  const brim = Math.max(lipOn(-1), lipOn(1));
  const floor = spanAt(outline, middle)?.top ?? top;
  return floor - brim > (bottom - top) / 3 ? brim : undefined;
}

/** A figure that is out of its depth comes up to where Play would have it, unless it is in a hollow boat or under a roof. */
function riseToSwim({ terrain, props }: Scene, figure: Stickman): number {
  const { position, scale = 1 } = figure;
  const [skeleton, water] = [skeletonOf(figure), waterFor(terrain, position)];
  if (!water) return 0;
  const level = water.y + draughtFor(skeleton) * scale;
  const isRoofed = solidSpans(terrain, position.x).some(
    ({ bottom }) => bottom < position.y && bottom > level - skeleton.height * scale,
  );
  const isAboard = props.some(
    (prop) => brimOf(prop) !== undefined && holds(boxAround(propCorners(prop)), position),
  );
  return isRoofed || isAboard ? 0 : Math.max(0, position.y - level);
}

/**
 * How far a boat must rise to lie on its waterline, anything else to stand on a deck, or a figure to
 * have its head out. At most `drop` down.
 */
export function riseAfloat(scene: Scene, actor: Prop | Stickman, drop: number): number {
  const { terrain, props } = scene;
  const isProp = 'kind' in actor;
  if (isProp && (bodyOf(actor) !== 'loose' || actor.pinned)) return 0;
  const { bottom } = isProp ? boxAround(propCorners(actor)) : figureBox(actor);
  const { x, y } = actor.position;
  const onWater = (side: number) =>
    poolsOf(terrain)
      .filter((pool) => pool.left < x && x < pool.right && y < pool.bottom)
      .map(({ top }) => bottom - (bottom - side) * DRAUGHT - top);
  const [own, brim] = isProp ? [deckOf(actor), brimOf(actor)] : [];
  // A hollow drawing would begin swamped. Above the water it stays where it is put.
  const [lift = 0] = brim === undefined ? [] : onWater(brim);
  if (lift > 0) return lift;
  const rises =
    own === undefined
      ? props.flatMap((boat) => {
          const deck = deckOf(boat);
          if (deck === undefined) return [];
          const box = boxAround(propCorners(boat));
          return box.left < x && x < box.right && y < box.bottom + UNDER_KEEL ? bottom - deck : [];
        })
      : onWater(own);
  return rises.find((rise) => rise >= -drop) ?? (isProp ? 0 : riseToSwim(scene, actor));
}
