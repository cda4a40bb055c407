import { hasHero, isGame } from '../scene/game/parts.ts';
import { LIMITS } from '../scene/limits.ts';
import { ruleIn } from '../scene/lookup.ts';
import { tappableIn, type Take } from '../scene/takes.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { Input } from '../sim/events.ts';
import { TICKS_PER_SECOND, type Frame } from '../sim/frame.ts';
import type { JobHost } from '../sim/jobs/protocol.ts';
import { logOf, releasesAfter, takeOf } from '../sim/timeline/input-log.ts';
import { Run } from '../sim/timeline/run.ts';
import { touchableIn, type Touchable } from '../sim/touchable.ts';
import { Interest, PATIENCE_TICKS } from './interest.ts';
import { branchesIn, lastTimerTick } from './reading.ts';
import { placesOf } from './targets.ts';

/** Scenes that only send the viewer on to each other must not flash. */
const SOONEST_JUMP_TICKS = TICKS_PER_SECOND;
/** Long enough to look at a scene in which nothing moves. */
const SHORTEST_TICKS = 2 * TICKS_PER_SECOND;
/** A lull ends this long before the tap that follows it. */
const LEAD_IN_TICKS = TICKS_PER_SECOND;

/** Long enough to see a poke answered, or a flung thing land. */
const AFTER_TOUCH_TICKS = 3 * TICKS_PER_SECOND;

const LET_GO = { type: 'pad', move: 0, jump: false, bonk: false } as const;

/** What the run has shown, as far as `tick`. */
class Seen {
  tick = 0;
  /** The scene that it asked for, and the one that a rule which has fired will come to ask for. */
  jump?: number;
  promised?: number;
  hasWon = false;
  hasResult = false;
  /** The last tick with something to tap. */
  targetTick = -Infinity;
  /** How many fingers hold something, and when the last let go and the last tapped. */
  holds = 0;
  releaseTick = -Infinity;
  tapTick = -Infinity;

  constructor(readonly interest: Interest) {}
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
  /** Things answer a finger by themselves, with no rule. */
  readonly answersTouch: boolean;
  #seen: Seen;

  constructor(
    public scene: Scene,
    take: Take,
    /** The keys of the story's scenes. A jump to any other does nothing. */
    private readonly keys: ReadonlySet<number>,
    { jobs, mayTouch }: { readonly jobs: JobHost; readonly mayTouch: boolean },
  ) {
    this.tappable = tappableIn(scene);
    this.answersTouch = mayTouch && !isGame(scene);
    this.#seen = new Seen(new Interest(this.tappable));
    const inputs = logOf(take.filter((input) => this.heeds(input)));
    this.run = new Run(scene, { inputs, jobs, isOnlyWatched: !mayTouch });
    const last = inputs.at(-1);
    const endsOnPoke = last?.input.type === 'tap' && !this.tappable.has(last.input.id);
    const lastInputTick = (last?.tick ?? 0) + (endsOnPoke ? AFTER_TOUCH_TICKS : 0);
    this.#busyUntil = Math.max(SHORTEST_TICKS, lastInputTick + 2, lastTimerTick(scene) + 2);
  }

  get mayGrab(): boolean {
    return this.answersTouch && !this.scene.hands_off;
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
    const { tick, interest, releaseTick, tapTick } = this.#seen;
    if (tick - Math.max(releaseTick, tapTick) < AFTER_TOUCH_TICKS) return false;
    if (hasHero(scene) || !interest.isSpent(tick) || tick <= lastTimerTick(scene)) return false;
    const next = run.inputs.find((input) => input.tick >= tick);
    return next !== undefined && next.tick - tick > LEAD_IN_TICKS;
  }

  /** What the viewer has done. A button or a finger that is down at the end is let go. */
  takeUntil(last: number): Take {
    const { run } = this;
    const inputs = run.inputs.filter(({ tick }) => tick < Math.min(last, LIMITS.takeTicks - 1));
    const spare = this.answersTouch ? LIMITS.fingers : 1;
    const take = takeOf(inputs.slice(0, LIMITS.takeInputs - spare));
    const pad = take.findLast((input) => input.type === 'pad');
    const isPressed = pad && (pad.move !== 0 || pad.jump || pad.bonk);
    const end = Math.min(last, run.lastTick, LIMITS.takeTicks - 1);
    const tick = Math.max(end, take.at(-1)?.tick ?? 0) + 1;
    const endings = isPressed ? [LET_GO] : releasesAfter(take);
    return [...take, ...endings.map((input) => ({ tick, ...input }))];
  }

  touchable(frame: Frame): ReadonlyMap<Id, Touchable> {
    return this.answersTouch ? touchableIn(this.scene, frame) : new Map();
  }

  /** A touch that nothing answers is no part of the run. */
  heeds(input: Input): boolean {
    if (input.type === 'tap') return this.answersTouch || this.tappable.has(input.id);
    return this.mayGrab || !('finger' in input);
  }

  /** Takes in all up to a whole tick, which may be an earlier one. Gives the key to go to, if it is time. */
  review(tick: number): number | undefined {
    const { run, scene, tappable } = this;
    if (tick < this.#seen.tick) this.#seen = new Seen(new Interest(tappable));
    const seen = this.#seen;
    for (const event of run.between(seen.tick, tick).events) {
      seen.interest.notice(event);
      if (event.type === 'tapped') seen.tapTick = event.tick;
      if (event.type === 'grabbed') seen.holds++;
      if (event.type === 'released') [seen.holds, seen.releaseTick] = [seen.holds - 1, event.tick];
      seen.hasWon ||= event.type === 'won';
      seen.hasResult ||= event.type === 'won' || event.type === 'lost';
      if (event.type === 'go_to_scene' && this.keys.has(event.scene_key))
        seen.jump ??= event.scene_key;
      const rule = event.type === 'rule_fired' && ruleIn(scene, event.id);
      if (rule) seen.promised ??= branchesIn(rule).find((key) => this.keys.has(key));
    }
    seen.tick = tick;
    const isAtRest = run.isOver(tick);
    const isLeftAlone = this.answersTouch
      ? seen.holds === 0 && tick - seen.releaseTick >= AFTER_TOUCH_TICKS
      : tick - (run.inputs.at(-1)?.tick ?? 0) >= PATIENCE_TICKS;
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
