import { hasHero } from '../scene/game/parts.ts';
import { LIMITS } from '../scene/limits.ts';
import { ruleIn } from '../scene/lookup.ts';
import { tappableIn, type Take } from '../scene/takes.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { Input } from '../sim/events.ts';
import { TICKS_PER_SECOND } from '../sim/frame.ts';
import type { JobHost } from '../sim/jobs/protocol.ts';
import { logOf, takeOf } from '../sim/timeline/input-log.ts';
import { Run } from '../sim/timeline/run.ts';
import { Interest, PATIENCE_TICKS } from './interest.ts';
import { branchesIn, lastTimerTick } from './reading.ts';
import { placesOf } from './targets.ts';

/** Scenes that only send the viewer on to each other must not flash. */
const SOONEST_JUMP_TICKS = TICKS_PER_SECOND;
/** Long enough to look at a scene in which nothing moves. */
const SHORTEST_TICKS = 2 * TICKS_PER_SECOND;
/** A lull ends this long before the tap that follows it. */
const LEAD_IN_TICKS = TICKS_PER_SECOND;

const LET_GO = { type: 'pad', move: 0, jump: false, bonk: false } as const;

/** What the run has shown, as far as `tick`. */
class Seen {
  tick = 0;
  readonly interest = new Interest();
  /** The scene that it asked for, and the one that a rule which has fired will come to ask for. */
  jump?: number;
  promised?: number;
  hasWon = false;
  hasResult = false;
  /** The last tick with something to tap. */
  targetTick = -Infinity;
}

/** One scene's turn on the stage. */
export class ScenePlay {
  readonly run: Run;
  readonly tappable: ReadonlySet<Id>;
  /** The scene has shown all that it will without the viewer. */
  isDone = false;
  /** The viewer can still do something to it. */
  isOpen = false;
  /** Nothing is over before this tick, since something is still to come. */
  readonly #busyUntil: number;
  #seen = new Seen();

  constructor(
    public scene: Scene,
    take: Take,
    /** The keys of the story's scenes. A jump to any other does nothing. */
    private readonly keys: ReadonlySet<number>,
    jobs: JobHost,
  ) {
    this.tappable = tappableIn(scene);
    const inputs = logOf(take.filter((input) => this.heeds(input)));
    this.run = new Run(scene, { inputs, jobs });
    const lastInputTick = inputs.at(-1)?.tick ?? 0;
    this.#busyUntil = Math.max(SHORTEST_TICKS, lastInputTick + 2, lastTimerTick(scene) + 2);
  }

  get hasWon(): boolean {
    return this.#seen.hasWon;
  }

  /** Where it is already on its way to, if anywhere. */
  get heading(): number | undefined {
    return this.#seen.jump ?? this.#seen.promised;
  }

  /** It has nothing new to show, and the next tap of its take is some way off. */
  get isInLull(): boolean {
    const { scene, run } = this;
    const { tick, interest } = this.#seen;
    if (hasHero(scene) || !interest.isSpent(tick) || tick <= lastTimerTick(scene)) return false;
    const next = run.inputs.find((input) => input.tick >= tick);
    return next !== undefined && next.tick - tick > LEAD_IN_TICKS;
  }

  /** What the viewer has done. A button that is down at the end is let go, or a Hero would run on. */
  takeUntil(last: number): Take {
    const { run } = this;
    const inputs = run.inputs.filter(({ tick }) => tick < Math.min(last, LIMITS.takeTicks - 1));
    const take = takeOf(inputs.slice(0, LIMITS.takeInputs - 1));
    const pad = take.findLast((input) => input.type === 'pad');
    if (!pad || (pad.move === 0 && !pad.jump && !pad.bonk)) return take;
    const end = Math.min(last, run.lastTick, LIMITS.takeTicks - 1);
    return [...take, { tick: Math.max(end, take.at(-1)?.tick ?? 0) + 1, ...LET_GO }];
  }

  /** A tap that no rule wants is no part of the run, so it neither holds a story up nor spoils a take. */
  heeds(input: Input): boolean {
    return input.type !== 'tap' || this.tappable.has(input.id);
  }

  /** Takes in all up to a whole tick, which may be an earlier one. Gives the key to go to, if it is time. */
  review(tick: number): number | undefined {
    const { run, scene, tappable } = this;
    if (tick < this.#seen.tick) this.#seen = new Seen();
    const seen = this.#seen;
    for (const event of run.between(seen.tick, tick).events) {
      seen.interest.notice(event);
      seen.hasWon ||= event.type === 'won';
      seen.hasResult ||= event.type === 'won' || event.type === 'lost';
      if (event.type === 'go_to_scene' && this.keys.has(event.scene_key))
        seen.jump ??= event.scene_key;
      const rule = event.type === 'rule_fired' && ruleIn(scene, event.id);
      if (rule) seen.promised ??= branchesIn(rule).find((key) => this.keys.has(key));
    }
    seen.tick = tick;
    const isAtRest = run.isOver(tick);
    const isLeftAlone = tick - (run.inputs.at(-1)?.tick ?? 0) >= PATIENCE_TICKS;
    // Until a game is decided, a button may yet do something, as a jump that ends on the flag does.
    const isSpent = (seen.hasResult || isLeftAlone) && seen.interest.isSpent(tick);
    this.isDone = tick >= this.#busyUntil && (isAtRest || isSpent);
    if (tappable.size > 0 && placesOf(tappable, run.frameAt(tick)).length > 0)
      seen.targetTick = tick;
    // While things still happen, what is hidden may come back.
    this.isOpen = hasHero(scene) || tick - seen.targetTick <= (isAtRest ? 0 : PATIENCE_TICKS);
    return tick >= SOONEST_JUMP_TICKS ? seen.jump : undefined;
  }
}
