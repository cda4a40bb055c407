/** The Things tray: the toys, the machines, and the library's tabs. */
import { html, type TemplateResult } from 'lit';
import type { Brush, TakenFrom } from '../../src/editor/edit/workbench.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import { isForGames } from '../../src/scene/game/menus.ts';
import { PROPS, TOY_KINDS, type PropKind } from '../../src/scene/props.ts';
import { LIBRARY, type ThingTab } from '../../src/scene/things/library.ts';
import { tile } from '../kit/tile.ts';
import { machineTiles } from './machine-door.ts';
import type { TrayTab } from './tray-tabs.ts';

/** The few that are offered, in one row with no tabs, if not all are. */
const fewProps = ({ toolbox, allows }: Editor): PropKind[] | undefined =>
  allows('things')
    ? toolbox.props?.filter((kind): kind is PropKind => Object.hasOwn(PROPS, kind))
    : [];

export function firstThing(editor: Editor): Brush {
  const [prop] = fewProps(editor) ?? (['ball'] as const);
  return !prop && editor.allows('joints')
    ? { kind: 'rope' }
    : { kind: 'prop', prop: prop ?? 'ball' };
}

const MACHINES = TOY_KINDS.filter((kind) => PROPS[kind].machine);

type Tab = ThingTab | 'toys' | 'machines';

/** Each with the thing that stands for it. */
const TABS: Readonly<Record<Tab, readonly [Words, PropKind]>> = {
  toys: [() => msg('Toys'), 'ball'],
  machines: [() => msg('Machines'), 'wheel'],
  home: [() => msg('Indoors'), 'armchair'],
  places: [() => msg('Places'), 'house'],
  nature: [() => msg('Nature'), 'sunflower'],
  food: [() => msg('Food'), 'apple'],
  vehicles: [() => msg('Vehicles'), 'car'],
  treasure: [() => msg('Treasure'), 'crown'],
  school: [() => msg('Hobbies'), 'teddy'],
};

function openTabOf({ edit: { brush } }: Editor): Tab {
  if ('tab' in brush && brush.tab) return brush.tab;
  if (brush.kind !== 'prop') return 'toys';
  const { tab = 'toys', machine } = PROPS[brush.prop];
  return machine ? 'machines' : tab;
}

const takenFrom = (tab: string): TakenFrom => (tab === 'machines' ? { tab } : {});

const kindsOn = (tab: string): PropKind[] =>
  tab === 'machines'
    ? ['plank', ...MACHINES]
    : LIBRARY.filter((thing) => thing.tab === tab).map(({ kind }) => kind);

export const thingTabs = (editor: Editor): TrayTab[] | undefined =>
  fewProps(editor)
    ? undefined
    : Object.entries(TABS).map(([tab, [label, kind]]) => ({
        picture: { kind: 'prop', prop: { kind } },
        label: label(),
        isOpen: tab === openTabOf(editor),
        open: () =>
          editor.edit.take({ kind: 'prop', prop: kindsOn(tab)[0] ?? kind, ...takenFrom(tab) }),
      }));

export function propTiles(editor: Editor): TemplateResult {
  const { edit, offers } = editor;
  const { brush } = edit;
  const tab = openTabOf(editor);
  const tilesOf = (kinds: readonly PropKind[]) =>
    kinds.map((kind) =>
      tile(
        { kind: 'prop', prop: { kind } },
        PROPS[kind].label(),
        () => edit.take({ kind: 'prop', prop: kind, ...takenFrom(tab) }),
        { pressed: brush.kind === 'prop' && brush.prop === kind },
      ),
    );
  const withTiesAt = (kinds: readonly PropKind[], index: number) => {
    if (!editor.allows('joints')) return html`${tilesOf(kinds)}`;
    const rope = tile(
      'ph:lasso',
      msg('Rope'),
      () => edit.take({ kind: 'rope', ...takenFrom(tab) }),
      {
        pressed: brush.kind === 'rope',
      },
    );
    const join = () => edit.take({ kind: 'join', sort: 'glue', tab: 'machines' });
    const joinTile = tile('ph:nut', msg('Join'), join, { pressed: brush.kind === 'join' });
    const sorts = brush.kind === 'join' ? machineTiles()?.joinTiles(editor, brush.sort) : undefined;
    return html`${tilesOf(kinds.slice(0, index))}${rope}${joinTile}${sorts}${tilesOf(kinds.slice(index))}`;
  };
  const few = fewProps(editor);
  if (few) return withTiesAt(few, few.length);
  if (tab === 'machines')
    return html`${withTiesAt(kindsOn(tab), 2)}${machineTiles()?.keptTiles(editor)}`;
  if (tab !== 'toys') return html`${tilesOf(kindsOn(tab))}`;
  const toys = TOY_KINDS.filter((kind) => kind !== 'drawn' && !PROPS[kind].machine && offers(kind));
  const gamesFirst = toys.sort((a, b) => +isForGames(b) - +isForGames(a));
  return withTiesAt(gamesFirst, gamesFirst.indexOf('hook'));
}
