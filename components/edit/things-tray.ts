/** The Things tray: the toys, the machines, and the library's tabs. */
import { html, type TemplateResult } from 'lit';
import { recentFirst, recentIn, type Recent } from '../../src/editor/edit/recent.ts';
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

/** A game's own things lead the toys. */
function offeredOn(editor: Editor, tab: string): readonly PropKind[] {
  const few = fewProps(editor);
  if (few) return few;
  if (tab === 'machines') return ['plank', ...MACHINES];
  if (tab !== 'toys') return LIBRARY.filter((thing) => thing.tab === tab).map(({ kind }) => kind);
  const toys = TOY_KINDS.filter(
    (kind) => kind !== 'drawn' && !PROPS[kind].machine && editor.offers(kind),
  );
  return toys.sort((a, b) => +isForGames(b) - +isForGames(a));
}

const recentProps = ({ story, scene }: Editor) => recentIn(story, scene).props;

/** Things opens with the last thing that was used in hand, and so on its tab. */
export function firstThing(editor: Editor): Brush {
  const offered = Object.keys(TABS).flatMap((tab) => offeredOn(editor, tab));
  const last = recentProps(editor).flatMap((name) => offered.find((kind) => kind === name) ?? []);
  const [prop] = [...last, ...(fewProps(editor) ?? (['ball'] as const))];
  return !prop && editor.allows('joints')
    ? { kind: 'rope' }
    : { kind: 'prop', prop: prop ?? 'ball' };
}

export const thingTabs = (editor: Editor): TrayTab[] | undefined =>
  fewProps(editor)
    ? undefined
    : Object.entries(TABS).map(([tab, [label, kind]]) => ({
        picture: { kind: 'prop', prop: { kind } },
        label: label(),
        isOpen: tab === openTabOf(editor),
        open() {
          const [prop = kind] = recentFirst(offeredOn(editor, tab), recentProps(editor));
          if (tab !== openTabOf(editor))
            editor.edit.take({ kind: 'prop', prop, ...takenFrom(tab) });
        },
      }));

function tieTiles(editor: Editor, tab: Tab): TemplateResult {
  const { edit } = editor;
  const { brush } = edit;
  const rope = () => edit.take({ kind: 'rope', ...takenFrom(tab) });
  const join = () => edit.take({ kind: 'join', sort: 'glue', tab: 'machines' });
  return html`${tile('ph:lasso', msg('Rope'), rope, { pressed: brush.kind === 'rope' })}
  ${tile('ph:nut', msg('Join'), join, { pressed: brush.kind === 'join' })}
  ${brush.kind === 'join' ? machineTiles()?.joinTiles(editor, brush.sort) : undefined}`;
}

export function propTiles(editor: Editor, recent: Recent): TemplateResult {
  const { edit } = editor;
  const { brush } = edit;
  const tab = openTabOf(editor);
  const offered = offeredOn(editor, tab);
  const tiles = recentFirst(offered, recent.props).map((kind) =>
    tile(
      { kind: 'prop', prop: { kind } },
      PROPS[kind].label(),
      () => edit.take({ kind: 'prop', prop: kind, ...takenFrom(tab) }),
      { pressed: brush.kind === 'prop' && brush.prop === kind },
    ),
  );
  if (!editor.allows('joints')) return html`${tiles}`;
  if (fewProps(editor)) return html`${tiles}${tieTiles(editor, tab)}`;
  if (tab !== 'toys' && tab !== 'machines') return html`${tiles}`;
  const tiesAt = tab === 'toys' ? offered.indexOf('hook') : 2;
  return html`${tiles.slice(0, tiesAt)}${tieTiles(editor, tab)}${tiles.slice(tiesAt)}
  ${tab === 'machines' ? machineTiles()?.keptTiles(editor) : undefined}`;
}
