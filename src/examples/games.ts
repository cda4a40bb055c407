import arena from '../../assets/examples/arena.story.json';
import platformCourse from '../../assets/examples/platform-course.story.json';
import { msg, type Words } from '../i18n/words.ts';
import { readValue } from '../scene/file/read.ts';
import type { Example } from './example.ts';

function fromFile(title: Words, file: unknown): Example {
  return {
    title,
    scenes() {
      const opened = readValue(file);
      if (opened.ok && opened.value.kind === 'story') return opened.value.story.scenes;
      throw new Error(`The example game "${title()}" is not a story file`);
    },
  };
}

export const GAMES = {
  platformCourse: fromFile(() => msg('Star Run'), platformCourse),
  arena: fromFile(() => msg('Bonk Castle'), arena),
};
