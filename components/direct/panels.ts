import { html, nothing } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import type { Panels } from '../shell/panels.ts';

function sheetOf(editor: Editor) {
  const { actionDraft, ruleDraft, list } = editor.direct;
  if (actionDraft) return html`<sm-action-editor .editor=${editor}></sm-action-editor>`;
  if (ruleDraft) return html`<sm-rule-editor .editor=${editor}></sm-rule-editor>`;
  if (list === 'rules') return html`<sm-rule-list .editor=${editor}></sm-rule-list>`;
  return list && html`<sm-action-menu .editor=${editor}></sm-action-menu>`;
}

function popoverOf(editor: Editor) {
  const { quickMove, card, byFlag } = editor.direct;
  if (quickMove?.target) return html`<sm-quick-move-panel .editor=${editor}></sm-quick-move-panel>`;
  return card && byFlag ? html`<sm-flag-menu .editor=${editor}></sm-flag-menu>` : undefined;
}

export const directPanels = (editor: Editor): Panels => ({
  rail: html`<sm-action-rail .editor=${editor}></sm-action-rail>`,
  side: html`${editor.playback || editor.direct.isWritingLine ? nothing : html`<sm-scenes-button .editor=${editor}></sm-scenes-button>`}<sm-cast-list
      .editor=${editor}
    ></sm-cast-list>`,
  keepsSide: editor.direct.isWritingLine,
  dock: editor.direct.ruleDraft
    ? undefined
    : html`<sm-queue-strip .editor=${editor}></sm-queue-strip>`,
  sheet: sheetOf(editor),
  popover: popoverOf(editor),
});
