import { quote } from '../scene/file/error.ts';
import { asStory, type OpenedFile } from '../scene/file/story.ts';
import { skeletonOf } from '../scene/skeleton/skeleton.ts';
import type { Credits, Scene, Story } from '../scene/types.ts';
import { open } from './open.ts';
import { EXIT, type ExitStatus, type Terminal } from './terminal.ts';

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Nothing is said of what most files have none of. */
function ifAny(parts: object = {}, one: string): string[] {
  const { length } = Object.keys(parts);
  return length > 0 ? [counted(length, one)] : [];
}

function contents(scenes: readonly Scene[], kept: Pick<Story, 'recordings' | 'pictures'>): string {
  const total = (list: 'stickmen' | 'props' | 'terrain' | 'rules') =>
    scenes.reduce((sum, scene) => sum + scene[list].length, 0);
  return [
    counted(total('stickmen'), 'stickman', 'stickmen'),
    counted(total('props'), 'prop'),
    ...ifAny(
      scenes.flatMap(({ joints = [] }) => joints),
      'joint',
    ),
    counted(total('terrain'), 'terrain piece'),
    counted(total('rules'), 'rule'),
    ...ifAny(kept.recordings, 'recording'),
    ...ifAny(kept.pictures, 'picture'),
  ].join(', ');
}

const byline = ({ author, remix_of: before }: Credits): string =>
  (author ? `, by ${quote(author)}` : '') + (before ? `, a remix of work by ${quote(before)}` : '');

function summary(opened: OpenedFile): string {
  if (opened.kind === 'figure') {
    const { name, pictures } = opened.member;
    return [`a figure, ${quote(name)}`, ...ifAny(pictures, 'picture')].join(': ');
  }
  if (opened.kind === 'scene') {
    return `a scene, ${quote(opened.scene.name)}${byline(opened.scene)}: ${contents([opened.scene], opened)}`;
  }
  const { name, scenes } = opened.story;
  return `a story, ${quote(name)}${byline(opened.story)}: ${counted(scenes.length, 'scene')}, ${contents(scenes, opened.story)}`;
}

/** A line for each figure whose bones are not played as they are written. */
function limitsIn(opened: OpenedFile): string[] {
  const figures =
    opened.kind === 'figure'
      ? [opened.member]
      : asStory(opened).scenes.flatMap(({ stickmen }) => stickmen);
  const lines = figures.flatMap((figure) => {
    const { limited } = skeletonOf(figure);
    const parts = limited.join(', ');
    return parts ? [`the bones of ${quote(figure.name)} are brought within limits: ${parts}`] : [];
  });
  return [...new Set(lines)];
}

/** Goes on past a bad file, so that one call reports on a whole class's work. */
export async function check(paths: readonly string[], terminal: Terminal): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.done;
  for (const path of paths) {
    const opened = await open(path, terminal);
    if (opened)
      await terminal.print(
        [summary(opened), ...limitsIn(opened)].map((line) => `${path}: ${line}\n`).join(''),
      );
    else status = EXIT.failed;
  }
  return status;
}
