/** What each tray of brushes holds. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { backdropOf, BACKDROPS, groundOf, type BackdropName } from '../../src/scene/backdrops.ts';
import { changeBackdrop } from '../../src/scene/commands/backdrop.ts';
import {
  MATERIALS,
  TERRAIN_SHAPES,
  type TerrainMaterial,
  type TerrainShape,
} from '../../src/scene/terrain.ts';
import { tile } from '../kit/tile.ts';

export const materialTiles = (
  chosen: TerrainMaterial | undefined,
  choose: (material: TerrainMaterial) => void,
) =>
  (Object.keys(MATERIALS) as TerrainMaterial[]).map((material) =>
    tile(
      { kind: 'terrain', shape: 'ground', material },
      MATERIALS[material].label(),
      () => choose(material),
      {
        pressed: material === chosen,
      },
    ),
  );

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
          ${materialTiles(options.material, (material) => edit.set({ material }))}`
  }`;
}

export const backdropTiles = (editor: Editor) =>
  (Object.keys(BACKDROPS) as BackdropName[]).map((name) =>
    tile(
      { kind: 'backdrop', name },
      BACKDROPS[name].label(),
      () => {
        editor.apply(changeBackdrop(name));
        editor.edit.set({ material: groundOf(name) });
      },
      {
        pressed: !editor.scene.backdrop_picture && backdropOf(editor.scene) === name,
      },
    ),
  );

export function gridTiles({ edit }: Editor): TemplateResult[] {
  const { snap, grid } = edit.options;
  return [
    tile('ph:magnet', msg('Snap'), () => edit.set({ snap: !snap }), { pressed: snap }),
    tile('ph:grid-four', msg('Grid'), () => edit.set({ grid: !grid }), { pressed: grid }),
  ];
}
