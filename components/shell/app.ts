import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Id } from '../../src/scene/types.ts';
import { untracked } from '../../src/state/signals.ts';
import { directPanels } from '../direct/panels.ts';
import { editPanels } from '../edit/panels.ts';
import { baseStyles } from '../kit/styles.ts';
import { accentStyle } from '../kit/theme.ts';
import { playPanels } from '../play/panels.ts';
import { appStyles } from './app-styles.ts';
import { EditorElement } from './editor-element.ts';
import './hint.ts';
import type { Panels } from './panels.ts';
import { roomFor, roomOverScript } from './room.ts';
import { handleContextMenu, handleShortcut } from './shortcuts.ts';
import './stage-view.ts';
import './top-bar.ts';
import type { Door } from './top-bar.ts';
import './view-pad.ts';

const PANELS = { edit: editPanels, direct: directPanels, play: playPanels };

/** What the rails and the dock take, in every mode. The opening view is framed inside it. */
const MARGINS = { side: 104, top: 100, bottom: 104 };

/** Lays the panels of the mode in hand over the stage. The canvas goes in its slot, a guide in `over` and a name tag in `owner`. */
@customElement('sm-app')
export class SmApp extends EditorElement {
  @state() private doors: readonly Door[] = [];
  @query('.clear') private clear!: HTMLElement;
  @query('sm-hint') private hint!: HTMLElement;
  @query('.sheet') private sheet?: HTMLElement | null;
  private hadSheet = false;

  static override styles = [baseStyles, appStyles];

  constructor() {
    super();
    this.addEventListener('contextmenu', (event) => handleContextMenu(this.editor, event));
  }

  override connectedCallback() {
    super.connectedCallback();
    window.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    window.removeEventListener('keydown', this.onKey);
  }

  private onKey = (event: KeyboardEvent) => {
    if (!this.inert) handleShortcut(this.editor, event);
  };

  addDoor(door: Door): void {
    this.doors = [...this.doors, door];
  }

  override firstUpdated() {
    // An observer first reports after the first frame, whose picture would be of the wrong size.
    untracked(() => this.measureScreen());
    new ResizeObserver(() => {
      this.measureScreen();
      this.measureClear();
      if (!this.sheet) this.editor.playback?.reframe();
    }).observe(this);
    new ResizeObserver(() => this.measureClear()).observe(this.clear);
    new ResizeObserver(() =>
      this.editor.camera.noteHint(this.hint.getBoundingClientRect().bottom),
    ).observe(this.hint);
  }

  override updated() {
    // What the sheet is about may change while it stays open.
    const { subjects } = this;
    if (this.sheet ?? this.editor.directIfLoaded?.moment ?? this.withScript)
      untracked(() => this.measureClear(subjects));
  }

  private get subjects(): readonly Id[] {
    const { editor } = this;
    return editor.mode === 'edit' ? editor.edit.selection : editor.direct.subjects;
  }

  private get withCardMenu(): boolean {
    return this.editor.directIfLoaded?.card !== undefined && !this.editor.direct.byFlag;
  }

  private get withScript(): boolean {
    const { editor } = this;
    return editor.mode !== 'edit' && editor.direct.isScriptOpen && !editor.direct.ruleDraft;
  }

  private get withCardWarning(): boolean {
    if (!this.withCardMenu) return false;
    const { row, card, forecast } = this.editor.direct;
    return Boolean(row && card && forecast.warning(row.id, card));
  }

  private measureScreen() {
    const size = { x: this.clientWidth, y: this.clientHeight };
    if (size.x < 2 * MARGINS.side || size.y < 3 * MARGINS.top) return;
    // An upright screen has room under the rails, and none to spare beside them.
    const side = size.x > size.y ? MARGINS.side : 0;
    const frame = {
      left: side,
      right: size.x - side,
      top: MARGINS.top,
      bottom: size.y - MARGINS.bottom,
    };
    this.editor.camera.resize(size, frame);
  }

  /** A sheet never hides the thing that it is about. */
  private measureClear(subjects = this.subjects) {
    const { editor, sheet, withScript } = this;
    const { camera, playback } = editor;
    const { left, top, right, bottom } = this.clear.getBoundingClientRect();
    const isSheetShorter = sheet?.hidden === false && bottom > camera.clear.bottom;
    camera.clear = { left, top, right, bottom };
    // The script needs less room than a sheet did.
    const isSheetGone = this.hadSheet && !sheet && withScript;
    this.hadSheet = Boolean(sheet);
    if (isSheetGone || isSheetShorter) camera.takeRoomBack();
    if (playback && withScript && !sheet) return playback.reframe();
    const covering = sheet ? !sheet.hidden : this.withCardMenu || isSheetGone;
    const room =
      (covering ? roomFor(editor, subjects) : undefined) ??
      (withScript && !sheet ? roomOverScript(editor) : undefined);
    if (room) camera.makeRoom(room);
    else if (!sheet && !withScript) camera.takeRoomBack();
    if (editor.mode === 'edit' && !sheet && !editor.gestures.busy) camera.liftGround();
  }

  /** These load with the simulator. */
  private renderAccess() {
    return html`<sm-stage-keys data-passing .editor=${this.editor}></sm-stage-keys>
      <sm-narrator .editor=${this.editor}></sm-narrator>`;
  }

  override render() {
    const { editor } = this;
    const { errand, mode } = editor;
    const { rail, side, keepsSide, dock, sheet, popover }: Panels = PANELS[mode](editor);
    // During an errand the panels step aside, but stay in the page so that they come back as they were.
    const aside = errand !== undefined;
    const withSheet = sheet !== undefined && !aside;
    return html`<main
      .style=${accentStyle(mode === 'play' && editor.playback?.editable ? 'direct' : mode)}
    >
      <sm-stage-view .editor=${editor}><slot></slot></sm-stage-view>
      <div
        class="chrome ${withSheet ? 'with-sheet' : ''} ${this.withCardMenu ? 'with-menu' : ''} ${this.withCardWarning ? 'with-warning' : ''} ${this.withScript ? 'with-script' : ''}"
        @pointerdown=${() => !aside && editor.directIfLoaded?.quickMove?.cancel()}
      >
        <sm-top-bar .editor=${editor} .doors=${this.doors}></sm-top-bar>
        <div class="rail" ?hidden=${aside}>${rail}</div>
        <div class="clear"><sm-hint .editor=${editor}></sm-hint><slot name="owner"></slot></div>
        <div class="side column" ?hidden=${withSheet && !keepsSide}>
          ${mode === 'play' || errand?.live ? nothing : html`<sm-view-pad .camera=${editor.camera} .edit=${mode === 'edit' && !editor.basicsOnly ? editor.edit : undefined} ?hidden=${withSheet}></sm-view-pad>`}
          ${aside ? nothing : side}
        </div>
        <div class="dock" ?hidden=${aside}>${dock}</div>
        ${sheet ? html`<div class="sheet" ?hidden=${aside}>${sheet}</div>` : nothing}
      </div>
      ${popover}
      <slot name="over"></slot>
      ${editor.simulator && this.renderAccess()}
    </main>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-app': SmApp;
  }
}
