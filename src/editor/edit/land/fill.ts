/** Builds the land beneath a line from ramps, or stairs, on columns of ground. */
import { clamp } from '../../../maths/number.ts';
import { between, type Point } from '../../../maths/point.ts';
import { upTo } from '../../../maths/scatter.ts';
import { blocksIn, type Block } from '../../../scene/geometry/cut.ts';
import { solidSpans, surfaceFor, terrainAcross } from '../../../scene/geometry/ground.ts';
import { TERRAIN_SHAPES, type TerrainMaterial } from '../../../scene/terrain.ts';
import type { Terrain } from '../../../scene/types.ts';

const SOUNDING_STEP = 16;
const ISLAND_DEPTH = TERRAIN_SHAPES.ground.block.y;

export const stretchesOf = <Corner>(line: readonly Corner[]): [Corner, Corner][] =>
  line.slice(1).map((to, index) => [line[index] ?? to, to]);

/** How far down land goes where there is none to stand it on: as far as the land beside it. */
export function bedrockOf(terrain: readonly Terrain[], line: readonly Point[]): number {
  const depths = line.map(({ x, y }) => {
    const beneath = solidSpans(terrain, x).find(({ bottom }) => bottom >= y);
    return beneath?.bottom ?? y + ISLAND_DEPTH;
  });
  return depths.reduce((deepest, depth) => Math.max(deepest, depth));
}

/** The lowest that the ground is beneath a stretch of the line. */
export function footingOf(
  terrain: readonly Terrain[],
  [from, to]: [Point, Point],
  bedrock: number,
) {
  const near = terrainAcross(terrain, from.x, to.x);
  const steps = Math.max(1, Math.ceil((to.x - from.x) / SOUNDING_STEP));
  const depths = upTo(steps + 1).map((step) => {
    const { x, y } = between(from, to, step / steps);
    // Just inside the ends, so that a cliff's very edge does not count as ground.
    return surfaceFor(near, { x: clamp(x, from.x + 0.5, to.x - 0.5), y })?.y ?? bedrock;
  });
  const lowest = depths.reduce((deepest, depth) => Math.max(deepest, depth));
  // Uneven ground may dip between two soundings.
  const isUneven = lowest < bedrock && depths.some((depth) => depth !== lowest);
  return isUneven ? Math.min(bedrock, Math.ceil(lowest) + SOUNDING_STEP) : lowest;
}

/** The blocks under one stretch, which runs from left to right, down to `floor`. */
export function blocksBeneath(
  [from, to]: [Point, Point],
  floor: number,
  { shape, material }: { shape: 'ramp' | 'step'; material: TerrainMaterial },
): Block[] {
  const [top, low] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  const across = { left: from.x, right: to.x };
  const made = material === 'grass' ? {} : { material };
  const slope = { shape, ...(to.y > from.y && { flip: true }), ...made };
  return [
    ...blocksIn({ ...across, top: low, bottom: floor }, { shape: 'ground', ...made }),
    ...blocksIn({ ...across, top, bottom: low }, slope),
  ];
}
