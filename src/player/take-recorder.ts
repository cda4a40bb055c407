import { hasHero } from '../scene/game/parts.ts';
import { LIMITS } from '../scene/limits.ts';
import { keyOf, NO_TAKES, takesOf, type Take, type Takes } from '../scene/takes.ts';
import type { Scene } from '../scene/types.ts';
import { branchesOf } from './reading.ts';
import { makesChoices, needsViewer } from './unplayed.ts';

/** Choices and a game's buttons count for more than holds, and holds for more than pokes. */
function worthOf(scene: Scene, take: Take): number {
  if (makesChoices(scene, take)) return 3;
  return take.some(({ type }) => type !== 'tap') ? 2 : Math.min(1, take.length);
}

/** The takes of one playing of a story. */
export class TakeRecorder {
  readonly #takes = new Map<number, readonly Take[]>();
  /** The place of this visit among its scene's takes, once it has one. */
  #place?: number;

  constructor(
    private readonly tell?: (takes: Takes) => void,
    private readonly kept: () => Takes = () => NO_TAKES,
  ) {}

  nextVisit(): void {
    this.#place = undefined;
  }

  /**
   * In place of any that this visit had before, unless that is worth more. Where the story can
   * branch, leaving the scene is itself a choice, whatever was done in it.
   */
  keep(scene: Scene, take: Take, isLeaving: boolean): void {
    if (take.length === 0 && (!isLeaving || hasHero(scene))) return;
    const own = this.#takes.get(keyOf(scene)) ?? [];
    const place = (this.#place ??= own.length);
    if (place >= LIMITS.takesOfScene) return;
    const [older = [], ...later] = takesOf(scene, this.kept()).slice(place);
    const couldBranch = needsViewer(scene) || branchesOf(scene).length > 0;
    const isChoice = makesChoices(scene, take) || (isLeaving && couldBranch);
    const best = isChoice || worthOf(scene, take) >= worthOf(scene, older) ? take : older;
    // Until the viewer has chosen or gone on, the rest of the older path still stands.
    const rest = isChoice || isLeaving ? [] : later;
    this.#takes.set(keyOf(scene), [...own.slice(0, place), best]);
    this.tell?.(new Map(this.#takes).set(keyOf(scene), [...own.slice(0, place), best, ...rest]));
  }
}
