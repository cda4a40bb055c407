import type { Id, Scene } from '../../scene/types.ts';
import type { SimEvent } from '../events.ts';
import { TICKS_PER_SECOND } from '../frame.ts';
import type { LoggedInput, JobHost } from '../jobs/protocol.ts';
import { Run } from '../timeline/run.ts';
import { Interest } from './interest.ts';
import { lastTimerTick, tappableIn } from './reading.ts';

/** Scenes that only send the viewer on to each other must not flash. */
const SOONEST_JUMP_TICKS = TICKS_PER_SECOND;
/** Long enough to look at a scene in which nothing moves. */
const SHORTEST_TICKS = 2 * TICKS_PER_SECOND;

/** One scene's turn in a performance. */
export class Act {
  readonly run: Run;
  readonly tappable: ReadonlySet<Id>;
  /** The scene has shown all that it will without a tap. */
  isDone = false;
  readonly #interest = new Interest();
  /** Nothing is over before this tick, since something is still to come. */
  readonly #busyUntil: number;
  #jump?: number;

  constructor(
    readonly scene: Scene,
    inputs: readonly LoggedInput[],
    /** The keys of the story's scenes. A jump to any other does nothing. */
    private readonly keys: ReadonlySet<number | undefined>,
    jobs?: JobHost,
  ) {
    this.tappable = tappableIn(scene);
    // A stray tap that does nothing must not hold the story up.
    const telling = inputs.filter(
      ({ input }) => input.type !== 'tap' || this.tappable.has(input.id),
    );
    this.run = new Run(scene, { inputs: telling, jobs });
    const lastInputTick = telling.reduce((last, { tick }) => Math.max(last, tick), 0);
    this.#busyUntil = Math.max(SHORTEST_TICKS, lastInputTick + 2, lastTimerTick(scene) + 2);
  }

  /** Takes in a tick that has been shown. Gives the key of the scene to go to, if it is time. */
  review(tick: number, events: readonly SimEvent[]): number | undefined {
    for (const event of events) {
      this.#interest.notice(event);
      if (event.type === 'go_to_scene' && this.keys.has(event.scene_key))
        this.#jump ??= event.scene_key;
    }
    this.isDone =
      tick >= this.#busyUntil && (this.run.isOver(tick) || this.#interest.isSpent(tick));
    return tick >= SOONEST_JUMP_TICKS ? this.#jump : undefined;
  }
}
