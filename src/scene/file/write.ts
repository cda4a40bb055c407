/** The same data always gives the same text, whatever order its fields were made in. */
import { LIMITS } from '../limits.ts';
import { SCENE_VERSION } from '../new-scene.ts';
import { holding, picturesUsed } from '../picture-uses.ts';
import { rowsOf } from '../script/rows.ts';
import type { CastMember, Scene, Story } from '../types.ts';
import type { OpenedFile } from './story.ts';
import { FORMATS } from './version.ts';

/** These lead, for whoever reads the file. All other fields follow in alphabetical order. */
const LEADING = [
  'format',
  'version',
  'id',
  'key',
  'tick',
  'type',
  'kind',
  'shape',
  'name',
  'seed',
  'engine',
]
  .concat(['position', 'source_id', 'target_id', 'trigger'])
  .concat([
    'scenes',
    'terrain',
    'props',
    'ropes',
    'joints',
    'stickmen',
    'narrator',
    'camera',
    'rules',
  ]);
const RANKS = new Map(LEADING.map((name, rank) => [name, rank]));

const rankOf = (name: string): number => RANKS.get(name) ?? LEADING.length;
const inOrder = (a: string, b: string): number => rankOf(a) - rankOf(b) || (a < b ? -1 : 1);

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function print(value: unknown, lineStart: string): string {
  if (!isNested(value)) return JSON.stringify(value ?? null);
  const inner = `${lineStart}  `;
  const isList = Array.isArray(value);
  const items = isList
    ? value.map((item) => print(item, inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .sort(([a], [b]) => inOrder(a, b))
        .map(([name, item]) => `${JSON.stringify(name)}: ${print(item, inner)}`);
  const [open, close] = isList ? '[]' : '{}';
  if (items.length === 0) return `${open}${close}`;
  if (!Object.values(value).some(isNested)) return `${open} ${items.join(', ')} ${close}`;
  return `${open}${inner}${items.join(`,${inner}`)}${lineStart}${close}`;
}

const MOST_BYTES_A_CHARACTER = 3;

const fits = (text: string): boolean =>
  text.length * MOST_BYTES_A_CHARACTER <= LIMITS.fileBytes ||
  new TextEncoder().encode(text).length <= LIMITS.fileBytes;

/** A file just within the limit can pass it once the reader has filled in what it left out. */
export class TooLargeToWrite extends Error {
  constructor() {
    super(
      `written out in full it is over the limit of ${LIMITS.fileBytes / 1e6} MB, and would not open again; remove a recording or a scene`,
    );
  }
}

function textOf(data: object): string {
  const text = `${print(data, '\n')}\n`;
  if (fits(text)) return text;
  // Indentation must never be what puts a file over the limit.
  const compact = JSON.stringify(JSON.parse(text));
  if (!fits(compact)) throw new TooLargeToWrite();
  return compact;
}

/** Those of the recordings that the scenes' speeches, the task and the teacher's note use. */
export function recordingsUsed(
  { scenes, task, teacher_note: note }: Pick<Story, 'scenes' | 'task' | 'teacher_note'>,
  recordings: Story['recordings'],
): Story['recordings'] {
  const lines = scenes.flatMap((scene) => [
    ...rowsOf(scene).flatMap(({ queue }) => queue),
    ...scene.rules.flatMap(({ actions }) => actions.map(({ params }) => params)),
  ]);
  const keys = new Set(lines.map((line) => ('recording' in line ? line.recording : undefined)));
  keys.add(task?.recording).add(note?.recording);
  return Object.fromEntries(Object.entries(recordings).filter(([key]) => keys.has(key)));
}

/** Of the recordings and the pictures, only those that the scene uses go with it. */
export function writeScene(
  scene: Scene,
  recordings: Story['recordings'] = {},
  pictures: Story['pictures'] = {},
): string {
  const used = recordingsUsed({ scenes: [scene] }, recordings);
  const voiced = Object.keys(used).length > 0 ? { ...scene, recordings: used } : scene;
  return textOf(holding(voiced, picturesUsed({ scenes: [scene], pictures })));
}

/** The data of a story's file, which `readValue` reads back. */
export const storyValue = (story: Story): object => ({
  ...story,
  format: FORMATS.story,
  version: SCENE_VERSION,
});

/** The data of a `.stk` file, which `readValue` reads back. */
export const figureValue = (member: CastMember): object => ({
  ...member,
  format: FORMATS.figure,
  version: SCENE_VERSION,
});

export const writeStory = (story: Story): string => textOf(storyValue(story));
export const writeFigure = (member: CastMember): string => textOf(figureValue(member));

export function writeFile(opened: OpenedFile): string {
  if (opened.kind === 'scene') return writeScene(opened.scene, opened.recordings, opened.pictures);
  return opened.kind === 'story' ? writeStory(opened.story) : writeFigure(opened.member);
}
