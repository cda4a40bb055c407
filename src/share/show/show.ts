import { blankPen, release } from '../../art/drawing.ts';
import type { Loudspeaker } from '../../audio/loudspeaker.ts';
import { ORIGIN, type Point } from '../../maths/point.ts';
import type { View } from '../../maths/view.ts';
import type { Screen } from '../../player/camera.ts';
import { Player, type PlayerOptions } from '../../player/player.ts';
import { targetsIn, type Target } from '../../player/targets.ts';
import { touchTold } from '../../player/touch-told.ts';
import { Governor } from '../../render/governor.ts';
import type { Shot } from '../../render/shot.ts';
import { Stage } from '../../render/stage.ts';
import { NO_TAKES, takesOf } from '../../scene/takes.ts';
import type { Scene, Story } from '../../scene/types.ts';
import type { Input, TickReport } from '../../sim/events.ts';
import { linesIn, TICKS_PER_SECOND } from '../../sim/frame.ts';
import { loadArtFor } from './art-for.ts';
import { paintCurtain, type Curtain } from './curtain.ts';
import { coverOf, curtainOf, momentOf, OPEN_CURTAIN, shotOf } from './presentation.ts';

/** `cover` is before the first tap, which a browser wants before it makes any sound. */
export type Status = 'cover' | 'playing' | 'paused' | 'over';

/** How long The End, and then the next story's name, stay up between two stories. */
const INTERVAL_SECONDS = 2.5;

export interface ShowOptions extends Pick<
  PlayerOptions,
  'jobs' | 'onTakes' | 'keptTakes' | 'onScene'
> {
  /** Hears what happens, and in which scene. */
  readonly onEvents?: (events: TickReport['events'], scene: Scene) => void;
}

/** Plays stories one after another in real time, on a stage of its own. */
export class Show {
  status: Status = 'cover';
  storyIndex = 0;
  player!: Player;
  /** Called after every picture and every change. */
  onChange?: () => void;
  /** The viewer's latest touch, for a screen reader. */
  touchTold = '';
  /** It performs the kept takes, and the viewer only watches. */
  private isAsPlayed = false;
  private screen: Screen = { size: { x: 0, y: 0 } };
  private shot?: Shot;
  private curtain: Curtain = OPEN_CURTAIN;
  private readonly curtainPen = blankPen(1, 1);
  private readonly lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly governor: Governor;
  private request?: number;
  private lastTime?: number;
  /** Seconds since the status changed. */
  private waited = 0;

  static async create(
    stories: readonly Story[],
    loudspeaker: Loudspeaker,
    options: ShowOptions,
  ): Promise<Show> {
    // Art that cannot be loaded is left out of the show, which goes on.
    const [stage] = await Promise.all([Stage.create(), loadArtFor(stories).catch(() => undefined)]);
    return new Show(stories, loudspeaker, stage, options);
  }

  private constructor(
    readonly stories: readonly Story[],
    private readonly loudspeaker: Loudspeaker,
    private readonly stage: Stage,
    private readonly options: ShowOptions,
  ) {
    this.governor = new Governor(stage.resolution);
    stage.onNeedsRedraw = () => this.redraw();
    this.turnTo(0);
  }

  /** From back to front. */
  get canvases(): HTMLCanvasElement[] {
    return [this.stage.canvas, this.curtainPen.canvas];
  }

  get view(): View {
    return this.shot?.view ?? { size: this.screen.size, centre: ORIGIN, zoom: 1 };
  }

  /** The viewer can do something: a scene is playing, with no title card before it. */
  get isLive(): boolean {
    return this.status === 'playing' && this.player.takesInput && !this.isAsPlayed;
  }

  /** Things were picked up when it was last played, which makes another story of it. */
  get wasHandled(): boolean {
    const takes = this.options.keptTakes?.() ?? NO_TAKES;
    return this.player.story.scenes.some((scene) =>
      takesOf(scene, takes).some((take) => take.some(({ type }) => type === 'grab')),
    );
  }

  get targets(): Target[] {
    const { shot, isLive } = this;
    const { current } = this.player;
    if (!shot || !isLive) return [];
    return targetsIn(shot, current.tappable, current.touchable(shot.frame).keys());
  }

  /** What the curtain, the narrator or the bubbles say, for a screen reader. */
  get captions(): string[] {
    if (this.curtain.closed === 1) return [this.curtain.words, ...(this.curtain.credits ?? [])];
    return this.shot ? [...linesIn(this.shot.frame).values()].map(({ text }) => text) : [];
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
  turnTo(storyIndex: number, isAsPlayed = false): void {
    const story = this.stories[storyIndex];
    if (!story) return;
    this.storyIndex = storyIndex;
    this.player?.close();
    const { jobs, keptTakes } = this.options;
    this.isAsPlayed = isAsPlayed;
    this.player = isAsPlayed
      ? new Player(story, { jobs, takes: keptTakes?.(), viewer: 'nobody' })
      : new Player(story, { ...this.options, viewer: 'audience' });
    this.curtain = coverOf(story);
    this.become('cover');
  }

  play(): void {
    if (this.status === 'over') this.turnTo(this.storyIndex);
    this.become('playing');
  }

  pause(): void {
    if (this.status !== 'playing') return;
    this.player.touches.letGo();
    this.player.keepTake();
    this.become('paused');
  }

  restart(isAsPlayed = this.isAsPlayed): void {
    this.turnTo(this.storyIndex, isAsPlayed);
    this.play();
  }

  skip(): void {
    this.loudspeaker.hush();
    this.player.skip();
    this.become(this.player.isOver ? 'over' : 'playing');
  }

  input(input: Input): void {
    if (this.isLive) this.player.input(input);
  }

  /** A finger lands on a point of the world. What it cannot pick up, it taps at once. */
  claim(at: Point) {
    if (!this.isLive) return undefined;
    const { touches } = this.player;
    return touches.claim(at, this) ?? void touches.tap(at, this.view);
  }

  destroy(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.loudspeaker.hush();
    this.player.close();
    this.stage.destroy();
    release(this.curtainPen.canvas);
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
      if (report && this.shot) this.loudspeaker.follow(momentOf(this.player, this.shot, report));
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
    const isClosing = this.status === 'over' && this.curtain.closed !== 1;
    return this.status === 'playing' || isClosing || this.movesOn;
  }

  /** Tells what happened, if the story is playing. */
  private advance(seconds: number): TickReport | undefined {
    this.waited += seconds;
    if (this.movesOn && this.waited >= INTERVAL_SECONDS) {
      if (this.status === 'cover') this.play();
      else this.turnTo(this.storyIndex + 1);
    }
    const isOpening = this.player.tick === 0 && this.curtain.closed !== 0;
    if (this.status !== 'playing' || isOpening) return undefined;
    const { scene } = this.player;
    const report = this.player.advance(seconds * TICKS_PER_SECOND);
    this.options.onEvents?.(report.events, scene);
    for (const event of this.isAsPlayed ? [] : report.events)
      this.touchTold = touchTold(scene, event) ?? this.touchTold;
    if (this.player.isOver) this.become('over');
    return report;
  }

  private draw(seconds: number): void {
    const { player, screen, curtainPen } = this;
    const { width, height } = curtainPen.canvas;
    if (screen.size.x < 1 || screen.size.y < 1) return;
    this.shot = { ...shotOf(player, screen, seconds), isSteady: this.lessMotion.matches };
    if (this.status !== 'cover') this.curtain = curtainOf(player, this.curtain, seconds);
    if (this.curtain.closed < 1) this.stage.draw(this.shot);
    curtainPen.canvas.hidden = this.curtain.closed === 0;
    if (curtainPen.canvas.hidden) return;
    curtainPen.clearRect(0, 0, width, height);
    paintCurtain(curtainPen, this.curtain);
  }
}
