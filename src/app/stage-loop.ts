import type { Editor } from '../editor/editor.ts';
import { shotOf } from '../editor/shot.ts';
import type { Shot } from '../render/shot.ts';
import type { Stage } from '../render/stage.ts';

const FRAMES_TIMED = 120;

/** Draws the stage on the next frame after a change, and on every frame of Play. Otherwise it rests. */
export class StageLoop {
  /** Other parts add to the picture here, as the inspector adds its colliders. */
  readonly retouches: ((shot: Shot) => Shot)[] = [];
  /** Script time of the latest frames, in milliseconds. */
  readonly frameTimes: number[] = [];
  private requested = false;
  private lastTime?: number;

  constructor(
    private readonly editor: Editor,
    private readonly stage: Stage,
  ) {
    editor.subscribe(this.request);
    stage.onNeedsRedraw = this.request;
    this.request();
  }

  readonly request = (): void => {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(this.draw);
  };

  private readonly draw = (time: number): void => {
    const { editor } = this;
    const began = performance.now();
    try {
      editor.playback?.advance((time - (this.lastTime ?? time)) / 1000);
    } finally {
      this.requested = false;
    }
    const running = editor.playback?.paused === false;
    this.lastTime = running ? time : undefined;
    if (running) this.request();
    this.stage.draw(this.retouches.reduce((shot, retouch) => retouch(shot), shotOf(editor)));
    if (this.frameTimes.push(performance.now() - began) > FRAMES_TIMED) this.frameTimes.shift();
  };
}
