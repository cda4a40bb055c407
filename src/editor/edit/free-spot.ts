import { boxAround, centreOf, type Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { toWorld } from '../../maths/view.ts';
import { surfaceFor } from '../../scene/geometry/ground.ts';
import { figureBox, propCorners } from '../../scene/geometry/outlines.ts';
import { waterFor } from '../../scene/geometry/pools.ts';
import { bodyOf } from '../../scene/props.ts';
import { GRID } from '../../scene/terrain.ts';
import type { Prop, Scene } from '../../scene/types.ts';
import type { Camera } from '../camera.ts';

/** What each pixel of a fault costs, beside one of distance from the middle of the view. */
const COST = {
  outOfSight: 30,
  overSolid: 20,
  overScenery: 4,
  hidden: 60,
  unevenGround: 4,
  wet: 10,
};
/** px. Room to take hold of each. */
const ELBOW_ROOM = 32;

const shared = (from: number, to: number, otherFrom: number, otherTo: number) =>
  Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));

function costOver(prop: Prop): number {
  if (prop.layer === 'front') return COST.hidden;
  return bodyOf(prop) === 'scenery' ? COST.overScenery : COST.overSolid;
}

/**
 * Where to put the middle of the foot of something new, so that it is seen, stands on level ground
 * and hides as little as it can. With no ground in sight, that is the middle of the view. Nothing is
 * put under water, and only what `floats` is as well on it as on land.
 */
export function freeSpot(
  scene: Scene,
  camera: Pick<Camera, 'view' | 'clear'>,
  size: Point,
  floats = false,
): Point {
  const { view, clear } = camera;
  const seen = boxAround([
    toWorld(view, { x: clear.left, y: clear.top }),
    toWorld(view, { x: clear.right, y: clear.bottom }),
  ]);
  const middle = centreOf(seen);
  const others: { box: Box; cost: number }[] = [
    ...scene.stickmen.map((figure) => ({ box: figureBox(figure), cost: COST.overSolid })),
    ...scene.props.map((prop) => ({
      box: boxAround(propCorners(prop)),
      cost: costOver(prop),
    })),
  ];
  const waterAt = (x: number) => waterFor(scene.terrain, { x, y: seen.top });
  const groundAt = (x: number) => (waterAt(x) ?? surfaceFor(scene.terrain, { x, y: seen.top }))?.y;
  let best = { at: { x: middle.x, y: middle.y + size.y / 2 }, cost: Infinity };
  for (let x = Math.ceil(seen.left / GRID) * GRID; x <= seen.right; x += GRID / 2) {
    const y = groundAt(x);
    if (y === undefined) continue;
    const [left, right] = [x - size.x / 2, x + size.x / 2];
    const stepTo = (side: number) => Math.abs((groundAt(side) ?? y + size.y) - y);
    const unseen =
      size.x - shared(left, right, seen.left, seen.right) + Math.max(0, y - seen.bottom);
    const hiding = others
      .filter(({ box }) => shared(y - size.y, y, box.top, box.bottom) > 0)
      .reduce(
        (sum, { box, cost }) =>
          sum + cost * shared(left - ELBOW_ROOM, right + ELBOW_ROOM, box.left, box.right),
        0,
      );
    const cost =
      Math.abs(x - middle.x) +
      COST.outOfSight * unseen +
      COST.unevenGround * (stepTo(left) + stepTo(right)) +
      (!floats && waterAt(x) ? COST.wet * size.x : 0) +
      hiding;
    if (cost < best.cost) best = { at: { x, y }, cost };
  }
  return best.at;
}
