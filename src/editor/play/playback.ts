import { msg } from '../../i18n/words.ts';
import { clamp } from '../../maths/number.ts';
import type { View } from '../../maths/view.ts';
import { soundPaceOf } from '../../player/pace.ts';
import { Player } from '../../player/player.ts';
import type { Touches } from '../../player/touches.ts';
import type { Overlay } from '../../render/shot.ts';
import { ruleIn } from '../../scene/lookup.ts';
import type { Scene } from '../../scene/types.ts';
import type { Input } from '../../sim/events.ts';
import { TICKS_PER_SECOND, type Frame } from '../../sim/frame.ts';
import type { Insides, JobHost } from '../../sim/jobs/protocol.ts';
import type { Run } from '../../sim/timeline/run.ts';
import { batch, derived, tracked } from '../../state/signals.ts';
import type { Tool } from '../tool.ts';
import { changesOnlyTheFuture } from './paused-edit.ts';
import { playTool } from './play-tool.ts';
import { ruleFlashes } from './rule-flashes.ts';
import type { PlayHost } from './host.ts';

export type CameraStyle = 'action' | 'figure' | 'still';

const SLOW_MOTION = 0.25;

/** Play: the author's controls for a player, and its state as signals. It never writes the document. */
export class Playback {
  @tracked scene!: Scene;
  @tracked run!: Run;
  /** Fractional, between two steps of the simulation. */
  @tracked tick = 0;
  @tracked frame!: Frame;
  /** How much of the run there is to scrub through. */
  @tracked extent!: Pick<Run, 'firstTick' | 'lastTick'> & { readonly markCount: number };
  /** Another scene follows this one. */
  @tracked hasNext = false;
  @tracked touches!: Touches;
  /** Things can be picked up, as they cannot in a game or a challenge. */
  @tracked mayGrab = false;
  @tracked paused = false;
  @tracked slow = false;
  @tracked cameraStyle: CameraStyle = 'action';
  private player: Player;
  /** Where the playhead is going, until the worker has got that far. The camera `cuts` to it. */
  private goal?: { readonly tick: number; readonly isSilent: boolean; readonly cuts?: boolean };
  @tracked private seenInside?: Insides;
  private isLookingInside = false;
  private readonly viewBefore: View;
  private readonly watchingTool: Tool;

  constructor(
    private readonly editor: PlayHost,
    private readonly jobs: JobHost,
  ) {
    this.viewBefore = editor.camera.view;
    this.watchingTool = playTool(this, editor);
    this.player = this.newPlayer();
    this.show(0);
  }

  /** Cards still to come can be changed while paused, unless the story has gone on to another scene. */
  @derived get editable(): boolean {
    return this.paused && this.scene.key === this.editor.scene.key;
  }

  /** Of the sound. Slow and the camera's slow motion together are no slower than Slow. */
  get speed(): number {
    return this.slow ? SLOW_MOTION : soundPaceOf(this.frame.crew);
  }

  get tool(): Tool {
    const { tool, drafting } = this.editor.direct;
    if (!this.editable) return this.watchingTool;
    return drafting ? tool : { ...tool, drag: (from) => this.watchingTool.drag?.(from) };
  }

  /** The latest look into the simulation. Asking for it has the next one taken. */
  get insides(): Insides | undefined {
    const { run, tick, seenInside } = this;
    if (!this.isLookingInside && seenInside?.tick !== Math.ceil(tick)) {
      this.isLookingInside = true;
      void run.lookInside(tick).then((insides) => {
        if (run !== this.run) return;
        [this.seenInside, this.isLookingInside] = [insides, false];
      });
    }
    return seenInside;
  }

  /** Called on each frame of the display, with the time to play. */
  advance(seconds: number): void {
    if (this.paused) return;
    const slowing = this.slow ? SLOW_MOTION / soundPaceOf(this.frame.crew) : 1;
    if (this.goal) this.approachGoal();
    else this.play(seconds * TICKS_PER_SECOND * slowing, seconds);
  }

  stepOnce(): void {
    const from = this.goal?.tick ?? Math.floor(this.tick);
    this.setPaused(true);
    this.goal = { tick: from + 1, isSilent: false };
    this.approachGoal();
  }

  setPaused(paused: boolean): void {
    this.editor.direct.closeAll();
    // A card that was asked for is still gone to, if the worker has not got there yet.
    if (!this.goal?.cuts) this.goal = undefined;
    this.paused = paused;
    if (!paused) return;
    this.player.keepTake();
    this.player.seek(Math.floor(this.tick));
    this.approachGoal();
  }

  setSlow(slow: boolean): void {
    this.slow = slow;
  }

  setCamera(style: CameraStyle): void {
    this.cameraStyle = style;
  }

  /** Scrubbing pauses, so that the picture stays where the finger left it. */
  seek(tick: number): void {
    this.editor.direct.closeAll();
    this.paused = true;
    this.goal = undefined;
    this.player.seek(Math.round(clamp(tick, this.run.firstTick, this.run.lastTick)));
    this.show(Infinity);
  }

  /** To any tick in silence, even one that has not been played yet. */
  goTo(tick: number, { paused }: { paused: boolean }): void {
    batch(() => {
      this.setPaused(paused);
      this.goal = { tick: Math.max(tick, this.run.firstTick), isSilent: true, cuts: true };
      this.approachGoal();
    });
  }

  /** The screen or its panels have changed. While it plays the camera finds its way by itself. */
  reframe(): void {
    if (this.paused) this.show(Infinity);
  }

  /** From the scene that is being edited. */
  restart(): void {
    this.playAfter(() => {
      this.player.close();
      this.player = this.newPlayer();
    });
  }

  /** The scene on stage, for another go at a game. */
  again(): void {
    this.playAfter(() => this.player.again());
  }

  next(): void {
    this.playAfter(() => this.player.next && this.player.skip());
  }

  input(input: Input): void {
    this.player.input(input, this.paused);
  }

  /** An edit while paused. Undo can reach a card that has been played, or the stage itself. */
  followEdit(): void {
    const { player, tick, editor } = this;
    player.story = editor.story;
    if (editor.scene === player.scene || editor.scene.key !== player.scene.key) return;
    const isCatchingUp = this.goal?.isSilent === true;
    if (!isCatchingUp && changesOnlyTheFuture(player.scene, editor.scene, this.frame)) {
      player.redirect(editor.scene);
      return this.show(0);
    }
    const goal = { tick: this.goal?.tick ?? Math.floor(tick), isSilent: true };
    player.replay(editor.scene, goal.tick);
    this.takeUpRun();
    this.goal = goal;
    this.approachGoal();
  }

  overlays(): Overlay[] {
    return ruleFlashes(this.scene, this.frame, this.run.marks);
  }

  end(): void {
    this.player.close();
    this.editor.camera.restore(this.viewBefore);
  }

  private newPlayer(): Player {
    const { story, scene, takes, scenePlayed, document } = this.editor;
    const player = new Player(story, {
      viewer: 'author',
      from: scene,
      jobs: this.jobs,
      onTakes: takes.keep,
      keptTakes: () => takes.all,
      onScene: (each) => scenePlayed.send(each),
    });
    const why = () => msg('No grabbing here! Press Stop and build a way.');
    player.touches.refusals.listen(() => document.notices.send({ kind: 'refused', why }));
    return player;
  }

  private playAfter(change: () => void): void {
    batch(() => {
      this.setPaused(false);
      change();
      this.show(0);
    });
  }

  private approachGoal(): void {
    const { goal, player } = this;
    if (goal?.isSilent === false) this.play(player.timeUntil(goal.tick), 0);
    else {
      player.seek(goal?.tick ?? player.tick);
      this.show(goal?.cuts ? Infinity : 0);
    }
    if (player.tick === goal?.tick) this.goal = undefined;
  }

  private play(ticks: number, seconds: number): void {
    const { player, scene, run, editor } = this;
    const report = player.advance(ticks);
    batch(() => {
      // What a scene did last is told before the next takes its place.
      if (player.run === run) this.show(seconds);
      editor.played.send(report);
      if (player.run !== run) this.show(0);
    });
    for (const event of report.events) {
      const rule = event.type === 'rule_paused' && ruleIn(scene, event.id);
      if (rule) editor.document.notices.send({ kind: 'rule_paused', rules: [rule], scene });
    }
  }

  private takeUpRun(): void {
    this.run = this.player.run;
    [this.goal, this.seenInside, this.isLookingInside] = [undefined, undefined, false];
    // While it plays, the next picture takes up whatever has come.
    this.run.arrivals.listen(() => this.paused && this.approachGoal());
  }

  private show(seconds: number): void {
    const { player } = this;
    const { scene, run, tick, frame, touches } = player;
    const { camera, direct } = this.editor;
    batch(() => {
      Object.assign(this, { scene, tick, frame, touches, hasNext: player.next !== undefined });
      this.mayGrab = player.current.mayGrab;
      this.extent = {
        firstTick: run.firstTick,
        lastTick: run.lastTick,
        markCount: run.marks.length,
      };
      if (run !== this.run) {
        this.takeUpRun();
        if (scene.key === this.editor.scene.key) camera.restore(this.viewBefore);
        else camera.glimpse(scene);
      }
      player.camera.takeOver(camera.view);
      if ((this.cameraStyle === 'still' && touches.pulls.length === 0) || seconds === 0) return;
      const followId = this.cameraStyle === 'figure' ? direct.figure?.id : undefined;
      const screen = { size: camera.view.size, clear: camera.clear };
      camera.show(player.camera.view(screen, seconds, followId));
    });
  }
}
