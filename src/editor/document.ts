import type { Refusal, SceneCommand, StoryCommand } from '../scene/commands/command.ts';
import { inScene, withTakesUsed } from '../scene/commands/story.ts';
import { withEngineNoted } from '../scene/engine.ts';
import { EMPTY_SCENE } from '../scene/new-scene.ts';
import type { Rule, Scene, Story } from '../scene/types.ts';
import { Emitter } from '../state/emitter.ts';
import { History } from '../state/history.ts';
import { batch, derived, tracked } from '../state/signals.ts';

export type Notice =
  | { readonly kind: 'refused'; readonly why: Refusal }
  /** Rules that went with something that was removed, or that ran away; `scene` is one that has them. */
  | {
      readonly kind: 'rules_went' | 'rule_paused';
      readonly rules: readonly Rule[];
      readonly scene: Scene;
    };

interface Step {
  readonly story: Story;
  /** The scene that was on stage when the step was made, which undo and redo return to. */
  readonly sceneIndex: number;
}

/** The open story, its undo history, the scene on stage and the preview of an edit in hand. */
export class OpenDocument {
  /** Voices recorded for drafts. Each joins the story with the first edit that uses it. */
  @tracked takes: Story['recordings'] = {};
  /** Counts the stories opened, so that an edit can be told from another story. */
  @tracked opening = 0;
  readonly notices = new Emitter<Notice>();
  @tracked private history: History<Step>;
  @tracked private index = 0;
  @tracked private previewed?: Scene;

  constructor(story: Story) {
    this.history = new History({ story, sceneIndex: 0 });
  }

  get story(): Story {
    return this.history.present.story;
  }

  @derived get sceneIndex(): number {
    return Math.min(this.index, this.story.scenes.length - 1);
  }

  @derived get scene(): Scene {
    return this.story.scenes[this.sceneIndex] ?? EMPTY_SCENE;
  }

  /** The scene as it will be if the drag in hand ends now. */
  get shown(): Scene {
    return this.previewed ?? this.scene;
  }

  @derived get canUndo(): boolean {
    return this.history.previous !== undefined;
  }

  @derived get canRedo(): boolean {
    return this.history.next !== undefined;
  }

  open(story: Story): void {
    batch(() => {
      this.history = new History({ story, sceneIndex: 0 });
      this.takes = {};
      this.opening += 1;
      this.showScene(0);
    });
  }

  showScene(index: number): void {
    batch(() => {
      this.index = Math.max(0, index);
      this.previewed = undefined;
    });
  }

  preview(command: SceneCommand | undefined): void {
    const result = command?.run(this.scene);
    this.previewed = result?.ok ? result.value : undefined;
  }

  apply(command: SceneCommand): Refusal | undefined {
    const { scene } = this;
    const refusal = this.applyToStory(inScene(this.sceneIndex, command));
    const went = scene.rules.filter(({ id }) => !this.scene.rules.some((rule) => rule.id === id));
    if (went.length > 0 && command.name !== 'remove rule')
      this.notices.send({ kind: 'rules_went', rules: went, scene });
    return refusal;
  }

  applyToStory(command: StoryCommand): Refusal | undefined {
    this.previewed = undefined;
    const result = command.run(this.story);
    if (!result.ok) {
      this.notices.send({ kind: 'refused', why: result.error });
      return result.error;
    }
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
    batch(() => {
      if (this.canUndo) this.showScene(this.history.present.sceneIndex);
      this.history.undo();
    });
  }

  redo(): void {
    batch(() => {
      this.showScene(this.history.next?.sceneIndex ?? this.index);
      this.history.redo();
    });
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
