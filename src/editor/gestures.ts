import { between, distance, type Point } from '../maths/point.ts';
import { toWorld } from '../maths/view.ts';
import { derived, tracked } from '../state/signals.ts';
import type { Camera } from './camera.ts';
import type { Drag, Grip, Tool } from './tool.ts';

export interface Touch {
  readonly id: number;
  /** On the screen. */
  readonly at: Point;
  /** Milliseconds, on any clock. */
  readonly time: number;
  /** The width of the contact, where the screen reports one. */
  readonly width?: number;
}

/** A young child's tap wanders. */
const TAP_WOBBLE_PX = 14;
const PALM_WIDTH_PX = 110;
/** A contact that has lain still this long when another lands is a resting hand, not half a pinch. */
const RESTING_MS = 700;

type Gesture =
  { kind: 'press'; start: Touch; grip: Grip } | { kind: 'drag'; drag: Drag } | { kind: 'look' };

/** Turns raw fingers into taps and drags for the tool in hand, and pans and pinches for the camera. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  @tracked private gesture?: Gesture;

  constructor(
    private readonly camera: Camera,
    private readonly tool: () => Tool,
  ) {}

  @derived get busy(): boolean {
    return this.gesture !== undefined;
  }

  @derived get isCarrying(): boolean {
    return this.gesture?.kind === 'drag' && this.gesture.drag.carries === true;
  }

  /** `handle` is the handle that the finger landed on, if any. */
  down(touch: Touch, handle?: Grip): void {
    if ((touch.width ?? 0) > PALM_WIDTH_PX) return;
    if (this.gesture?.kind === 'press' && touch.time - this.gesture.start.time > RESTING_MS) {
      this.cancel();
    }
    if (this.gesture) {
      this.rollBack();
      this.gesture = { kind: 'look' };
    } else {
      this.gesture = { kind: 'press', start: touch, grip: handle ?? this.tool() };
      if (!handle) this.hover(touch.at);
    }
    this.fingers.set(touch.id, touch.at);
  }

  move({ id, at }: Pick<Touch, 'id' | 'at'>): void {
    let last = this.fingers.get(id);
    if (!last) return;
    if (this.gesture?.kind === 'press') {
      const { start, grip } = this.gesture;
      if (distance(start.at, at) <= TAP_WOBBLE_PX) return;
      this.hover(undefined);
      const drag = grip.drag?.(this.world(start.at));
      this.gesture = drag ? { kind: 'drag', drag } : { kind: 'look' };
      last = start.at;
    }
    this.fingers.set(id, at);
    if (this.gesture?.kind === 'drag') this.gesture.drag.move(this.world(at));
    else this.look(id, last, at);
  }

  up(id: number): void {
    if (!this.fingers.delete(id) || this.fingers.size > 0) return;
    const gesture = this.gesture;
    this.gesture = undefined;
    this.hover(undefined);
    if (gesture?.kind === 'press') gesture.grip.tap?.(this.world(gesture.start.at));
    if (gesture?.kind === 'drag') gesture.drag.end();
  }

  /** The browser took one finger away. A palm that was ignored all along changes nothing. */
  lose(id: number): void {
    if (this.fingers.has(id)) this.cancel();
  }

  /** Drops whatever is in hand and forgets the fingers that are down. */
  cancel(): void {
    this.rollBack();
    this.gesture = undefined;
    this.fingers.clear();
  }

  hover(at: Point | undefined): void {
    this.tool().hover?.(at && this.world(at));
  }

  private rollBack(): void {
    if (this.gesture?.kind === 'drag') this.gesture.drag.cancel();
    this.hover(undefined);
  }

  private look(id: number, from: Point, to: Point): void {
    const other = [...this.fingers].find(([otherId]) => otherId !== id)?.[1];
    if (!other) {
      this.camera.carry(from, to);
      return;
    }
    const spread = (point: Point) => Math.max(TAP_WOBBLE_PX, distance(point, other));
    this.camera.carry(
      between(from, other, 0.5),
      between(to, other, 0.5),
      spread(to) / spread(from),
    );
  }

  private world(screen: Point): Point {
    return toWorld(this.camera.view, screen);
  }
}
