import type { Refusal, SceneCommand, StoryCommand } from '../scene/commands/command.ts';
import { inScene, withTakesUsed } from '../scene/commands/story.ts';
import { withEngineNoted } from '../scene/engine.ts';
import { History } from '../scene/history.ts';
import { EMPTY_SCENE } from '../scene/new-scene.ts';
import type { Scene, Story } from '../scene/types.ts';

interface Step {
  readonly story: Story;
  /** The scene that was on stage when the step was made, which undo and redo return to. */
  readonly sceneIndex: number;
}

/** The open story, its undo history, the scene on stage and the preview of an edit in hand. */
export class OpenDocument {
  /** Voices recorded for drafts. Each joins the story with the first edit that uses it. */
  takes: Story['recordings'] = {};
  private readonly history: History<Step>;
  private index = 0;
  private previewed?: Scene;

  constructor(story: Story) {
    this.history = new History({ story, sceneIndex: 0 });
  }

  get story(): Story {
    return this.history.present.story;
  }

  get sceneIndex(): number {
    return Math.min(this.index, this.story.scenes.length - 1);
  }

  get scene(): Scene {
    return this.story.scenes[this.sceneIndex] ?? EMPTY_SCENE;
  }

  /** The scene as it will be if the drag in hand ends now. */
  get shown(): Scene {
    return this.previewed ?? this.scene;
  }

  get canUndo(): boolean {
    return this.history.previous !== undefined;
  }

  get canRedo(): boolean {
    return this.history.next !== undefined;
  }

  showScene(index: number): void {
    this.index = Math.max(0, index);
    this.previewed = undefined;
  }

  preview(command: SceneCommand | undefined): void {
    const result = command?.run(this.scene);
    this.previewed = result?.ok ? result.value : undefined;
  }

  applyToScene(command: SceneCommand): Refusal | undefined {
    return this.applyToStory(inScene(this.sceneIndex, command));
  }

  applyToStory(command: StoryCommand): Refusal | undefined {
    this.previewed = undefined;
    const result = command.run(this.story);
    if (!result.ok) return result.error;
    if (!sameData(result.value, this.story)) {
      const known = new Map(this.story.scenes.map((scene) => [scene.key, scene]));
      const edited = withEngineNoted(result.value, (scene) => {
        const before = known.get(scene.key);
        return before !== undefined && !sameData(scene, before);
      });
      const story = withTakesUsed(edited, this.takes);
      this.history.push({ story, sceneIndex: this.sceneIndex });
    }
    return undefined;
  }

  undo(): void {
    if (this.canUndo) this.showScene(this.history.present.sceneIndex);
    this.history.undo();
  }

  redo(): void {
    this.showScene(this.history.next?.sceneIndex ?? this.index);
    this.history.redo();
  }
}

/** An edit that changes nothing must not cost an undo step. Shared parts end the search at once. */
function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => sameData(value, (b as Record<string, unknown>)[key]))
  );
}
