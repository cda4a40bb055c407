/** Things and phrases as pictures with words, for sentences and cards. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { likenessOf } from '../../src/scene/cast.ts';
import { jointIn } from '../../src/scene/joints.ts';
import { figureIn, propIn } from '../../src/scene/lookup.ts';
import { triggerSentence, type Phrase, type Setting } from '../../src/scene/summary.ts';
import type { Trigger } from '../../src/scene/triggers.ts';
import type { Id, Scene, Stickman } from '../../src/scene/types.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';

export const portraitOf = (figure: Stickman): PictureSubject => ({
  kind: 'figure',
  ...likenessOf(figure),
  crop: 'head',
});

/** A joint or a rope is pictured by what it holds. */
export function thumbnailOf(scene: Scene, id: Id | undefined): PictureSubject | undefined {
  const heldId = jointIn(scene, id)?.a_id ?? scene.ropes?.find((rope) => rope.id === id)?.to_id;
  const [figure, prop] = [figureIn(scene, id), propIn(scene, heldId ?? id)];
  return figure ? portraitOf(figure) : prop && { kind: 'prop', prop };
}

export const phraseStyles = css`
  .sentence {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    font-weight: 800;
    text-align: start;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    max-inline-size: 100%;
    min-block-size: 38px;
    padding-inline: 6px 10px;
    border-radius: 12px;
    background: var(--accent-tint);
  }
  .chip .icon {
    flex: none;
    font-size: 24px;
    color: var(--accent-deep);
  }
  .chip bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

export function chip(scene: Scene, phrase: Phrase): TemplateResult {
  const subject = thumbnailOf(scene, phrase.thingId);
  return html`<span class="chip">
    ${subject ? html`<sm-picture .subject=${subject} width="34"></sm-picture>` : nothing}
    ${phrase.icon ? icon(phrase.icon, phrase.colour) : nothing}
    <bdi>${phrase.text}</bdi>
  </span>`;
}

export const whenSentence = (setting: Setting, trigger: Trigger): TemplateResult =>
  html`<span class="sentence">
    ${triggerSentence(setting, trigger).map((part) =>
      typeof part === 'string' ? html`<span>${part}</span>` : chip(setting.scene, part),
    )}
  </span>`;
