/** What each tray of brushes holds. */
import { html, nothing, type TemplateResult } from 'lit';
import { recentFirst, type Recent } from '../../src/editor/edit/recent.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { backdropOf, BACKDROPS, groundOf, type BackdropName } from '../../src/scene/backdrops.ts';
import { changeBackdrop } from '../../src/scene/commands/backdrop.ts';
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

export function backdropTiles(editor: Editor, recent: Recent): TemplateResult {
  const { scene, edit } = editor;
  const repaint = () => edit.paintRequests.send({ kind: 'repaint', thingId: undefined });
  const choose = (name: BackdropName) => () => {
    editor.apply(changeBackdrop(name));
    edit.set({ material: groundOf(name) });
  };
  return html`${scene.backdrop_picture ? tile('ph:palette', msg('Repaint'), repaint) : nothing}
  ${recentFirst(Object.keys(BACKDROPS) as BackdropName[], recent.backdrops).map((name) =>
    tile({ kind: 'backdrop', name }, BACKDROPS[name].label(), choose(name), {
      pressed: !scene.backdrop_picture && backdropOf(scene) === name,
    }),
  )}`;
}
