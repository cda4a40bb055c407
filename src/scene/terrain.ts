import { msg } from '../i18n/words.ts';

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
} as const;
export type Material = keyof typeof MATERIALS;

export const materialOf = (piece: { material?: Material }): Material => piece.material ?? 'grass';
