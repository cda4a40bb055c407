/** The Sky tray. Opening a tab changes nothing in the story. */
import { html, nothing, type TemplateResult } from 'lit';
import { recentFirst, type Recent } from '../../src/editor/edit/recent.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import { backdropOf, BACKDROPS, groundOf } from '../../src/scene/backdrops.ts';
import type { BackdropName, BackdropTab } from '../../src/scene/backdrops.ts';
import { changeBackdrop } from '../../src/scene/commands/backdrop.ts';
import { tile } from '../kit/tile.ts';
import type { TrayTab } from './tray-tabs.ts';

/** Each with the sky that stands for it. */
const TABS: readonly (readonly [BackdropTab, Words, BackdropName])[] = [
  ['nature', () => msg('Nature'), 'forest'],
  ['places', () => msg('Places'), 'castle'],
  ['far', () => msg('Far away'), 'moon'],
];

const openTabOf = ({ edit: { brush }, scene }: Editor): BackdropTab =>
  (brush.kind === 'backdrop' ? brush.skies : undefined) ?? BACKDROPS[backdropOf(scene)].tab;

export const backdropTabs = (editor: Editor): TrayTab[] =>
  TABS.map(([skies, label, name]) => ({
    picture: { kind: 'backdrop', name },
    label: label(),
    isOpen: skies === openTabOf(editor),
    open: () => editor.edit.take({ kind: 'backdrop', skies }),
  }));

export function backdropTiles(editor: Editor, recent: Recent): TemplateResult {
  const { scene, edit } = editor;
  const names = (Object.keys(BACKDROPS) as BackdropName[]).filter(
    (name) => BACKDROPS[name].tab === openTabOf(editor),
  );
  const repaint = () => edit.paintRequests.send({ kind: 'repaint', thingId: undefined });
  const choose = (name: BackdropName) => () => {
    editor.apply(changeBackdrop(name));
    edit.set({ material: groundOf(name) });
  };
  return html`${scene.backdrop_picture ? tile('ph:palette', msg('Repaint'), repaint) : nothing}
  ${recentFirst(names, recent.backdrops).map((name) =>
    tile({ kind: 'backdrop', name }, BACKDROPS[name].label(), choose(name), {
      pressed: !scene.backdrop_picture && backdropOf(scene) === name,
    }),
  )}`;
}
