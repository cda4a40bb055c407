import { between, distance, type Point } from '../maths/point.ts';
import { toWorld, type View } from '../maths/view.ts';
import { derived, tracked } from '../state/signals.ts';
import { TAP_WOBBLE_PX } from '../theme/tokens.ts';
import { isSecondTap } from './second-tap.ts';
import type { Drag, Touchable, Tool } from './tool.ts';

export interface Touch {
  readonly id: number;
  /** On the screen. */
  readonly at: Point;
  /** Milliseconds, on any clock. */
  readonly time: number;
  /** The width of the contact, where the screen reports one. */
  readonly width?: number;
  readonly isPen?: boolean;
}

/** What is being touched. Without `carry` it holds still, and a second finger means nothing. */
export interface Viewport {
  readonly view: View;
  carry?(from: Point, to: Point, factor?: number): void;
}

/** A flat finger reports up to 129, and a palm 230 or more. */
const PALM_WIDTH_PX = 200;
/** A contact that has lain still this long when another lands is a resting hand, not half a pinch. */
const RESTING_MS = 700;

type Gesture =
  { kind: 'press'; target: Touchable } | { kind: 'drag'; drag: Drag } | { kind: 'look' };

/** A finger that the tool has claimed, where it last was. */
interface Claim extends Touch {
  readonly drag: Drag;
}

const isPalm = ({ width = 0 }: Pick<Touch, 'width'>) => width > PALM_WIDTH_PX;

/** Turns raw fingers into taps and drags for the tool in hand, and pans and pinches for the view. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  @tracked private gesture?: Gesture;
  private readonly claims = new Map<number, Claim>();
  @tracked private hasClaims = false;
  /** The contact that began the gesture. */
  private first?: Touch;
  private hasMoved = false;
  private lastTap?: Touch & { readonly target: Touchable };

  constructor(
    private readonly viewport: Viewport,
    private readonly tool: () => Tool,
    /** For drawing, where the smallest movement counts and a tap is a line of one point. */
    private readonly options: { readonly dragsAtOnce?: boolean } = {},
  ) {}

  @derived get busy(): boolean {
    return this.gesture !== undefined || this.hasClaims;
  }

  @derived get isCarrying(): boolean {
    return this.gesture?.kind === 'drag' && this.gesture.drag.carries === true;
  }

  /** `handle` is the handle that the finger landed on, if any. */
  down(touch: Touch, handle?: Touchable): void {
    const hasPen = [this.first, ...this.claims.values()].some((each) => each?.isPen);
    if (isPalm(touch) || (hasPen && !touch.isPen)) return;
    const wasResting = this.first && !this.hasMoved && touch.time - this.first.time > RESTING_MS;
    // Whatever touched before a pen is the hand that holds it.
    if (this.busy && touch.isPen) this.cancel();
    else if (wasResting) this.dropGesture();
    if (!handle && this.claim(touch)) return;
    if (!this.gesture) this.begin(touch, handle);
    else if (this.viewport.carry) {
      this.rollBack();
      this.gesture = { kind: 'look' };
      this.hasMoved = true;
    } else return;
    this.fingers.set(touch.id, touch.at);
  }

  move({ id, at, width }: Pick<Touch, 'id' | 'at' | 'width'>): void {
    // A palm lands on its edge, and spreads.
    if (isPalm({ width })) return this.lose(id);
    const claim = this.claims.get(id);
    if (claim) {
      this.claims.set(id, { ...claim, at });
      return claim.drag.move(this.world(at));
    }
    let last = this.fingers.get(id);
    if (!last || !this.first) return;
    this.hasMoved ||= distance(this.first.at, at) > TAP_WOBBLE_PX;
    if (this.gesture?.kind === 'press') {
      if (!this.hasMoved) return;
      this.hover(undefined);
      const drag = this.gesture.target.drag?.(this.world(this.first.at));
      this.gesture = drag ? { kind: 'drag', drag } : { kind: 'look' };
      last = this.first.at;
    }
    this.fingers.set(id, at);
    if (this.gesture?.kind === 'drag') this.gesture.drag.move(this.world(at));
    else this.look(id, last, at);
  }

  /** The view has moved under the claimed fingers, which are now over other places. */
  followView(): void {
    for (const { drag, at } of this.claims.values()) drag.move(this.world(at));
  }

  up(id: number): void {
    this.unclaim(id)?.end();
    if (!this.fingers.delete(id) || this.fingers.size > 0) return;
    const { gesture, first } = this;
    this.gesture = this.first = undefined;
    this.hover(undefined);
    if (gesture?.kind === 'press' && first) this.tap(gesture.target, first);
    if (gesture?.kind === 'drag') gesture.drag.end();
  }

  /** The browser took one finger away. A palm that was ignored all along changes nothing. */
  lose(id: number): void {
    this.unclaim(id)?.cancel();
    if (this.fingers.has(id)) this.dropGesture();
  }

  /** Drops whatever is in hand and forgets the fingers that are down. */
  cancel(): void {
    for (const id of this.claims.keys()) this.lose(id);
    this.dropGesture();
  }

  hover(at: Point | undefined): void {
    this.tool().hover?.(at && this.world(at));
  }

  private claim(touch: Touch): boolean {
    const drag = this.tool().claim?.(this.world(touch.at));
    if (!drag) return false;
    this.claims.set(touch.id, { ...touch, drag });
    return (this.hasClaims = true);
  }

  private unclaim(id: number): Drag | undefined {
    const drag = this.claims.get(id)?.drag;
    this.claims.delete(id);
    this.hasClaims = this.claims.size > 0;
    return drag;
  }

  private dropGesture(): void {
    this.rollBack();
    this.gesture = this.first = undefined;
    // What was tapped may be gone, but a second tap must still miss whatever takes its place.
    this.lastTap &&= { ...this.lastTap, target: {} };
    this.fingers.clear();
  }

  private begin(touch: Touch, handle?: Touchable): void {
    const target = handle ?? this.tool();
    const drag = this.options.dragsAtOnce ? target.drag?.(this.world(touch.at)) : undefined;
    this.first = touch;
    this.hasMoved = false;
    this.gesture = drag ? { kind: 'drag', drag } : { kind: 'press', target };
    if (!handle) this.hover(touch.at);
  }

  /** A quick second tap is meant for what the first one met, though that may have moved away. */
  private tap(touched: Touchable, touch: Touch): void {
    const repeated = isSecondTap(this.lastTap, touch) ? this.lastTap?.target : undefined;
    const target = repeated ?? touched;
    this.lastTap = { ...touch, target };
    if (!repeated || target.takesQuickTaps) target.tap?.(this.world(touch.at));
  }

  private rollBack(): void {
    if (this.gesture?.kind === 'drag') this.gesture.drag.cancel();
    this.hover(undefined);
  }

  private look(id: number, from: Point, to: Point): void {
    const other = [...this.fingers].find(([otherId]) => otherId !== id)?.[1];
    if (!other) {
      this.viewport.carry?.(from, to);
      return;
    }
    const spread = (point: Point) => Math.max(TAP_WOBBLE_PX, distance(point, other));
    this.viewport.carry?.(
      between(from, other, 0.5),
      between(to, other, 0.5),
      spread(to) / spread(from),
    );
  }

  private world(screen: Point): Point {
    return toWorld(this.viewport.view, screen);
  }
}
