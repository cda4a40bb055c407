import { SignalWatcher } from '@lit-labs/preact-signals';
import { updateWhenLocaleChanges } from '@lit/localize';
import { LitElement } from 'lit';

/**
 * The base of every element: it redraws when a signal that it read or the language changes, and
 * raises events one way.
 */
export class SmElement extends SignalWatcher(LitElement) {
  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  /** An element that has left the page must read no signal, or that signal would keep it alive. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Tells the direct parent what the user did. It does not bubble, so nested parts never clash. */
  protected emit(name: `sm-${string}`, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
