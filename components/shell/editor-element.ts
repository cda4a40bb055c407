import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Editor } from '../../src/editor/editor.ts';
import { SmElement } from '../kit/element.ts';

/** An element that shows part of the editor's state, and redraws when that part changes. */
export abstract class EditorElement extends SmElement {
  @property({ attribute: false }) editor!: Editor;
  private seen: readonly unknown[] = [];
  private unsubscribe?: () => void;

  /** What it shows. The editor changes on every frame of Play, and most of that concerns nobody. */
  protected abstract watched(): readonly unknown[];

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.unsubscribe?.();
    this.unsubscribe = undefined;
  }

  // An element whose code arrives after it is in the page has no `editor` until its first update.
  protected override update(changed: PropertyValues) {
    if (this.isConnected) this.unsubscribe ??= this.editor.subscribe(this.redrawIfChanged);
    super.update(changed);
  }

  private redrawIfChanged = () => {
    const now = this.watched();
    if (now.length === this.seen.length && now.every((value, at) => value === this.seen[at]))
      return;
    this.seen = now;
    this.requestUpdate();
  };
}
