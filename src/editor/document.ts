import { msg } from '../i18n/words.ts';
import type { Refusal, SceneCommand, StoryCommand } from '../scene/commands/command.ts';
import { inScene, withVoicesUsed } from '../scene/commands/story.ts';
import { withEngineNoted } from '../scene/engine.ts';
import { outgrowsItsFile, tooBigForAFile } from '../scene/file/size.ts';
import { EMPTY_SCENE } from '../scene/new-scene.ts';
import { withPicturesUsed } from '../scene/picture-uses.ts';
import { asRemix } from '../scene/remix.ts';
import { failure } from '../scene/result.ts';
import type * as TaskGuard from '../scene/task/guard.ts';
import { isWater } from '../scene/terrain.ts';
import type { Id, Rule, Scene, Story } from '../scene/types.ts';
import { wentAlong, type Loss } from '../scene/went-along.ts';
import { Emitter } from '../state/emitter.ts';
import { History } from '../state/history.ts';
import { sameData } from '../state/same-data.ts';
import { batch, derived, tracked } from '../state/signals.ts';
import { waterCode } from './water-code.ts';

export type Notice =
  | { readonly kind: 'refused'; readonly why: Refusal }
  /** Rules that ran away; `scene` is one that has them. */
  | { readonly kind: 'rule_paused'; readonly rules: readonly Rule[]; readonly scene: Scene };

interface Step {
  readonly story: Story;
  /** The scene that was on stage when the step was made, which undo and redo return to. */
  readonly sceneIndex: number;
}

/** The open story, its undo history, the scene on stage and the preview of an edit in hand. */
export class OpenDocument {
  /** Voices recorded for drafts. Each joins the story with the first edit that uses it. */
  @tracked voices: Story['recordings'] = {};
  /** Counts the stories opened, so that an edit can be told from another story. */
  @tracked opening = 0;
  /** Keeps edits within a task's locks and limits. It comes after the first picture, and they wait. */
  @tracked guard?: Pick<typeof TaskGuard, 'withinTask' | 'lockedIn' | 'lockedWords'>;
  readonly notices = new Emitter<Notice>();
  /** Sent with the story as it was before each edit, but not for Undo, Redo or going back in time. */
  readonly edited = new Emitter<Story>();
  @tracked private history: History<Step>;
  @tracked private index = 0;
  @tracked private previewed?: Scene;
  @tracked private removal?: { readonly story: Story; readonly losses: readonly Loss[] };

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

  /** The things on stage that the story's task has locked. */
  @derived get locked(): ReadonlySet<Id> | undefined {
    return this.story.task && this.guard?.lockedIn(this.story, this.scene);
  }

  @derived get canUndo(): boolean {
    return this.history.previous !== undefined;
  }

  @derived get canRedo(): boolean {
    return this.history.next !== undefined;
  }

  /** What the last edit took along, for as long as one Undo would bring it back. */
  @derived get wentAlong(): readonly Loss[] | undefined {
    return this.removal?.story === this.story ? this.removal.losses : undefined;
  }

  open(story: Story): void {
    batch(() => {
      this.history = new History({ story, sceneIndex: 0 });
      this.voices = {};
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
    const result = command && this.tryOut(command);
    this.previewed = result?.ok ? result.value.scenes[this.sceneIndex] : undefined;
  }

  /** What an edit would come to. It changes nothing. */
  tryOut(command: SceneCommand): ReturnType<StoryCommand['run']> {
    return this.run(inScene(this.sceneIndex, this.withWater(command)));
  }

  /** Answers a touch on a thing that is locked. */
  tellIfLocked(id: Id | undefined): void {
    if (id && this.guard && this.locked?.has(id))
      this.refuse(this.guard.lockedWords(this.scene, id));
  }

  apply(command: SceneCommand): Refusal | undefined {
    return this.applyToStory(inScene(this.sceneIndex, this.withWater(command)));
  }

  applyToStory(command: StoryCommand): Refusal | undefined {
    this.previewed = undefined;
    const result = this.run(command);
    if (!result.ok) return this.refuse(result.error);
    // An edit that changes nothing must not cost an undo step.
    if (!sameData(result.value, this.story)) {
      const known = new Map(this.story.scenes.map((scene) => [scene.key, scene]));
      const edited = withEngineNoted(result.value, (scene) => {
        const before = known.get(scene.key);
        return before !== undefined && !sameData(scene, before);
      });
      const owned = command.replacesAll ? edited : asRemix(edited);
      const story = withPicturesUsed(withVoicesUsed(owned, this.voices));
      if (outgrowsItsFile(this.story, story)) return this.refuse(tooBigForAFile);
      const losses = command.replacesAll ? [] : wentAlong(this.story, story);
      const before = this.story;
      batch(() => {
        this.history.push({ story, sceneIndex: this.sceneIndex });
        if (!command.replacesAll) this.edited.send(before);
        this.removal = losses.length > 0 ? { story, losses } : undefined;
      });
    }
    return undefined;
  }

  /** Changes the story through all its past, which is no step. */
  rewrite(change: (story: Story) => Story): void {
    this.history.rewrite((step) => ({ ...step, story: change(step.story) }));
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

  private run(command: StoryCommand): ReturnType<StoryCommand['run']> {
    const result = command.run(this.story);
    if (!result.ok || command.replacesAll) return result;
    if (this.guard) return this.guard.withinTask(this.story, result.value, command.name);
    return this.story.task ? failure(() => msg('One moment…')) : result;
  }

  /** Water finds its level within the edit that disturbs it. */
  private withWater(command: SceneCommand): SceneCommand {
    return (this.scene.terrain.some(isWater) && waterCode()?.settling(command)) || command;
  }

  refuse(why: Refusal): Refusal {
    this.notices.send({ kind: 'refused', why });
    return why;
  }
}
