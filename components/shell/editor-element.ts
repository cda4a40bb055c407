import { property } from 'lit/decorators.js';
import type { Editor } from '../../src/editor/editor.ts';
import { SmElement } from '../kit/element.ts';

/** An element that shows part of the editor's state. */
export abstract class EditorElement extends SmElement {
  @property({ attribute: false }) editor!: Editor;
}
