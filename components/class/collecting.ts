/** The ways in for a class's work, and what is said of those that fail. */
import { html, nothing } from 'lit';
import { msg } from '../../src/i18n/words.ts';
import { childsWords, type FileError } from '../../src/scene/file/error.ts';
import { button, type ButtonOptions } from '../kit/tile.ts';

export interface RefusedFile {
  readonly name: string;
  readonly error: FileError;
  /** In place of the cause's own words, where only a part was refused. */
  readonly text?: string;
}

export type Collecting = 'sm-catch' | 'sm-collect' | 'sm-collect-folder';

export const collectButtons = (
  emit: (event: Collecting) => void,
  canCatch: boolean,
  options: ButtonOptions,
) => [
  canCatch ? button('ph:camera', msg('Catch beams'), () => emit('sm-catch'), options) : nothing,
  button('ph:files', msg('Choose files'), () => emit('sm-collect'), options),
  button('ph:folder-open', msg('Open a folder'), () => emit('sm-collect-folder'), options),
];

export const refusal = ({ name, error, text = childsWords(error) }: RefusedFile) =>
  html`<div class="problem" role="alert">
    <h3><bdi>${name}</bdi></h3>
    <p>${text}</p>
    <p class="soft" dir="ltr">${error.detail}</p>
  </div>`;
