/** Looking for the way up out of water. */
import type { Point } from '../../../maths/point.ts';
import { floorAt, type Solid } from '../../terrain/solid.ts';
import { FIGURE, SWIMMING } from '../../tuning.ts';
import { CRAWL_ROOM, standsOnOf } from '../acts/alone/ledge.ts';
import { halfWidthOf, headroomOf, type LocomotionState } from '../locomotion/state.ts';
import { follow, footholdNear, roomAbove } from '../locomotion/way.ts';
import type { Ledge } from '../task.ts';

export interface Bank {
  readonly ledge: Ledge;
  /** The places at which its face gets higher, from its foot up. */
  readonly face: readonly Point[];
}

/** px between looks. */
const LOOK = 2;

/** The first place to stand above the wall, the steep slope or the jetty that has stopped a figure. */
export function findBank(
  state: LocomotionState,
  way: number,
  solids: readonly Solid[],
): Bank | undefined {
  const { position: below, scale, skeleton } = state;
  const [half, standsOn] = [halfWidthOf(state), standsOnOf(state)];
  const needs = standsOn + half + LOOK;
  const overhead = below.y - Math.min(headroomOf(state), roomAbove(solids, below) - 1);
  const face: Point[] = [];
  for (let gone = 0; gone < SWIMMING.highestBank + half; gone += LOOK) {
    const x = below.x + way * gone;
    const level = face.at(-1)?.y ?? below.y - FIGURE.stepHeight;
    const top = floorAt(solids, x, Math.min(overhead, level - FIGURE.stepHeight));
    if (!top || top.y > level + (face.length > 0 ? FIGURE.stepHeight : 0)) {
      // The crest of a ridge is a place to stand, for a moment.
      const crest = face.at(-1);
      if (crest) return bankUpTo(crest, crest);
      if (gone > 2 * half + FIGURE.stepHeight) return undefined;
      continue;
    }
    const corner = { x, y: top.y };
    if (top.y < level || face.length === 0) face.push(corner);
    const { end, stop } = follow(solids, corner, x + way * needs);
    const isRoomy = stop !== 'wall' && corner.y - end.y <= FIGURE.stepHeight + needs;
    if (Math.abs(top.slope) <= FIGURE.steepest && isRoomy)
      return bankUpTo(corner, footholdNear(solids, corner, x + way * standsOn));
  }
  return undefined;

  function bankUpTo(corner: Point, above: Point): Bank | undefined {
    const height = below.y - corner.y;
    const room = Math.min(roomAbove(solids, above), roomAbove(solids, below) - height);
    if (height > SWIMMING.highestBank || room < Math.min(CRAWL_ROOM, skeleton.headroom) * scale)
      return undefined;
    const propId = floorAt(solids, above.x, above.y - 1)?.solid.propId;
    return { face, ledge: { way, corner, below, above, isInReach: true, propId } };
  }
}
