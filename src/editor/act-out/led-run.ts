import type { Performance } from '../../scene/performance.ts';
import type { Scene } from '../../scene/types.ts';
import type { TickReport } from '../../sim/events.ts';
import { TICKS_PER_SECOND, type Frame } from '../../sim/frame.ts';
import type { JobHost } from '../../sim/jobs/protocol.ts';
import { leadsOf, logOf } from '../../sim/timeline/input-log.ts';
import { Run } from '../../sim/timeline/run.ts';
import { tracked } from '../../state/signals.ts';
import { stillFrame } from '../ghosts.ts';
import { Leads } from './leads.ts';

/** A run that fingers lead, with its playhead. */
export class LedRun {
  readonly leads = new Leads();
  @tracked tick = 0;
  @tracked frame: Frame;
  private run?: Run;
  /** Where the playhead is going, until the worker has got that far. */
  private goal?: number;

  constructor(
    private readonly scene: Scene,
    private readonly jobs: JobHost,
  ) {
    this.frame = stillFrame(scene);
  }

  get inputs(): Performance['inputs'] {
    return leadsOf(this.run?.inputs ?? []);
  }

  get recent(): TickReport {
    return this.run?.recent(this.tick) ?? { events: [], cues: [] };
  }

  /** Plays the scene afresh with these inputs, unseen, as far as the tick. */
  goTo(tick: number, inputs: Performance['inputs']): void {
    this.close();
    this.run = new Run(this.scene, { jobs: this.jobs, inputs: logOf(inputs) });
    this.run.isSteered = true;
    this.goal = tick;
  }

  /** Says whether it has got there. */
  catchUp(): boolean {
    const { run, goal } = this;
    if (run && goal !== undefined && run.advanceTo(goal) >= goal) {
      this.goal = undefined;
      this.show(run, goal);
    }
    return this.goal === undefined;
  }

  sendInputs(): void {
    if (this.goal !== undefined) return;
    for (const input of this.leads.inputs()) this.run?.inputSoon(this.tick, input);
  }

  /** Gives what happened meanwhile. */
  advance(seconds: number): TickReport {
    const { run, tick } = this;
    if (!run) return this.recent;
    const ticks = seconds * TICKS_PER_SECOND;
    // One move a tick is enough, however quick the screen or slow the worker.
    if (run.soonAfter(tick) !== run.inputs.at(-1)?.tick) this.sendInputs();
    this.show(run, run.advanceTo(tick + ticks, tick + 2 * ticks));
    return run.between(Math.floor(tick), Math.floor(this.tick));
  }

  close(): void {
    this.run?.close();
  }

  private show(run: Run, tick: number): void {
    this.tick = tick;
    this.frame = run.frameAt(tick);
  }
}
