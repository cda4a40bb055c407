import { html, type TemplateResult } from 'lit';
import type { TextState } from '../../src/editor/drafts/states.ts';
import type { StoryDrafts } from '../../src/editor/drafts/story-drafts.ts';
import '../kit/text-field.ts';

/** A text field whose words are a draft while they are typed: a title card's, or else a thing's. */
export function draftField(
  drafts: StoryDrafts,
  {
    label,
    value,
    ...about
  }: { label: string; value: string } & Pick<TextState, 'thingId' | 'namesProp'>,
): TemplateResult {
  return html`<sm-text-field
    escapable
    label=${label}
    .value=${value}
    @sm-input=${({ detail }: CustomEvent<string>) => drafts.type(detail, about.thingId, about.namesProp)}
    @sm-change=${() => drafts.openOf('text') && drafts.settle()}
    @sm-cancel=${() => drafts.openOf('text') && drafts.discard()}
  ></sm-text-field>`;
}
