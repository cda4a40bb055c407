import { hasHero } from '../scene/game/parts.ts';
import { keyOf } from '../scene/takes.ts';
import type { Scene } from '../scene/types.ts';
import { branchesOf, cardBranchesOf } from './reading.ts';
import type { ScenePlay } from './scene-play.ts';
import { needsViewer } from './unplayed.ts';

/** Which scene comes next, given those that have been played. */
export class Route {
  readonly #visits = new Map<number, number>();
  /** Branches that were offered and not chosen. One ending must not run on into another. */
  readonly #passedOver = new Set<number>();

  visitsTo(scene: Scene): number {
    return this.#visits.get(keyOf(scene)) ?? 0;
  }

  /** The story has been through the scene, and so has made its choice there. */
  pass(scene: Scene): void {
    for (const key of branchesOf(scene)) this.#passedOver.add(key);
  }

  arrive(scene: Scene): void {
    this.#passedOver.delete(keyOf(scene));
    this.#visits.set(keyOf(scene), this.visitsTo(scene) + 1);
  }

  /** What follows a scene that ends, or is skipped, without having gone anywhere itself. */
  after(
    { scene, heading, isDone, hasWon }: ScenePlay,
    scenes: readonly Scene[],
  ): Scene | undefined {
    const later = scenes.slice(scenes.findIndex((each) => keyOf(each) === keyOf(scene)) + 1);
    const cards = isDone || hasHero(scene) ? [] : cardBranchesOf(scene);
    const meant = scenes.find((each) => keyOf(each) === (heading ?? cards[0]));
    // The way back is taken only to a choice or a level, so that Next can leave an endless loop.
    if (meant && (later.includes(meant) || needsViewer(meant))) return meant;
    // A game's branches have to be earned, but a player who is stuck may go on to another level.
    const unearned = hasHero(scene) ? branchesOf(scene) : [];
    const next = later.find(
      (each) => !unearned.includes(keyOf(each)) || (!hasWon && hasHero(each)),
    );
    return next && !this.#passedOver.has(keyOf(next)) ? next : undefined;
  }
}
