/** The Things tray: the toys, and the library's tabs. */
import { html, type TemplateResult } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import { isForGames } from '../../src/scene/game/menus.ts';
import { PROPS, TOY_KINDS, type PropKind } from '../../src/scene/props.ts';
import { LIBRARY, type ThingTab } from '../../src/scene/things/library.ts';
import { tile } from '../kit/tile.ts';
import type { TrayTab } from './tray-tabs.ts';

const BASIC_PROPS: readonly PropKind[] = ['ball', 'crate', 'plank', 'trampoline', 'balloon'];

/** Each with the thing that stands for it. */
const TABS: Readonly<Record<ThingTab | 'toys', readonly [Words, PropKind]>> = {
  toys: [() => msg('Toys'), 'ball'],
  home: [() => msg('Indoors'), 'armchair'],
  places: [() => msg('Places'), 'house'],
  nature: [() => msg('Nature'), 'sunflower'],
  food: [() => msg('Food'), 'apple'],
  vehicles: [() => msg('Vehicles'), 'car'],
  treasure: [() => msg('Treasure'), 'crown'],
  school: [() => msg('Hobbies'), 'teddy'],
};

const openTabOf = ({ edit: { brush } }: Editor): ThingTab | 'toys' =>
  (brush.kind === 'prop' && PROPS[brush.prop].tab) || 'toys';

const kindsOn = (tab: string): PropKind[] =>
  LIBRARY.filter((thing) => thing.tab === tab).map(({ kind }) => kind);

export const thingTabs = (editor: Editor): TrayTab[] =>
  Object.entries(TABS).map(([tab, [label, kind]]) => ({
    picture: { kind: 'prop', prop: { kind } },
    label: label(),
    isOpen: tab === openTabOf(editor),
    open: () => editor.edit.take({ kind: 'prop', prop: kindsOn(tab)[0] ?? kind }),
  }));

export function propTiles(editor: Editor): TemplateResult {
  const { edit, basicsOnly, offers } = editor;
  const { brush } = edit;
  const tab = openTabOf(editor);
  const tilesOf = (kinds: readonly PropKind[]) =>
    kinds.map((kind) =>
      tile(
        { kind: 'prop', prop: { kind } },
        PROPS[kind].label(),
        () => edit.take({ kind: 'prop', prop: kind }),
        { pressed: brush.kind === 'prop' && brush.prop === kind },
      ),
    );
  if (basicsOnly) return html`${tilesOf(BASIC_PROPS)}`;
  if (tab !== 'toys') return html`${tilesOf(kindsOn(tab))}`;
  const offered = TOY_KINDS.filter((kind) => kind !== 'drawn' && offers(kind));
  const gamesFirst = offered.sort((a, b) => +isForGames(b) - +isForGames(a));
  const rope = tile('ph:lasso', msg('Rope'), () => edit.take({ kind: 'rope' }), {
    pressed: brush.kind === 'rope',
  });
  const hook = gamesFirst.indexOf('hook');
  return html`${tilesOf(gamesFirst.slice(0, hook))}${rope}${tilesOf(gamesFirst.slice(hook))}`;
}
