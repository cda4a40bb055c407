import type { GrowingVoice } from '../../editor/direct/fields-draft.ts';
import type { Voice } from '../../editor/drafts/form.ts';
import { patched } from '../../scene/commands/things.ts';
import type { TaskStory } from '../../scene/task/copies.ts';
import type { Task } from '../../scene/task/task.ts';
import type { Recording, Scene } from '../../scene/types.ts';
import { History } from '../../state/history.ts';

/** The task in the teacher's form. Each change is saved at once, and Undo takes it back. */
export class TaskDraft {
  private readonly history: History<TaskStory>;
  /** What the last step was about. More of the same, such as typing, joins it. */
  private lastStep?: unknown;
  private changedAt: number;
  /** The recording that the microphone is making, until the task names it. */
  private heard: Record<string, Recording> = {};

  constructor(
    starter: TaskStory,
    private readonly save: (starter: TaskStory) => void,
  ) {
    this.history = new History(starter);
    this.changedAt = starter.task.changed_at ?? 0;
  }

  get starter(): TaskStory {
    return this.history.present;
  }

  get task(): Task {
    return this.starter.task;
  }

  get canUndo(): boolean {
    return this.history.previous !== undefined;
  }

  /** For the voice field, which shows these words while it records. */
  get values() {
    return { text: this.task.words };
  }

  set(patch: Partial<Task>, step?: unknown): void {
    const task = patched(this.task, patch);
    const recordings = { ...this.starter.recordings, ...this.heard };
    this.change({ ...this.starter, name: task.name, task, recordings }, step);
  }

  setScene(scene: Scene): void {
    const scenes = this.starter.scenes.map((old) => (old.key === scene.key ? scene : old));
    this.change({ ...this.starter, scenes });
  }

  undo(): void {
    this.lastStep = undefined;
    this.history.undo();
    this.stamp();
  }

  keepVoice(recording: Recording, replaced?: string): string {
    const key = replaced ?? `task-${Date.now().toString(36)}`;
    this.heard = { [key]: recording };
    return key;
  }

  setVoice(voice?: Voice): void {
    this.set({ recording: voice?.key });
  }

  beginVoice(): GrowingVoice {
    const step = Symbol('voice');
    return {
      set: ({ key }) => this.set({ recording: key }, step),
      cancel: () => void (this.lastStep === step && this.undo()),
    };
  }

  /** Saves it as later than any copy that has been given out. */
  stamp(): TaskStory {
    this.changedAt = Math.max(Date.now(), this.changedAt + 1);
    const starter = { ...this.starter, task: { ...this.task, changed_at: this.changedAt } };
    this.history.amend(starter);
    this.save(starter);
    return starter;
  }

  private change(starter: TaskStory, step?: unknown): void {
    if (step !== undefined && step === this.lastStep) this.history.amend(starter);
    else this.history.push(starter);
    this.lastStep = step;
    this.stamp();
  }
}
