import { html, type TemplateResult } from 'lit';
import type { Trouble } from '../../../components/share/trouble.ts';
import '../../../components/share/trouble.ts';
import { Layer } from '../layer.ts';

/** One task's turn at the dialog. It shows nothing once the child has left or begun another. */
export interface Turn {
  readonly signal: AbortSignal;
  show(sheet: TemplateResult): void;
  /** Ends the turn with bad news. */
  fail(heading: string, troubles: readonly Trouble[], comfort?: string): void;
  readonly end: () => void;
}

let current: AbortController | undefined;
let layer: Layer | undefined;

/** Sharing shows one dialog at a time, so each task ends the one before. */
export function takeTurn(): Turn {
  current?.abort();
  const turn = (current = new AbortController());
  const { signal } = turn;
  const dialog = (layer ??= new Layer());
  const show = (sheet: TemplateResult) => {
    if (!signal.aborted) dialog.show(sheet);
  };
  const end = () => {
    if (!signal.aborted) dialog.hide();
    turn.abort();
  };
  const fail: Turn['fail'] = (heading, troubles, comfort = '') => {
    if (signal.aborted) return;
    const last = takeTurn();
    last.show(
      html`<sm-share-trouble
        heading=${heading}
        .troubles=${troubles}
        comfort=${comfort}
        @sm-close=${last.end}
      ></sm-share-trouble>`,
    );
  };
  dialog.hide();
  return { signal, show, fail, end };
}
