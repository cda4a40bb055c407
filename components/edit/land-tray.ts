/** The Land tray: its shapes, and what they are made of. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { backdropOf, groundOf } from '../../src/scene/backdrops.ts';
import { TERRAIN_SHAPES, type TerrainShape } from '../../src/scene/terrain.ts';
import { tile, tilesOf } from '../kit/tile.ts';
import { materialDeeds } from './deed.ts';

export function terrainTiles({ edit, basicsOnly, scene }: Editor): TemplateResult {
  const { brush, options } = edit;
  if (brush.kind !== 'terrain') return html``;
  // Water has no shape of its own, so a shape takes up the land again.
  const isWater = options.material === 'water';
  const material = isWater ? groundOf(backdropOf(scene)) : options.material;
  const shapes = (Object.keys(TERRAIN_SHAPES) as TerrainShape[]).map((shape) =>
    tile(
      { kind: 'terrain', shape, material },
      TERRAIN_SHAPES[shape].label(),
      () => {
        edit.set({ material });
        edit.take({ ...brush, shape });
      },
      {
        pressed: !isWater && brush.shape === shape,
        class: brush.flip ? 'mirrored' : '',
      },
    ),
  );
  return html`${shapes}
  ${tile('ph:flip-horizontal', msg('Flip'), () => edit.take({ ...brush, flip: !brush.flip }), {
    pressed: brush.flip,
    disabled: isWater || brush.shape === 'ground',
  })}
  ${
    basicsOnly
      ? nothing
      : html`<hr />
          ${tilesOf(materialDeeds(options.material, (material) => edit.set({ material })))}`
  }`;
}
