import { LIMITS } from '../scene/limits.ts';
import { keyOf, type Take, type Takes } from '../scene/takes.ts';
import type { Scene } from '../scene/types.ts';

/** The takes of one playing of a story. */
export class TakeRecorder {
  readonly #takes = new Map<number, readonly Take[]>();
  /** The place of this visit among its scene's takes, once it has one. */
  #place?: number;

  constructor(private readonly tell?: (takes: Takes) => void) {}

  nextVisit(): void {
    this.#place = undefined;
  }

  /** In place of any that this visit had before. */
  keep(scene: Scene, take: Take): void {
    const takes = [...(this.#takes.get(keyOf(scene)) ?? [])];
    this.#place ??= takes.length;
    if (this.#place >= LIMITS.takesOfScene) return;
    takes[this.#place] = take;
    this.#takes.set(keyOf(scene), takes);
    this.tell?.(new Map(this.#takes));
  }
}
