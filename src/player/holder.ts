import type { Point } from '../maths/point.ts';
import type { Input } from '../scene/takes.ts';
import type { Id } from '../scene/types.ts';
import type { ScenePlay } from './scene-play.ts';

interface Held {
  readonly current: Pick<ScenePlay, 'run'>;
  readonly tick: number;
  input(input: Input): void;
}

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x) || 0, y: Math.round(y) || 0 });

/** One hold as inputs: a grab, at most one drag a tick, and exactly one release. */
export class Holder {
  /** Where it is wanted. */
  to: Point;
  isReleased = false;
  #sent: Point;
  #draggedAt?: number;
  #isLifted = false;

  constructor(
    private readonly player: Held,
    readonly finger: number,
    id: Id,
    at: Point,
  ) {
    this.to = this.#sent = whole(at);
    player.input({ type: 'grab', id, finger, at: this.to });
  }

  send(): void {
    const { player, finger } = this;
    const [tick, at] = [player.current.run.soonAfter(player.tick), whole(this.to)];
    if (tick === this.#draggedAt) return;
    if (at.x !== this.#sent.x || at.y !== this.#sent.y) {
      [this.#sent, this.#draggedAt] = [at, tick];
      player.input({ type: 'drag', finger, at });
    } else if (this.#isLifted) this.release();
  }

  /** Lets go once its last move has been felt, which in a quick flick is most of the throw. */
  lift(): void {
    this.#isLifted = true;
  }

  release(): void {
    if (!this.isReleased) this.player.input({ type: 'release', finger: this.finger });
    this.isReleased = true;
  }
}
