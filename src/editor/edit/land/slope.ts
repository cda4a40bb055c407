/** A dragged ramp or flight of stairs: one straight slope for each leg of the stroke. */
import simplify from 'simplify-js';
import type { Point } from '../../../maths/point.ts';
import type { Block } from '../../../scene/geometry/cut.ts';
import { surfaceFor } from '../../../scene/geometry/ground.ts';
import { GRID, TERRAIN_SHAPES, type TerrainMaterial } from '../../../scene/terrain.ts';
import type { Terrain } from '../../../scene/types.ts';
import { bedrockOf, blocksBeneath, footingOf, stretchesOf } from './fill.ts';

export interface SlopeBrush {
  readonly shape: 'ramp' | 'step';
  readonly flip: boolean;
  readonly material: TerrainMaterial;
  readonly snapped: (point: Point) => Point;
}

/** px. A stroke that bends less than this is straight. */
const STRAIGHTNESS = 64;
/** px. A foot that is no higher than this was meant to be on the ground. */
const FOOT_REACH = 96;

/** From left to right, leaving out those where the finger went back. */
function cornersOf(stroke: readonly Point[], { snapped, flip }: SlopeBrush): Point[] {
  const corners = simplify([...stroke], STRAIGHTNESS, true).map(snapped);
  const [start, end] = [corners[0], corners.at(-1)];
  if (!start || !end) return [];
  const fallsToTheRight = start.x === end.x && start.y < end.y === flip;
  if (start.x >= end.x && !fallsToTheRight) corners.reverse();
  const onward: Point[] = [];
  for (const corner of corners) if (corner.x > (onward.at(-1)?.x ?? -Infinity)) onward.push(corner);
  return onward.length > 1 ? onward : [...corners.slice(0, 1), ...corners.slice(-1)];
}

export function slopeAlong(
  terrain: readonly Terrain[],
  stroke: readonly Point[],
  brush: SlopeBrush,
): Block[] {
  const grounded = (corner: Point, reach: number) => {
    const surface = surfaceFor(terrain, corner);
    return surface && surface.y - corner.y <= reach ? surface : corner;
  };
  const line = cornersOf(stroke, brush).map((corner, index, corners) => {
    const isFoot = [index - 1, index + 1].every(
      (other) => (corners[other] ?? corner).y <= corner.y,
    );
    return grounded(corner, isFoot ? FOOT_REACH : GRID);
  });
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return [];
  // A level drag still makes a slope, as long as the drag and facing as the brush does.
  if (line.every(({ y }) => Math.abs(y - first.y) < GRID)) {
    const rise = Math.min(last.x - first.x, TERRAIN_SHAPES[brush.shape].block.y);
    const base = Math.max(first.y, last.y);
    const [left, right] = brush.flip ? [rise, 0] : [0, rise];
    line.splice(0, line.length, { x: first.x, y: base - left }, { x: last.x, y: base - right });
  }
  const bedrock = bedrockOf(terrain, line);
  return stretchesOf(line).flatMap(([from, to]) => {
    // Nobody can climb more than 45°, so a steeper slope's foot is moved out.
    const shortBy = Math.max(0, Math.abs(to.y - from.y) - (to.x - from.x));
    const stretch: [Point, Point] =
      from.y > to.y ? [{ ...from, x: from.x - shortBy }, to] : [from, { ...to, x: to.x + shortBy }];
    return blocksBeneath(stretch, footingOf(terrain, stretch, bedrock), brush);
  });
}
