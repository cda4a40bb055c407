import { boxAround, centreOf, grow } from '../maths/box.ts';
import { add, times, type Point } from '../maths/point.ts';
import { toWorld } from '../maths/view.ts';
import { GRID } from '../scene/terrain.ts';
import { tracked } from '../state/signals.ts';
import { stopsOf } from './waypoints.ts';
import type { Editor } from './editor.ts';

export const CURSOR_STEP = 2 * GRID;

/** A finger for those who use keys or a screen reader: it moves in steps, and taps where it is. */
export class Cursor {
  @tracked at: Point;

  /** It starts where the chosen figure will next be, since most places are chosen from there. */
  constructor(private readonly editor: Editor) {
    const { direct, camera } = editor;
    const feet = direct.figure && stopsOf(direct.figure).at(-1);
    this.at = feet ? add(feet, { x: 0, y: -GRID }) : toWorld(camera.view, centreOf(camera.clear));
  }

  step(direction: Point, distance = CURSOR_STEP): void {
    this.at = add(this.at, times(direction, distance));
    this.editor.camera.reveal(grow(boxAround([this.at]), CURSOR_STEP));
    this.editor.tool.hover?.(this.at);
  }

  tap(at = this.at): void {
    this.at = at;
    this.lift();
    this.editor.tool.tap?.(at);
  }

  lift(): void {
    this.editor.tool.hover?.(undefined);
  }
}
