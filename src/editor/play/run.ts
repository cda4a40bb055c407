import type { Scene } from '../../scene/types.ts';
import type { Input, TickReport } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { Simulation } from '../../sim/simulation.ts';

/** A run that keeps every frame, and goes back by simulating again from the start. */
export class Run {
  readonly firstTick = 0;
  inputs: { tick: number; input: Input }[] = [];
  private simulation: Simulation;
  private frames: Frame[];
  private reports: TickReport[] = [];

  constructor(private scene: Scene) {
    this.simulation = new Simulation(scene);
    this.frames = [this.simulation.frame()];
  }

  get lastTick(): number {
    return this.simulation.tick;
  }

  get marks(): { tick: number; id: number }[] {
    return this.between(0, this.lastTick).events.filter(({ type }) => type === 'rule_fired');
  }

  advanceTo(tick: number): void {
    while (this.lastTick < tick) {
      const inputs = this.inputs.filter((logged) => logged.tick === this.lastTick);
      this.reports.push(this.simulation.step(inputs.map(({ input }) => input)));
      this.frames.push(this.simulation.frame());
    }
  }

  frameAt(tick: number): Frame {
    return this.frames[Math.floor(tick)] ?? this.simulation.frame();
  }

  between(after: number, until: number): TickReport {
    const reports = this.reports.slice(Math.max(0, Math.floor(after)), Math.floor(until));
    return {
      events: reports.flatMap(({ events }) => events),
      cues: reports.flatMap(({ cues }) => cues),
    };
  }

  recent(tick: number): TickReport {
    return this.between(tick - 60, tick);
  }

  input(tick: number, input: Input): void {
    if (tick + 1 < this.lastTick) this.redirect(tick, this.scene);
    this.inputs.push({ tick: this.lastTick, input });
  }

  redirect(tick: number, scene: Scene): void {
    this.scene = scene;
    this.inputs = this.inputs.filter((logged) => logged.tick < tick);
    this.simulation = new Simulation(scene);
    this.frames = [this.simulation.frame()];
    this.reports = [];
    this.advanceTo(tick);
  }

  hashAt(tick: number): string {
    this.redirect(tick, this.scene);
    return this.simulation.hash();
  }

  inspectAt(tick: number) {
    if (Math.ceil(tick) !== this.lastTick) this.redirect(tick, this.scene);
    return this.simulation.inspect();
  }
}
