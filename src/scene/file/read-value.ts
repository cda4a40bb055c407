/** Parsed data, old or new, becomes current data or a reason why not. */
import { LIMITS } from '../limits.ts';
import { SCENE_VERSION } from '../new-scene.ts';
import { failure, success, type Result } from '../result.ts';
import type { Scene } from '../types.ts';
import { IS_A_BACKUP } from './backup.ts';
import {
  errorAt,
  meantBy,
  notOurs,
  quote,
  UPDATE_THE_APP,
  type FileError,
  type Path,
} from './error.ts';
import { settleIds } from './ids.ts';
import { LEVELS_OF_A_LIST, pathBeyond, tooDeep } from './nesting.ts';
import { withPicturesRead } from './pictures.ts';
import { brokenReference } from './references.ts';
import { castMember } from './schemas/figure.ts';
import { isData, parse, type Data } from './schemas/parts.ts';
import * as schemas from './schemas/scene.ts';
import { settleKeys, type OpenedFile } from './story.ts';
import { FORMATS, isNewerMinor, isTooNew, versionOf } from './version.ts';

type Read<Value> = Result<Value, FileError>;

const without = (data: Data, ...names: string[]): Data =>
  Object.fromEntries(Object.entries(data).filter(([name]) => !names.includes(name)));

/** Checks what every kind of file has, its version and its depth, and then reads the rest. */
function versioned<Value>(
  data: Data,
  root: Path,
  levels: number,
  readRest: (version: string) => Read<Value>,
): Read<Value> {
  const version = versionOf(data.version);
  if (!version || version.major === 0) {
    const why = `expected a version such as "${SCENE_VERSION}", found ${quote(data.version)}`;
    return failure(errorAt([...root, 'version'], why));
  }
  const newer = `version ${version.text} is newer than this app's ${SCENE_VERSION}; ${UPDATE_THE_APP}`;
  if (isTooNew(version)) return failure(errorAt(root, newer, 'too_new'));
  const deep = pathBeyond(data, levels);
  if (deep) return failure(tooDeep([...root, ...deep.slice(0, 4)]));
  if (!isNewerMinor(version)) return readRest(SCENE_VERSION);

  const read = readRest(version.text);
  if (read.ok || read.error.cause === 'too_new') return read;
  return failure({ cause: 'too_new', detail: `${read.error.detail}; ${newer}` });
}

const readScene = (data: Data, root: Path): Read<Scene> =>
  versioned(data, root, LIMITS.nesting, (version) => {
    const parsed = parse(schemas.scene, { ...data, version }, root);
    const scene = parsed.ok ? settleIds(parsed.value, root) : parsed;
    const broken = scene.ok && brokenReference(scene.value, root);
    return broken ? failure(broken) : scene;
  });

function readLoneScene(data: Data): Read<OpenedFile> {
  const scene = readScene(without(data, 'recordings', 'pictures'), []);
  if (!scene.ok) return scene;
  if (pathBeyond(data.recordings, LIMITS.nesting - 1)) return failure(tooDeep(['recordings']));
  const recordings = parse(schemas.recordings, data.recordings ?? {}, ['recordings']);
  if (!recordings.ok) return recordings;
  const inScene = (path: Path) => path.slice(LEVELS_OF_A_LIST);
  const [read, lost] = withPicturesRead({ scenes: [scene.value] as const }, data.pictures, inScene);
  const { scenes, ...pictures } = read;
  const kept = { recordings: recordings.value, ...pictures };
  return success({ kind: 'scene', scene: scenes[0], ...kept, ...lost });
}

// Depth is counted from the scene, so that no file is too deep for the story or scene it joins.
const readStory = (data: Data): Read<OpenedFile> =>
  versioned(data, [], LIMITS.nesting + LEVELS_OF_A_LIST, (version) => {
    const cover = parse(schemas.storyCover, without(data, 'format', 'version'));
    if (!cover.ok) return cover;
    const scenes: Scene[] = [];
    for (const [index, written] of cover.value.scenes.entries()) {
      const root = ['scenes', index];
      const scene = isData(written)
        ? readScene({ ...written, version: written.version ?? version }, root)
        : failure(errorAt(root, `expected a scene, found ${quote(written)}`));
      if (!scene.ok) return scene;
      scenes.push(scene.value);
    }
    const keyed = settleKeys(scenes);
    if (!keyed.ok) return keyed;
    const [story, lost] = withPicturesRead({ ...cover.value, scenes: keyed.value }, data.pictures);
    return success({ kind: 'story', story, ...lost });
  });

const readFigure = (data: Data): Read<OpenedFile> =>
  versioned(data, [], LIMITS.nesting - LEVELS_OF_A_LIST, () => {
    const parsed = parse(castMember, without(data, 'format', 'version', 'scenes'));
    if (!parsed.ok) return parsed;
    const [member, lost] = withPicturesRead(parsed.value, data.pictures);
    return success({ kind: 'figure', member, ...lost });
  });

const SCENE_LISTS = ['terrain', 'props', 'stickmen', 'rules'];

/** A scene needs only a version, and so would another program's figure but for fields like these. */
const FOREIGN_FIELDS = ['format', 'body_parts', 'bones', 'joints', 'limbs', 'segments', 'skeleton'];

/** Without this, a story that has lost its marker would open as one empty scene. */
function formatMeantBy({ format, version, scenes, look }: Data): string | undefined {
  if (format !== undefined) return meantBy(format, [FORMATS.story, FORMATS.figure]);
  if (!versionOf(version)) return undefined;
  if (Array.isArray(scenes)) return FORMATS.story;
  return isData(look) ? FORMATS.figure : undefined;
}

/** Reads data that is already parsed, such as a stored record or one part of a backup. */
export function readValue(value: unknown): Read<OpenedFile> {
  if (!isData(value)) return failure(notOurs(`it holds ${quote(value)}`));
  if (value.format === FORMATS.story) return readStory(value);
  if (value.format === FORMATS.figure) return readFigure(value);
  if (value.format === FORMATS.backup) return failure(IS_A_BACKUP);
  if (SCENE_LISTS.some((name) => name in value)) return readLoneScene(value);
  const format = formatMeantBy(value);
  if (format) {
    return failure(errorAt(['format'], `expected "${format}", found ${quote(value.format)}`));
  }
  if (!versionOf(value.version)) return failure(notOurs('it has no version of ours and no stage'));
  const foreign = FOREIGN_FIELDS.find((name) => name in value);
  if (!foreign) return readLoneScene(value);
  return failure(notOurs(`its "${foreign}" shows that another program made it`));
}
