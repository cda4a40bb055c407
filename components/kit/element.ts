import { updateWhenLocaleChanges } from '@lit/localize';
import { LitElement } from 'lit';

/** The base of every element: it redraws when the language changes, and raises events one way. */
export class SmElement extends LitElement {
  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  /** Tells the direct parent what the user did. It does not bubble, so nested parts never clash. */
  protected emit(name: `sm-${string}`, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
