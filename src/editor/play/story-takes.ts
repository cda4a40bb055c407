import { keyOf, NO_TAKES, type Take, type Takes } from '../../scene/takes.ts';
import type { Scene, Story } from '../../scene/types.ts';
import { tracked, watch } from '../../state/signals.ts';
import type { OpenDocument } from '../document.ts';

/** The open story's takes. They are no edit: Undo leaves them, and they cost no step. */
export class StoryTakes {
  @tracked all: Takes = NO_TAKES;
  /** Those of scenes that were removed, in case Undo brings one back. A new scene may get its key. */
  private readonly ofRemoved = new WeakMap<Scene, readonly Take[]>();

  constructor(private readonly document: Pick<OpenDocument, 'story' | 'opening'>) {
    watch(
      () => ({ story: document.story, opening: document.opening }),
      (now, before) => {
        if (now.opening === before.opening) this.follow(before.story, now.story);
        else this.all = NO_TAKES;
      },
    );
  }

  /** Each scene that was played loses the takes that it had. */
  readonly keep = (played: Takes): void => {
    this.all = new Map([...this.all, ...played]);
  };

  /** Takes up what was stored, where nothing has been played since. */
  restore(stored: Takes): void {
    const keys = new Set(this.document.story.scenes.map(keyOf));
    this.all = new Map([...[...stored].filter(([key]) => keys.has(key)), ...this.all]);
  }

  private follow(before: Story, now: Story): void {
    const [all, keys] = [new Map(this.all), new Set(now.scenes.map(keyOf))];
    let hasChanged = false;
    for (const scene of before.scenes) {
      const takes = all.get(keyOf(scene));
      if (!takes || keys.has(keyOf(scene))) continue;
      this.ofRemoved.set(scene, takes);
      hasChanged = all.delete(keyOf(scene));
    }
    for (const scene of now.scenes) {
      const takes = this.ofRemoved.get(scene);
      if (!takes) continue;
      all.set(keyOf(scene), takes);
      hasChanged = this.ofRemoved.delete(scene);
    }
    if (hasChanged) this.all = all;
  }
}
