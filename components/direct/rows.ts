/** Who is offered for directing, and how each is pictured. */
import { html, type TemplateResult } from 'lit';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { boxesShown, only } from '../../src/camera/aim.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { ACTION_TYPES } from '../../src/scene/actions/registry.ts';
import { crewIdFor } from '../../src/scene/script/fit.ts';
import { CREW, crewNameOf, rowsOf, type Row } from '../../src/scene/script/rows.ts';
import { scriptOf } from '../../src/scene/script/script.ts';
import { allowsAction } from '../../src/scene/task/toolbox.ts';
import type { Id, Scene } from '../../src/scene/types.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { icon } from '../kit/icon.ts';
import { thumbnailOf } from './phrases.ts';

/** The narrator and the camera keep off the first screen, with its one figure and no card. */
export function rowsOffered({ direct, basicsOnly, toolbox }: Editor): Row[] {
  const { scene, row: chosen } = direct;
  const isFirstScreen = scene.stickmen.length === 1 && scriptOf(scene).size === 0;
  return rowsOf(scene).filter(
    (row) =>
      !crewNameOf(row.id) ||
      row === chosen ||
      row.queue.length > 0 ||
      (toolbox.actions
        ? ACTION_TYPES.some((type) => crewIdFor(type) === row.id && allowsAction(toolbox, type))
        : !(basicsOnly || isFirstScreen)),
  );
}

export function emblemOf(scene: Scene, id: Id): PictureSubject | IconName {
  const name = crewNameOf(id);
  return name ? CREW[name].icon : (thumbnailOf(scene, id) ?? 'ph:question');
}

/** A portrait or a thing, `size` px wide, or the crew's icon in the size of the text. */
export function emblem(scene: Scene, id: Id, size: number): TemplateResult {
  const subject = emblemOf(scene, id);
  return typeof subject === 'string'
    ? icon(subject)
    : html`<sm-picture .subject=${subject} width=${size}></sm-picture>`;
}

export const rowWarning = ({ direct }: Editor, { id, queue }: Row): string | undefined =>
  queue.some((card) => direct.forecast.warning(id, card)) ? msg('A card needs a look.') : undefined;

/** Chooses a row, and brings its figure into sight. */
export function turnTo(editor: Editor, id: Id): void {
  editor.direct.chooseRow(id);
  const [box] = boxesShown(editor.direct.scene, only(new Set([id]), editor.frame));
  if (box && !editor.playback) editor.camera.reveal(box);
}
