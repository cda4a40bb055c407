import arena from '../../assets/examples/arena.story.json';
import platformCourse from '../../assets/examples/platform-course.story.json';
import { msg, type Words } from '../i18n/words.ts';
import { ENGINE } from '../scene/engine.ts';
import { readValue } from '../scene/file/read-value.ts';
import type { Scene } from '../scene/types.ts';
import type { Example } from './example.ts';

/** Every line that is spoken in the files, which are in English. */
const LINES: Readonly<Record<string, Words>> = { 'Grrr!': () => msg('Grrr!') };

const translated = (scene: Scene): Scene => ({
  ...scene,
  engine: ENGINE,
  stickmen: scene.stickmen.map((figure) => ({
    ...figure,
    queue: figure.queue.map((card) =>
      card.type === 'speak' ? { ...card, text: LINES[card.text]?.() ?? card.text } : card,
    ),
  })),
});

function fromFile(title: Words, file: unknown): Example {
  return {
    title,
    scenes() {
      const opened = readValue(file);
      if (opened.ok && opened.value.kind === 'story')
        return opened.value.story.scenes.map(translated);
      throw new Error(`The example game "${title()}" is not a story file`);
    },
  };
}

export const GAMES = {
  platformCourse: fromFile(() => msg('Star Run'), platformCourse),
  arena: fromFile(() => msg('Bonk Castle'), arena),
};
