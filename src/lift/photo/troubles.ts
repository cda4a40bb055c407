import { msg, type Words } from '../../i18n/words.ts';
import type { CameraTrouble } from './camera.ts';
import type { PhotoTrouble } from './read-photo.ts';

export const CAMERA_WORDS: Record<CameraTrouble, Words> = {
  refused: () => msg('The camera is not allowed here. A grown-up can allow it.'),
  missing: () => msg('There is no camera to use here.'),
  busy: () => msg('The camera did not start. Another app may be using it.'),
};

export const PHOTO_WORDS: Record<PhotoTrouble, Words> = {
  'not-a-picture': () => msg('That file is not a picture.'),
  'unknown-kind': () => msg('This kind of picture will not open here. Try a JPEG or a PNG.'),
  damaged: () => msg('That picture is broken. Try another one.'),
  'too-big': () => msg('That picture is too big. Try a smaller one.'),
};
