/** What a figure in water makes of the loose things there. */
import type { Box } from '../../../maths/box.ts';
import type { Body } from '../../physics/body.ts';
import type { Landscape } from '../../terrain/landscape.ts';
import { FIGURE } from '../../tuning.ts';
import { halfWidthOf } from '../locomotion/state.ts';
import type { FigureState } from '../state.ts';
import { draughtOf, SHALLOWS } from './depth.ts';

/** px of water under a thing that floats. */
const KEEL = 6;

/** One try, at a thing that is under its flag and is wide enough to bear it. */
function isBoarding({ task, atShore, locomotion }: FigureState, body: Body): boolean {
  if (atShore?.type === 'climbing') return atShore.ledge.propId === body.tag.id;
  const target = task && !task.hasBoarded && 'target' in task.action && task.action.target;
  const { min, max } = body.bounds;
  if (!target || body.circleRadius || max.x - min.x < 3.5 * halfWidthOf(locomotion)) return false;
  return target.x > min.x && target.x < max.x && target.y < max.y + FIGURE.stepHeight;
}

/**
 * A swimmer could only shove a floating thing against the far bank and be stuck behind it, so it goes
 * past, or else aboard. Nothing is said of a thing that is as it would be on land.
 */
export function roleInWater(
  body: Body,
  figure: FigureState,
  pools: readonly Box[],
  landscape: Landscape,
): 'ground' | 'passed' | undefined {
  const { depth, standingOn, flight } = figure.locomotion;
  const isClimbing = figure.atShore?.type === 'climbing';
  const isLanding = flight !== undefined && flight.fall > 0 && body.tag.id !== figure.passing?.id;
  if (!(depth || isClimbing) || isLanding || body.isStatic || body.tag.id === standingOn)
    return undefined;
  const { min, max } = body.bounds;
  const { x } = body.position;
  const pool = pools.find(({ left, right, top }) => x >= left && x <= right && max.y > top);
  if (!pool) return undefined;
  const bed = landscape.floorAt({ x, y: Math.max(pool.top, body.position.y) })?.y ?? Infinity;
  if (flight && !isClimbing && body.tag.id === figure.passing?.id) return 'passed';
  if (bed - max.y > KEEL) return min.y < pool.top && isBoarding(figure, body) ? 'ground' : 'passed';
  const isDeep = isClimbing || depth > SHALLOWS * draughtOf(figure.locomotion);
  return isDeep && !body.tag.heavy ? 'passed' : undefined;
}
