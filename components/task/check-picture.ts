import { html, nothing } from 'lit';
import { ACTIONS } from '../../src/scene/actions/registry.ts';
import { entryOf, sceneOfCheck } from '../../src/scene/task/checks.ts';
import type { Check } from '../../src/scene/task/task.ts';
import type { Story } from '../../src/scene/types.ts';
import { thumbnailOf } from '../direct/phrases.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';

/** For a child who cannot read yet: the very things that it is about, or else its icon. */
export function checkPicture(check: Check, story: Story) {
  const scene = sceneOfCheck(story, check);
  const [who, what] = [check.id, check.other_id].map((id) => {
    const subject = scene && thumbnailOf(scene, id);
    return subject && html`<sm-picture .subject=${subject} width="40"></sm-picture>`;
  });
  if (who) return html`<span class="row">${who}${what ?? nothing}</span>`;
  const name = check.action ? ACTIONS[check.action].icon : entryOf(check)?.icon;
  return name ? icon(name) : nothing;
}
