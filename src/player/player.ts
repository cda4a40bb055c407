import { fitted, keyOf, NO_TAKES, takesOf, type Take, type Takes } from '../scene/takes.ts';
import type { Scene, Story } from '../scene/types.ts';
import type { Input, TickReport } from '../sim/events.ts';
import type { Frame } from '../sim/frame.ts';
import type { JobHost } from '../sim/jobs/protocol.ts';
import type { Run } from '../sim/timeline/run.ts';
import { PlayerCamera } from './camera.ts';
import { paceAt } from './pace.ts';
import { titleTicks } from './reading.ts';
import { Route } from './route.ts';
import { ScenePlay } from './scene-play.ts';
import { TakeRecorder } from './take-recorder.ts';
import { Touches } from './touches.ts';

export interface PlayerOptions {
  readonly jobs: JobHost;
  /**
   * The `author` sees no title cards, and a scene that is done stays for them until they skip it. An
   * `audience` is waited for only where it can tap or steer. For `nobody` no scene waits, and one is
   * played again only while it has takes left.
   */
  readonly viewer: 'author' | 'audience' | 'nobody';
  /** The first scene when absent. */
  readonly from?: Scene;
  /** To perform, even in scenes that have been edited since. */
  readonly takes?: Takes;
  /** Hears this playing's takes whenever there is more of them to keep. */
  readonly onTakes?: (takes: Takes) => void;
  /** Those that are kept so far, which an idle touch must not replace. */
  readonly keptTakes?: () => Takes;
  /** Hears of each scene as it comes on. */
  readonly onScene?: (scene: Scene) => void;
}

/** Plays a story for Play, the show, the page and the video, as a pure function of time and inputs. */
export class Player {
  current!: ScenePlay;
  /** Within the scene, and fractional. It is below zero during the title card. */
  tick = 0;
  /** The last scene stays on stage. */
  isOver = false;
  readonly camera = new PlayerCamera(this);
  readonly touches = new Touches(this);
  readonly #route = new Route();
  readonly #recorder: TakeRecorder;
  #shown?: Frame;
  /** The time that the last call of `advance` told the run to expect. */
  #foreseen = 0;

  constructor(
    public story: Story,
    private readonly options: PlayerOptions,
  ) {
    const first = options.from ?? story.scenes[0];
    if (!first) throw new Error('A story has at least one scene');
    this.#recorder = new TakeRecorder(options.onTakes, options.keptTakes);
    for (const scene of story.scenes.slice(0, story.scenes.indexOf(first))) this.#route.pass(scene);
    this.#arrive(first);
  }

  get scene(): Scene {
    return this.current.scene;
  }

  get run(): Run {
    return this.current.run;
  }

  /** As of the last call that moved the playhead. */
  get frame(): Frame {
    return (this.#shown ??= this.run.frameAt(this.tick));
  }

  /** All has been shown, and it is the viewer's turn. */
  get isWaiting(): boolean {
    const { viewer } = this.options;
    const waits = viewer === 'author' || (viewer === 'audience' && this.current.isOpen);
    return waits && this.current.isDone && !this.isOver;
  }

  /** A title card and the end do not. */
  get takesInput(): boolean {
    return this.tick >= 0 && !this.isOver;
  }

  /** Where `skip` leads from this scene. Nothing at the story's end. */
  get next(): Scene | undefined {
    return this.#route.after(this.current, this.story.scenes);
  }

  /**
   * Lets ticks of the viewer's time go by, which in slow motion are fewer of the run's. Tells what
   * happened, and stops short where a scene ends. However time is cut up, it tells the same.
   */
  advance(elapsed: number): TickReport {
    const reports: TickReport[] = [];
    const { current } = this;
    // Under a finger it takes the very step that it asked for, so uneven frames add no lag.
    const ticks = current.run.isSteered && this.options.jobs.isRemote ? this.#foreseen : elapsed;
    this.#foreseen = elapsed;
    this.touches.advance(ticks);
    for (let left = ticks; left > 0 && !this.isOver && this.current === current;) {
      const whole = Math.floor(this.tick) + 1;
      const pace = paceAt(this.run.crewAt(whole - 1), whole - 1);
      const step = Math.min(left, (whole - this.tick) / pace);
      const reached = this.tick + step * pace;
      // Thirds of a tick must add up to a whole one, however they were rounded.
      const wanted = step < left || whole - reached < 1e-9 ? whole : reached;
      left -= step;
      this.#moveTo(this.run.advanceTo(wanted, wanted + left + elapsed));
      if (this.tick < wanted) break;
      if (this.tick === whole && whole > 0) reports.push(this.#review());
    }
    return {
      events: reports.flatMap(({ events }) => events),
      cues: reports.flatMap(({ cues }) => cues),
    };
  }

  /** What to give `advance` to reach a whole tick, or as far as the pace is known. */
  timeUntil(tick: number): number {
    let time = 0;
    for (let at = this.tick; at < tick; at = Math.floor(at) + 1)
      time += (Math.floor(at) + 1 - at) / paceAt(this.run.crewAt(Math.floor(at)), Math.floor(at));
    return time;
  }

  /** To a whole tick of this scene, in silence, or as near as has been simulated so far. */
  seek(tick: number): void {
    const { run } = this;
    this.touches.letGo();
    this.#moveTo(tick > run.lastTick ? run.advanceTo(tick) : Math.max(tick, run.firstTick));
    this.current.review(this.tick);
  }

  /** In a pause, it takes effect on the very next tick. */
  input(input: Input, isPaused = false): void {
    if (!this.takesInput || !this.current.heeds(input)) return;
    if (isPaused) this.run.input(this.tick, input);
    else this.run.inputSoon(this.tick, input);
    // A game's buttons are kept at its result and a hold at its end, not several times a second.
    if (!['pad', 'grab', 'drag'].includes(input.type)) this.keepTake();
  }

  /** This scene from its start, for another go at a game. */
  again(): void {
    this.touches.letGo();
    this.keepTake();
    this.#begin(this.scene, []);
  }

  /** Past the title card, or else past the scene. */
  skip(): void {
    if (this.tick < 0) this.#moveTo(0);
    else if (!this.isOver) this.#leave(this.next);
  }

  /** Goes on from here with the cards that an edit has changed. */
  redirect(scene: Scene): void {
    this.current.scene = scene;
    this.run.redirect(this.tick, scene);
  }

  /** Begins an edited scene anew, with all that the viewer had done by the tick. */
  replay(scene: Scene, tick: number): void {
    this.touches.letGo();
    this.#begin(scene, fitted(scene, this.current.takeUntil(tick)));
  }

  keepTake(isLeaving = false): void {
    this.#recorder.keep(this.scene, this.current.takeUntil(Infinity), isLeaving);
  }

  close(): void {
    this.touches.letGo();
    this.keepTake();
    this.run.close();
  }

  #moveTo(tick: number): void {
    this.tick = tick;
    this.#shown = undefined;
  }

  #review(): TickReport {
    const report = this.run.between(this.tick - 1, this.tick);
    const jump = this.current.review(this.tick);
    if (report.events.some(({ type }) => type === 'won' || type === 'lost')) this.keepTake();
    const asked = this.story.scenes.find((scene) => keyOf(scene) === jump);
    if (asked || (this.current.isDone && !this.isWaiting)) this.#leave(asked ?? this.next);
    return report;
  }

  #leave(next: Scene | undefined): void {
    const { viewer, takes = NO_TAKES } = this.options;
    this.touches.letGo();
    this.keepTake(true);
    const turns = next && Math.max(1, takes.get(keyOf(next))?.length ?? 0);
    if (!turns || (viewer === 'nobody' && this.#route.visitsTo(next) >= turns)) this.isOver = true;
    else {
      this.#route.pass(this.scene);
      this.#arrive(next);
    }
  }

  #arrive(scene: Scene): void {
    const { viewer, takes = NO_TAKES, onScene } = this.options;
    this.#begin(scene, takesOf(scene, takes)[this.#route.visitsTo(scene)] ?? []);
    this.#route.arrive(scene);
    this.#recorder.nextVisit();
    if (viewer !== 'author') this.#moveTo(0 - titleTicks(scene));
    onScene?.(scene);
  }

  #begin(scene: Scene, take: Take): void {
    const keys = new Set(this.story.scenes.map(keyOf));
    const { jobs, viewer } = this.options;
    const mayTouch = viewer !== 'audience' || this.story.join_in === true;
    this.current?.run.close();
    this.current = new ScenePlay(scene, take, keys, { jobs, mayTouch });
    this.#moveTo(0);
  }
}
