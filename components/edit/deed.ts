import { isRightToLeft } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import { MATERIALS, type TerrainMaterial } from '../../src/scene/terrain.ts';
import type { tile } from '../kit/tile.ts';

/** A tile as data, so that it can be counted and placed before it is drawn. */
export type Deed = Parameters<typeof tile>;

export const deed = (...parts: Deed): Deed => parts;

/** What a drag does, in two taps. */
export const newSpot = (ask: () => void): Deed => deed('ph:map-pin', msg('New spot'), ask);

/** Left stays on the left where words run the other way. */
export const leftAndRight = (left: Deed, right: Deed): Deed[] =>
  isRightToLeft() ? [right, left] : [left, right];

export const materialDeeds = (
  chosen: TerrainMaterial | undefined,
  choose: (material: TerrainMaterial) => void,
): Deed[] =>
  (Object.keys(MATERIALS) as TerrainMaterial[]).map((material) =>
    deed(
      { kind: 'terrain', shape: 'ground', material },
      MATERIALS[material].label(),
      () => choose(material),
      { pressed: material === chosen },
    ),
  );
