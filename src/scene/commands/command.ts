import type { Words } from '../../i18n/words.ts';
import { withLateComers } from '../late-comers.ts';
import { failure, success, type Result } from '../result.ts';
import type { Scene, Story } from '../types.ts';
import { withLateStarters } from '../works/late-starters.ts';
import { withoutOrphans } from '../works/orphans.ts';
import { limitBroken } from './within-limits.ts';

/** Why a command changed nothing, in a child's words. */
export type Refusal = Words;

/** The only way that a document changes. It gives a new one, or a refusal, and leaves the old whole. */
export interface Command<Document> {
  readonly name: string;
  /** It puts another version in place, so what is missing afterwards was not removed. */
  readonly replacesAll?: boolean;
  run(document: Document): Result<Document, Refusal>;
}

export type SceneCommand = Command<Scene>;
export type StoryCommand = Command<Story>;

/** A scene command that is refused when its result would not open again. */
export const sceneCommand = (name: string, change: (scene: Scene) => Scene): SceneCommand => ({
  name,
  run(scene) {
    const tidied = withoutOrphans(scene, change(scene));
    const changed = withLateStarters(scene, withLateComers(scene, tidied));
    const refusal = limitBroken(scene, changed);
    return refusal ? failure(refusal) : success(changed);
  },
});

/** Two commands as one edit. */
export const inTurn = (first: SceneCommand, second: SceneCommand): SceneCommand => ({
  name: `${first.name} and ${second.name}`,
  run(scene) {
    const result = first.run(scene);
    return result.ok ? second.run(result.value) : result;
  },
});
