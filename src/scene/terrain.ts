import { msg } from '../i18n/words.ts';
import { perObject } from '../maths/memory.ts';

export const GRID = 32;

/** Stairs rise in equal treads of this height, or as near below it as fits. */
export const TREAD_RISE = 32;

/** `block` is the size of one placed with a tap, and the stride when painting by dragging. */
export const TERRAIN_SHAPES = {
  ground: { label: () => msg('Ground'), block: { x: 128, y: 128 } },
  ramp: { label: () => msg('Ramp'), block: { x: 256, y: 128 } },
  step: { label: () => msg('Step'), block: { x: 256, y: 128 } },
} as const;
export type TerrainShape = keyof typeof TERRAIN_SHAPES;

export const MATERIALS = {
  grass: { label: () => msg('Grass') },
  stone: { label: () => msg('Stone') },
  ice: { label: () => msg('Ice') },
  bouncy: { label: () => msg('Bouncy') },
  wood: { label: () => msg('Wood') },
  sand: { label: () => msg('Sand') },
  water: { label: () => msg('Water') },
} as const;
export type TerrainMaterial = keyof typeof MATERIALS;
/** What can be stood on. */
export type Material = Exclude<TerrainMaterial, 'water'>;

interface Made {
  readonly material?: TerrainMaterial;
}

export const materialOf = (piece: Made): TerrainMaterial => piece.material ?? 'grass';

export const isWater = ({ material }: Made): boolean => material === 'water';

/** The pieces that are solid. */
export const landOf = perObject((terrain: readonly Made[]) =>
  terrain.some(isWater) ? terrain.filter((piece) => !isWater(piece)) : terrain,
) as <Piece extends Made>(terrain: readonly Piece[]) => readonly Piece[];

/** The trigger for water is in the menus only while the scene has some. */
export const hasWaterFor = (name: string, { terrain }: { terrain: readonly Made[] }): boolean =>
  name !== 'entered_water' || terrain.some(isWater);
