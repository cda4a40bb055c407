import { html } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import type { Panels } from '../shell/panels.ts';
import '../story/scenes-button.ts';
import './tool-rail.ts';

export const editPanels = (editor: Editor): Panels => ({
  rail: html`<sm-tool-rail .editor=${editor}></sm-tool-rail>`,
  side: html`<sm-scenes-button .editor=${editor}></sm-scenes-button
    ><sm-results .editor=${editor}></sm-results>`,
  dock: html`<sm-tray .editor=${editor}></sm-tray>`,
  sheet: editor.edit.details
    ? html`<sm-details .editor=${editor}></sm-details>`
    : editor.runs?.isOpen && !editor.basicsOnly
      ? html`<sm-results-sheet .editor=${editor}></sm-results-sheet>`
      : undefined,
});
