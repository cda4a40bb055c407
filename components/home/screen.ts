import { query } from 'lit/decorators.js';
import { SmElement } from '../kit/element.ts';

/** The base of the screens that cover the stage. Each gives its heading the focus as it opens. */
export class SmScreen extends SmElement {
  @query('h1') private heading!: HTMLElement;

  override firstUpdated() {
    this.heading.focus();
  }
}
