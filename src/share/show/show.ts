import { blankPen } from '../../art/drawing.ts';
import type { Loudspeaker } from '../../audio/loudspeaker.ts';
import type { Point } from '../../maths/point.ts';
import { Governor } from '../../render/governor.ts';
import type { Shot } from '../../render/shot.ts';
import { Stage } from '../../render/stage.ts';
import type { Story } from '../../scene/types.ts';
import type { Input, TickReport } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import { Performance } from '../../sim/story/performance.ts';
import type { JobHost } from '../../sim/jobs/protocol.ts';
import { paintCurtain, type Curtain } from './curtain.ts';
import { momentOf, Projector, type Screen } from './projector.ts';
import { targetAt, targetsIn, type Target } from './targets.ts';

/** `cover` is before the first tap, which a browser wants before it makes any sound. */
export type Status = 'cover' | 'playing' | 'paused' | 'over';

/** How long The End, and then the next story's name, stay up between two stories. */
const INTERVAL_SECONDS = 2.5;

/** Plays stories one after another in real time, on a stage of its own. */
export class Show {
  status: Status = 'cover';
  storyIndex = 0;
  performance!: Performance;
  /** Called after every picture and every change. */
  onChange?: () => void;
  private projector!: Projector;
  private screen: Screen = { size: { x: 0, y: 0 } };
  private shot?: Shot;
  private curtain?: Curtain;
  private readonly curtainPen = blankPen(1, 1);
  private readonly governor: Governor;
  private request?: number;
  private lastTime?: number;
  /** Seconds since the status changed. */
  private waited = 0;

  static async create(
    stories: readonly Story[],
    loudspeaker: Loudspeaker,
    jobs?: JobHost,
  ): Promise<Show> {
    return new Show(stories, loudspeaker, await Stage.create(), jobs);
  }

  private constructor(
    readonly stories: readonly Story[],
    private readonly loudspeaker: Loudspeaker,
    private readonly stage: Stage,
    private readonly jobs?: JobHost,
  ) {
    this.governor = new Governor(stage.resolution);
    stage.onNeedsRedraw = () => this.redraw();
    this.turnTo(0);
  }

  /** From back to front. */
  get canvases(): HTMLCanvasElement[] {
    return [this.stage.canvas, this.curtainPen.canvas];
  }

  get targets(): Target[] {
    const { shot, status, performance } = this;
    const isLive = status === 'playing' && performance.tick >= 0;
    return shot && isLive ? targetsIn(shot, performance.act.tappable) : [];
  }

  /** What the curtain or the bubbles say, for a screen reader. */
  get captions(): string[] {
    if (this.curtain?.closed === 1) return [this.curtain.words];
    return this.shot?.frame.figures.flatMap(({ speech }) => speech?.text ?? []) ?? [];
  }

  resize(screen: Screen): void {
    const { canvas } = this.curtainPen;
    this.screen = screen;
    canvas.width = screen.size.x * this.governor.fullResolution;
    canvas.height = screen.size.y * this.governor.fullResolution;
    canvas.style.cssText = `width: ${screen.size.x}px; height: ${screen.size.y}px`;
    this.redraw();
  }

  /** Shows the cover of one of the stories. */
  turnTo(storyIndex: number): void {
    const story = this.stories[storyIndex];
    if (!story) return;
    this.storyIndex = storyIndex;
    this.performance?.close();
    this.performance = new Performance(story, { jobs: this.jobs });
    this.projector = new Projector();
    this.curtain = this.projector.cover(story.name);
    this.become('cover');
  }

  play(): void {
    if (this.status === 'over') this.turnTo(this.storyIndex);
    this.become('playing');
  }

  pause(): void {
    if (this.status === 'playing') this.become('paused');
  }

  restart(): void {
    this.turnTo(this.storyIndex);
    this.play();
  }

  skip(): void {
    this.loudspeaker.hush();
    this.performance.skip();
    this.become(this.performance.isOver ? 'over' : 'playing');
  }

  input(input: Input): void {
    if (this.status === 'playing') this.performance.input(input);
  }

  /** At a point of the screen. */
  tap(at: Point): void {
    const id = this.shot && targetAt(this.shot, this.performance.act.tappable, at);
    if (id !== undefined) this.input({ type: 'tap', id });
  }

  destroy(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.loudspeaker.hush();
    this.performance.close();
    this.stage.destroy();
  }

  private become(status: Status): void {
    this.status = status;
    this.waited = 0;
    if (status === 'paused' || status === 'cover') this.loudspeaker.hush();
    this.redraw();
    this.onChange?.();
  }

  private redraw(): void {
    this.request ??= requestAnimationFrame((time) => {
      const seconds = this.governor.pace((time - (this.lastTime ?? time)) / 1000);
      this.request = undefined;
      const report = this.advance(seconds);
      if (!this.isMoving) this.governor.rest();
      Object.assign(this.stage, this.governor.quality);
      this.draw(this.status === 'paused' ? 0 : seconds);
      if (report && this.shot)
        this.loudspeaker.follow(momentOf(this.performance, this.shot, report));
      this.lastTime = this.isMoving ? time : undefined;
      if (this.isMoving) this.redraw();
      this.onChange?.();
    });
  }

  /** In a row of stories, each follows by itself. */
  private get movesOn(): boolean {
    const { status, stories, storyIndex } = this;
    return status === 'cover'
      ? stories.length > 1
      : status === 'over' && storyIndex + 1 < stories.length;
  }

  private get isMoving(): boolean {
    const isClosing = this.status === 'over' && this.curtain?.closed !== 1;
    return this.status === 'playing' || isClosing || this.movesOn;
  }

  /** Tells what happened, if the story is playing. */
  private advance(seconds: number): TickReport | undefined {
    this.waited += seconds;
    if (this.movesOn && this.waited >= INTERVAL_SECONDS) {
      if (this.status === 'cover') this.play();
      else this.turnTo(this.storyIndex + 1);
    }
    const isOpening = this.performance.tick === 0 && this.curtain?.closed !== 0;
    if (this.status !== 'playing' || isOpening) return undefined;
    const report = this.performance.advance(seconds * TICKS_PER_SECOND);
    if (this.performance.isOver) this.become('over');
    return report;
  }

  private draw(seconds: number): void {
    const { performance, projector, screen, curtainPen } = this;
    const { width, height } = curtainPen.canvas;
    if (screen.size.x < 1 || screen.size.y < 1) return;
    this.shot = projector.shotOf(performance, screen, seconds);
    this.curtain =
      this.status === 'cover'
        ? projector.cover(performance.story.name)
        : projector.curtainOf(performance, seconds);
    if (this.curtain.closed < 1) this.stage.draw(this.shot);
    curtainPen.canvas.hidden = this.curtain.closed === 0;
    if (curtainPen.canvas.hidden) return;
    curtainPen.clearRect(0, 0, width, height);
    paintCurtain(curtainPen, this.curtain);
  }
}
