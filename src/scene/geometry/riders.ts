/** A figure that stands on a thing stays on it, when an edit moves, turns, flips or grows the thing. */
import { distance, tidied, type Point } from '../../maths/point.ts';
import { spanAt } from '../../maths/polygon.ts';
import { OPPOSITE } from '../body.ts';
import { partIn } from '../machines/parts.ts';
import { bodyOf } from '../props.ts';
import { GRID } from '../terrain.ts';
import type { Prop, Scene, Stickman } from '../types.ts';
import { inDrawing } from './joint-ends.ts';
import { dropOntoTerrain, footprint, liftBuried } from './lift.ts';
import { propToWorld } from './outlines.ts';

/** px that a point is below the top of a thing, as a deck or a seat is. Infinity if it is beside or under it. */
function depthIn(prop: Prop, { x, y }: Point): number {
  const span = spanAt(footprint(prop), x);
  return span && y < span.bottom ? y - span.top : Infinity;
}

/** The grid may have left its feet a little above it. One that stands on the ground in front has none. */
function mountOf(scene: Scene, { id, position }: Stickman): Prop | undefined {
  const gap = (prop: Prop) => Math.abs(depthIn(prop, position));
  const highest = Math.min(GRID, dropOntoTerrain(scene, [id]) - 1);
  if (highest < 0) return undefined;
  return scene.props
    .filter((prop) => bodyOf(prop) !== 'scenery' && gap(prop) < Infinity)
    .filter((prop) => depthIn(prop, position) >= -highest)
    .sort((a, b) => gap(a) - gap(b))[0];
}

function carried(figure: Stickman, old: Prop, now: Prop): Stickman {
  const feet = propToWorld(now, inDrawing(old, figure.position));
  const depth = (depthIn(old, figure.position) * (now.scale ?? 1)) / (old.scale ?? 1);
  // It is on top, whichever side of the thing is now uppermost.
  const span = spanAt(footprint(now), feet.x);
  const to = tidied({ x: feet.x, y: span ? span.top + depth : feet.y });
  const facing = !old.flip === !now.flip ? figure.facing : OPPOSITE[figure.facing];
  return distance(to, figure.position) < 0.01 && facing === figure.facing
    ? figure
    : { ...figure, position: { ...figure.position, ...to }, facing };
}

export function withRidersCarried(before: Scene, after: Scene): Scene {
  const kept = new Set(after.props);
  const changed = before.props.filter((prop) => !kept.has(prop));
  if (changed.length === 0) return after;
  const untouched = new Set(before.stickmen);
  const stickmen = after.stickmen.map((figure) => {
    const mayRide =
      untouched.has(figure) && changed.some((prop) => depthIn(prop, figure.position) < Infinity);
    const old = mayRide ? mountOf(before, figure) : undefined;
    const now = partIn(after, old?.id);
    return old && now && old !== now ? carried(figure, old, now) : figure;
  });
  const isSame = stickmen.every((figure, index) => figure === after.stickmen[index]);
  return isSame ? after : liftBuried(after, { ...after, stickmen });
}
