/** What each tray of brushes holds. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { backdropOf, BACKDROPS, type BackdropName } from '../../src/scene/backdrops.ts';
import { changeScene } from '../../src/scene/commands/things.ts';
import { isForGames } from '../../src/scene/game/menus.ts';
import { PROPS, type PropKind } from '../../src/scene/props.ts';
import {
  MATERIALS,
  TERRAIN_SHAPES,
  type Material,
  type TerrainShape,
} from '../../src/scene/terrain.ts';
import { tile } from '../kit/tile.ts';

const BASIC_PROPS: readonly PropKind[] = ['ball', 'crate', 'plank', 'trampoline', 'balloon'];

export function propTiles({ edit, basicsOnly, offers }: Editor): TemplateResult {
  const { brush } = edit;
  const offered = (Object.keys(PROPS) as PropKind[]).filter((kind) => !PROPS[kind].tab && offers(kind));
  const gamesFirst = offered.sort((a, b) => +isForGames(b) - +isForGames(a));
  const kinds = basicsOnly ? BASIC_PROPS : gamesFirst;
  const tiles = kinds
    .filter((kind) => kind !== 'drawn' && kind !== 'picture')
    .map((kind) =>
      tile(
        { kind: 'prop', prop: { kind } },
        PROPS[kind].label(),
        () => edit.take({ kind: 'prop', prop: kind }),
        {
          pressed: brush.kind === 'prop' && brush.prop === kind,
        },
      ),
    );
  const rope = tile('ph:lasso', msg('Rope'), () => edit.take({ kind: 'rope' }), {
    pressed: brush.kind === 'rope',
  });
  const beforeHook = kinds.indexOf('hook');
  return html`${basicsOnly ? tiles : [...tiles.slice(0, beforeHook), rope, ...tiles.slice(beforeHook)]}`;
}

export const materialTiles = (chosen: Material | undefined, choose: (material: Material) => void) =>
  (Object.keys(MATERIALS) as Material[]).map((material) =>
    tile(
      { kind: 'terrain', shape: 'ground', material },
      MATERIALS[material].label(),
      () => choose(material),
      {
        pressed: material === chosen,
      },
    ),
  );

export function terrainTiles({ edit, basicsOnly }: Editor): TemplateResult {
  const { brush, options } = edit;
  if (brush.kind !== 'terrain') return html``;
  const shapes = (Object.keys(TERRAIN_SHAPES) as TerrainShape[]).map((shape) =>
    tile(
      { kind: 'terrain', shape, material: options.material },
      TERRAIN_SHAPES[shape].label(),
      () => edit.take({ ...brush, shape }),
      {
        pressed: brush.shape === shape,
        class: brush.flip ? 'mirrored' : '',
      },
    ),
  );
  return html`${shapes}
  ${tile('ph:flip-horizontal', msg('Flip'), () => edit.take({ ...brush, flip: !brush.flip }), {
    pressed: brush.flip,
    disabled: brush.shape === 'ground',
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
      () => editor.apply(changeScene({ backdrop: name, backdrop_picture: undefined })),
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
