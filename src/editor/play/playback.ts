import { followAction } from '../../camera/follow.ts';
import { clamp } from '../../maths/number.ts';
import type { View } from '../../maths/view.ts';
import type { Overlay } from '../../render/shot.ts';
import { ruleIn, thingsInTrigger } from '../../scene/lookup.ts';
import type { Scene } from '../../scene/types.ts';
import type { Input } from '../../sim/events.ts';
import { TICKS_PER_SECOND, type Frame } from '../../sim/frame.ts';
import type { Insides, JobHost } from '../../sim/jobs/protocol.ts';
import { Run } from '../../sim/timeline/run.ts';
import { batch, derived, tracked } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import { playTool } from './play-tool.ts';

export type CameraStyle = 'action' | 'figure' | 'still';

const SLOW_MOTION = 0.25;
const FLASH_TICKS = 40;
/** The camera tells what is moving by comparing with this many ticks ago. */
const GLANCE_BACK_TICKS = 6;

/** Play: a run of the scene and a playhead in it. It reads the document and never writes it. */
export class Playback {
  @tracked scene: Scene;
  @tracked run: Run;
  /** Fractional, between two steps of the simulation. */
  @tracked tick = 0;
  @tracked frame: Frame;
  /** How much of the run there is to scrub through. */
  @tracked extent: Pick<Run, 'firstTick' | 'lastTick'> & { readonly markCount: number } = {
    firstTick: 0,
    lastTick: 0,
    markCount: 0,
  };
  @tracked paused = false;
  @tracked slow = false;
  @tracked cameraStyle: CameraStyle = 'action';
  /** The tick that single steps have asked for, until it comes. */
  private stepsTo?: number;
  @tracked private seenInside?: Insides;
  private isLookingInside = false;
  private readonly viewBefore: View;
  private readonly watchingTool: Tool;

  constructor(
    private readonly editor: Editor,
    private readonly jobs: JobHost,
  ) {
    this.scene = editor.scene;
    this.run = this.newRun();
    this.frame = this.run.frameAt(0);
    this.viewBefore = editor.camera.view;
    this.watchingTool = playTool(this, editor);
  }

  /** Cards still to come can be changed while paused, unless the story has gone on to another scene. */
  @derived get editable(): boolean {
    return this.paused && this.scene.key === this.editor.scene.key;
  }

  get speed(): number {
    return this.slow ? SLOW_MOTION : 1;
  }

  get tool(): Tool {
    return this.editable ? this.editor.direct.tool : this.watchingTool;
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
    const ticks = seconds * TICKS_PER_SECOND * this.speed;
    batch(() => this.playTo(this.run.advanceTo(this.tick + ticks, this.tick + 2 * ticks), seconds));
  }

  stepOnce(): void {
    const { stepsTo = Math.floor(this.tick) } = this;
    this.setPaused(true);
    this.stepsTo = stepsTo + 1;
    this.takeSteps();
  }

  setPaused(paused: boolean): void {
    this.editor.direct.closeAll();
    this.stepsTo = undefined;
    this.paused = paused;
    if (paused) this.show(Math.floor(this.tick), 0);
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
    this.stepsTo = undefined;
    this.show(Math.round(clamp(tick, this.run.firstTick, this.run.lastTick)), Infinity);
  }

  restart(): void {
    this.editor.direct.closeAll();
    this.paused = false;
    this.begin(this.editor.scene);
    this.editor.camera.restore(this.viewBefore);
  }

  input(input: Input): void {
    if (this.paused) this.run.input(this.tick, input);
    else this.run.inputSoon(this.tick, input);
  }

  /** A card changed while paused: the run goes on from here with the new future. */
  followEdit(): void {
    const { scene } = this.editor;
    if (scene === this.scene || scene.key !== this.scene.key) return;
    const sameStage = (['terrain', 'props', 'ropes', 'backdrop'] as const).every(
      (part) => scene[part] === this.scene[part],
    );
    const sameCast =
      scene.stickmen.length === this.scene.stickmen.length &&
      scene.stickmen.every(({ position }, at) => position === this.scene.stickmen[at]?.position);
    // Undo can reach back to an edit of the stage itself, which a run under way cannot take in.
    if (!sameStage || !sameCast) return this.begin(scene);
    this.scene = scene;
    this.run.redirect(this.tick, scene);
    this.show(this.tick, 0);
  }

  /** A flash on what each rule was watching, for a moment after it fires. */
  overlays(): Overlay[] {
    const { figures, props } = this.frame;
    const { marks } = this.run;
    const first = marks.findLastIndex(({ tick }) => tick <= this.tick - FLASH_TICKS) + 1;
    return marks.slice(first).flatMap((mark) => {
      const rule = mark.tick <= this.tick ? ruleIn(this.scene, mark.id) : undefined;
      const id = rule && (thingsInTrigger(rule)[0] ?? rule.actions[0]?.target_id);
      const at =
        figures.find((figure) => figure.id === id)?.joints.neck ??
        props.find((prop) => prop.id === id)?.position;
      return at ? [{ kind: 'flash', at, age: (this.tick - mark.tick) / FLASH_TICKS }] : [];
    });
  }

  end(): void {
    this.run.close();
    this.editor.lastTake = { scene: this.scene, inputs: this.run.inputs };
    this.editor.camera.restore(this.viewBefore);
  }

  private newRun(): Run {
    const run = new Run(this.scene, { jobs: this.jobs });
    // While it plays, the next picture takes up whatever has come.
    run.arrivals.listen(() => this.paused && this.takeSteps());
    return run;
  }

  private begin(scene: Scene): void {
    this.run.close();
    this.scene = scene;
    this.run = this.newRun();
    [this.stepsTo, this.seenInside, this.isLookingInside] = [undefined, undefined, false];
    this.show(0, 0);
  }

  private takeSteps(): void {
    const { stepsTo } = this;
    if (stepsTo === undefined) return this.show(this.tick, 0);
    const tick = this.run.advanceTo(stepsTo);
    if (tick === stepsTo) this.stepsTo = undefined;
    this.playTo(tick, 0);
  }

  private playTo(tick: number, seconds: number): void {
    const report = this.run.between(this.tick, tick);
    this.show(tick, seconds);
    this.editor.played.send(report);
    for (const event of report.events) {
      const paused = event.type === 'rule_paused' && ruleIn(this.scene, event.id);
      if (paused)
        this.editor.document.notices.send({
          kind: 'rule_paused',
          rules: [paused],
          scene: this.scene,
        });
    }
    const jump = report.events.find((event) => event.type === 'go_to_scene');
    const next = jump && this.editor.story.scenes.find(({ key }) => key === jump.scene_key);
    if (!next) return;
    this.begin(next);
    this.editor.camera.glimpse(next);
  }

  private show(tick: number, seconds: number): void {
    const { camera, direct } = this.editor;
    this.tick = tick;
    this.frame = this.run.frameAt(tick);
    const { firstTick, lastTick, marks } = this.run;
    this.extent = { firstTick, lastTick, markCount: marks.length };
    if (this.cameraStyle === 'still' || seconds === 0) return;
    camera.show(
      followAction(camera.view, {
        scene: this.scene,
        frame: this.frame,
        before: this.run.frameAt(Math.floor(tick) - GLANCE_BACK_TICKS),
        seconds,
        clear: camera.clear,
        zoom: this.viewBefore.zoom,
        followId: this.cameraStyle === 'figure' ? direct.figure?.id : undefined,
      }),
    );
  }
}
