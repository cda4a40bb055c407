/**
 * The last few runs of each scene in which something is measured. They are no edit. A run that is
 * stopped early is played on unseen, so its numbers are the same whenever Stop was pressed.
 */
import { trailedIn } from '../../scene/measuring/instruments.ts';
import { MEASURED_SECONDS, type Dot } from '../../scene/measuring/timings.ts';
import { keyOf } from '../../scene/takes.ts';
import type { Scene, Story } from '../../scene/types.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import type { JobHost } from '../../sim/jobs/protocol.ts';
import { releasesAfter } from '../../sim/timeline/input-log.ts';
import { Run } from '../../sim/timeline/run.ts';
import { sameData } from '../../state/same-data.ts';
import { tracked, watch } from '../../state/signals.ts';
import type { OpenDocument } from '../document.ts';
import { isWhole, resultsOf, strangeSkyOf, withRun, type LoggedRun } from './logged-run.ts';
import type { Playback } from './playback.ts';

/** By the scene's key. */
export type LoggedRuns = ReadonlyMap<number, readonly LoggedRun[]>;

interface Host {
  readonly document: Pick<OpenDocument, 'story' | 'opening'>;
  readonly playback?: Pick<Playback, 'scene' | 'run' | 'extent'>;
}

/** A run that is being measured. */
interface Trial {
  scene: Scene;
  run: Run;
  /** Of its row, once it has one. */
  number?: number;
  isUnseen?: boolean;
}

const LAST_TICK = MEASURED_SECONDS * TICKS_PER_SECOND;
/** Ticks that an unseen run is asked for at a time. */
const STRIDE = 2 * TICKS_PER_SECOND;

/** Unless it is touched, it will give no more numbers and no more dots. */
function isOver(run: Run): boolean {
  const { lastTick } = run;
  const readings = run.measuresAt(lastTick)?.readings;
  if (readings?.every(({ ending }) => ending === 'landing' || ending === 'line')) return true;
  return lastTick >= LAST_TICK || (run.isOver(lastTick) && !run.measuresAt(lastTick)?.isMoving);
}

export class RunLog {
  @tracked all: LoggedRuns = new Map();
  /** The number of the run that is on the stage. */
  @tracked playing?: number;
  /** The table is folded away in Play, and opened in Edit. */
  @tracked isFolded = false;
  @tracked isOpen = false;
  private live?: Trial;
  private readonly unseen = new Set<Trial>();
  /** Those of scenes that were removed, in case Undo brings one back. A new scene may get its key. */
  private readonly ofRemoved = new WeakMap<Scene, readonly LoggedRun[]>();

  constructor(
    private readonly host: Host,
    private readonly jobs: JobHost,
  ) {
    watch(
      () => ({ story: host.document.story, opening: host.document.opening }),
      (now, before) => {
        if (now.opening === before.opening) return this.followScenes(before.story, now.story);
        this.dropTrials(() => true);
        [this.all, this.live, this.isOpen] = [new Map(), undefined, false];
      },
    );
    watch(
      () => [host.playback?.run, host.playback?.scene, host.playback?.extent],
      () => this.followPlay(),
    );
  }

  of(scene: Scene): readonly LoggedRun[] {
    return this.all.get(keyOf(scene)) ?? [];
  }

  /** Of the run before the one on the stage, while there is something to compare it with. */
  lastTrail(scene: Scene): readonly Dot[] | undefined {
    if (trailedIn(scene).length === 0) return undefined;
    return this.of(scene).findLast(({ number }) => number !== this.playing)?.dots;
  }

  clear(scene: Scene): void {
    this.dropTrials((trial) => keyOf(trial.scene) === keyOf(scene));
    this.set(scene, []);
  }

  /** Takes up what was stored, where nothing has been played since. */
  restore(stored: LoggedRuns): void {
    const keys = new Set(this.host.document.story.scenes.map(keyOf));
    this.all = new Map([...[...stored].filter(([key]) => keys.has(key)), ...this.all]);
  }

  set(scene: Scene, runs: readonly LoggedRun[]): void {
    const all = new Map(this.all).set(keyOf(scene), runs);
    if (runs.length === 0) all.delete(keyOf(scene));
    this.all = all;
  }

  private followPlay(): void {
    const { live } = this;
    const { playback } = this.host;
    if (playback) this.isOpen = false;
    if (live && live.run !== playback?.run) {
      this.live = this.playing = undefined;
      this.finishUnseen(live);
    }
    if (!playback || trailedIn(playback.scene).length === 0) return;
    const { scene, run } = playback;
    this.live = Object.assign(this.live ?? {}, { scene, run });
    this.playing = this.note(this.live);
  }

  /** Writes down what is known of it, and gives the number of its row. */
  private note(trial: Trial): number {
    const { scene, run } = trial;
    const measures = run.measuresAt(run.lastTick);
    const [runs, over] = [this.of(scene), isOver(run)];
    const ends = measures?.readings.map(({ endTick = Infinity }) => endTick) ?? [Infinity];
    const isTouched = run.inputs.some(({ tick }) => tick < Math.max(...ends));
    const number = (trial.number ??= (runs.at(-1)?.number ?? 0) + 1);
    const known = runs.find((each) => each.number === number);
    const results = resultsOf(scene, measures, over);
    // An unseen run begins again, and must not take back what has been shown.
    if (trial.isUnseen && !over) return number;
    const isNews = !known || !sameData(results, known.results) || isTouched !== known.isTouched;
    const dots = over || isNews ? (run.frameAt(run.lastTick).dots ?? []) : known.dots;
    if (isNews || dots.length !== known.dots.length)
      this.set(scene, withRun(runs, { number, ...strangeSkyOf(scene), isTouched, results, dots }));
    return number;
  }

  private finishUnseen(stopped: Trial): void {
    this.note(stopped);
    const { scene, run: played, number } = stopped;
    if (number === undefined || isOver(played)) return;
    const tick = Math.max(played.lastTick, played.inputs.at(-1)?.tick ?? 0);
    const releases = releasesAfter(played.inputs.map(({ input }) => input));
    const inputs = [...played.inputs, ...releases.map((input) => ({ tick, input }))];
    const run = new Run(scene, { inputs, jobs: this.jobs, isOnlyWatched: true });
    const trial = { scene, run, number, isUnseen: true };
    this.unseen.add(trial);
    let goal = STRIDE;
    const goOn = () => {
      if (!this.unseen.has(trial)) return;
      while (run.advanceTo(goal) === goal && !isOver(run)) goal += STRIDE;
      if (!isOver(run)) return;
      this.dropTrials((each) => each === trial);
      this.note(trial);
    };
    run.arrivals.listen(goOn);
    goOn();
  }

  private dropTrials(isDropped: (trial: Trial) => boolean): void {
    for (const trial of this.unseen) {
      if (isDropped(trial) && this.unseen.delete(trial)) trial.run.close();
    }
  }

  private followScenes(before: Story, now: Story): void {
    const keys = new Set(now.scenes.map(keyOf));
    for (const scene of before.scenes) {
      if (keys.has(keyOf(scene)) || this.of(scene).length === 0) continue;
      this.ofRemoved.set(scene, this.of(scene).filter(isWhole));
      this.clear(scene);
    }
    for (const scene of now.scenes) {
      const runs = this.ofRemoved.get(scene);
      if (runs && this.ofRemoved.delete(scene)) this.set(scene, runs);
    }
  }
}
