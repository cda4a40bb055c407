import { hasHero } from '../../scene/game/parts.ts';
import type { Scene, Story } from '../../scene/types.ts';
import type { Input, TickReport } from '../events.ts';
import type { LoggedInput, JobHost } from '../jobs/protocol.ts';
import { Act } from './act.ts';
import { branchesOf, titleTicks } from './reading.ts';

/** The taps of one Play of a scene. */
export interface Take {
  readonly scene: Scene;
  readonly inputs: readonly LoggedInput[];
}

export interface Staging {
  /** Nobody is there to tap, as in a video: no scene waits, and none is played twice. */
  readonly unattended?: boolean;
  /** Replayed in the scene with the same key, even if that has been edited since. */
  readonly take?: Take;
  readonly jobs?: JobHost;
}

/** A whole story from its first title card to its end, as a pure function of time and taps. */
export class Performance {
  act!: Act;
  /** Within the act, and fractional. It is below zero during the title card. */
  tick = 0;
  /** The last act stays on stage. */
  isOver = false;
  readonly #keys: ReadonlySet<number | undefined>;
  readonly #played = new Set<Scene>();
  /** Branches that were offered and not chosen. One ending must not run on into another. */
  readonly #passedOver = new Set<number | undefined>();

  constructor(
    readonly story: Story,
    private readonly staging: Staging = {},
  ) {
    const [first] = story.scenes;
    if (!first) throw new Error('A story has at least one scene');
    this.#keys = new Set(story.scenes.map(({ key }) => key));
    this.#begin(first);
  }

  /** All has been shown, and it is the viewer's turn. */
  get isWaiting(): boolean {
    return (
      !this.isOver &&
      !this.staging.unattended &&
      this.act.isDone &&
      (this.act.tappable.size > 0 || hasHero(this.act.scene))
    );
  }

  /** Tells what happened meanwhile. The same story is told however the time is cut up. */
  advance(ticks: number): TickReport {
    const reports: TickReport[] = [];
    for (let left = ticks; left > 0 && !this.isOver;) {
      const whole = Math.floor(this.tick) + 1;
      const step = Math.min(left, whole - this.tick);
      const wanted = step < left ? whole : Math.min(whole, this.tick + step);
      left -= step;
      this.tick = this.act.run.advanceTo(wanted, wanted + left + ticks);
      if (this.tick < wanted) break;
      if (this.tick === whole && whole > 0) reports.push(this.#review());
    }
    return {
      events: reports.flatMap(({ events }) => events),
      cues: reports.flatMap(({ cues }) => cues),
    };
  }

  /** A title card and the end take no input. */
  input(input: Input): void {
    if (this.tick >= 0 && !this.isOver) this.act.run.inputSoon(this.tick, input);
  }

  /** This scene from its start, for another go at a game. */
  again(): void {
    this.#begin(this.act.scene);
    this.tick = 0;
  }

  /** Past the title card, or else past the scene. */
  skip(): void {
    if (this.tick < 0) this.tick = 0;
    else if (!this.isOver) this.#leave();
  }

  close(): void {
    this.act.run.close();
  }

  #review(): TickReport {
    const report = this.act.run.between(this.tick - 1, this.tick);
    const jump = this.act.review(this.tick, report.events);
    if (jump !== undefined || (this.act.isDone && !this.isWaiting)) this.#leave(jump);
    return report;
  }

  #leave(jump?: number): void {
    const { scenes } = this.story;
    const { scene } = this.act;
    const following = scenes[scenes.indexOf(scene) + 1];
    const inOrder = this.#passedOver.has(following?.key) ? undefined : following;
    const next = jump === undefined ? inOrder : scenes.find(({ key }) => key === jump);
    for (const key of branchesOf(scene)) this.#passedOver.add(key);
    if (!next || (this.staging.unattended && this.#played.has(next))) this.isOver = true;
    else this.#begin(next);
  }

  #begin(scene: Scene): void {
    const { take, jobs } = this.staging;
    const inputs = take && take.scene.key === scene.key ? take.inputs : [];
    if (this.#played.size > 0) this.close();
    this.act = new Act(scene, inputs, this.#keys, jobs);
    this.tick = 0 - titleTicks(scene);
    this.#played.add(scene);
    this.#passedOver.delete(scene.key);
  }
}
