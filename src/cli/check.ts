import { quote } from '../scene/file/error.ts';
import type { OpenedFile } from '../scene/file/story.ts';
import type { Scene } from '../scene/types.ts';
import { open } from './open.ts';
import { EXIT, type ExitStatus, type Terminal } from './terminal.ts';

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

function contents(scenes: readonly Scene[], recordings: object): string {
  const total = (list: 'stickmen' | 'props' | 'terrain' | 'rules') =>
    scenes.reduce((sum, scene) => sum + scene[list].length, 0);
  const voices = Object.keys(recordings).length;
  return [
    counted(total('stickmen'), 'stickman', 'stickmen'),
    counted(total('props'), 'prop'),
    counted(total('terrain'), 'terrain piece'),
    counted(total('rules'), 'rule'),
    ...(voices > 0 ? [counted(voices, 'recording')] : []),
  ].join(', ');
}

function summary(opened: OpenedFile): string {
  if (opened.kind === 'figure') return `a figure, ${quote(opened.member.name)}`;
  if (opened.kind === 'scene') {
    return `a scene, ${quote(opened.scene.name)}: ${contents([opened.scene], opened.recordings)}`;
  }
  const { name, scenes, recordings } = opened.story;
  return `a story, ${quote(name)}: ${counted(scenes.length, 'scene')}, ${contents(scenes, recordings)}`;
}

/** Goes on past a bad file, so that one call reports on a whole class's work. */
export async function check(paths: readonly string[], terminal: Terminal): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.done;
  for (const path of paths) {
    const opened = await open(path, terminal);
    if (opened) await terminal.print(`${path}: ${summary(opened)}\n`);
    else status = EXIT.failed;
  }
  return status;
}
