import { html, type TemplateResult } from 'lit';
import type { StoryDrafts } from '../../src/editor/drafts/story-drafts.ts';
import type { Id } from '../../src/scene/types.ts';
import '../kit/text-field.ts';

/** A text field whose words are a draft while they are typed: a title card's, or else a thing's. */
export function draftField(
  drafts: StoryDrafts,
  { label, value, thingId }: { label: string; value: string; thingId?: Id },
): TemplateResult {
  return html`<sm-text-field
    escapable
    label=${label}
    .value=${value}
    @sm-input=${({ detail }: CustomEvent<string>) => drafts.type(detail, thingId)}
    @sm-change=${() => drafts.openOf('text') && drafts.settle()}
    @sm-cancel=${() => drafts.openOf('text') && drafts.discard()}
  ></sm-text-field>`;
}
