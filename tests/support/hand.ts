import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Locator } from 'playwright-core';
import { SECOND_TAP } from '../../src/editor/second-tap.ts';
import { between, distance, type Point } from '../../src/maths/point.ts';

/** An element's middle, or a point on the screen in CSS pixels. */
export type Target = Locator | Point;

async function pointOf(target: Target): Promise<Point> {
  if ('x' in target) return target;
  // A trial waits until the element is in view, still, enabled and not covered.
  await target.tap({ trial: true });
  // The app sees the trial's touch, and a button that removes something ignores a quick second.
  if ((await target.getAttribute('data-once')) !== null) await setTimeout(SECOND_TAP.withinMs);
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} has left the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touches, sent through the browser's own input pipeline. Fingers are numbered from 0. */
export class Hand {
  private readonly fingers = new Map<number, Point>();
  /** More than the last, since the stage does not see a tap on a panel that comes between two of its own. */
  private readonly lifts: { at: Point; time: number }[] = [];

  constructor(private readonly cdp: CDPSession) {}

  async down(target: Target, finger = 0): Promise<void> {
    this.fingers.set(finger, await this.aimAt(target));
    await this.send('touchStart');
  }

  async move(to: Point, finger = 0): Promise<void> {
    this.fingers.set(finger, to);
    await this.send('touchMove');
  }

  async up(finger = 0, timestamp?: number): Promise<void> {
    const lifted = [...this.fingers].filter(([id]) => id === finger);
    this.fingers.delete(finger);
    await this.send('touchEnd', lifted, timestamp);
    for (const [, at] of lifted) this.lifts.push({ at, time: Date.now() });
  }

  /** The system takes every finger away, as a notification or an edge swipe does. */
  async cancel(): Promise<void> {
    this.fingers.clear();
    await this.send('touchCancel');
  }

  async tap(target: Target): Promise<void> {
    await this.touch(await this.aimAt(target));
  }

  /** Twice on one spot, with a frame or two between, whatever has come under the finger. */
  async doubleTap(target: Target): Promise<void> {
    const at = await this.aimAt(target);
    const seconds = Date.now() / 1000;
    await this.touch(at, seconds);
    await setTimeout(100);
    // The touch carries its own time, so a slow machine cannot make two taps of it.
    await this.touch(at, seconds + 0.1);
  }

  async drag(from: Target, to: Target, steps = 6): Promise<void> {
    const [start, end] = [await pointOf(from), await pointOf(to)];
    await this.down(start);
    for (let step = 1; step <= steps; step++) await this.move(between(start, end, step / steps));
    await this.up();
  }

  /** Two fingers, side by side about `centre`, go from one gap to another. */
  async pinch(centre: Point, fromGap: number, toGap: number, steps = 6): Promise<void> {
    const at = (finger: number, gap: number) => ({ ...centre, x: centre.x + (finger - 0.5) * gap });
    for (const finger of [0, 1]) await this.down(at(finger, fromGap), finger);
    for (let step = 1; step <= steps; step++) {
      const gap = fromGap + ((toGap - fromGap) * step) / steps;
      for (const finger of [0, 1]) this.fingers.set(finger, at(finger, gap));
      await this.send('touchMove');
    }
    for (const finger of [0, 1]) await this.up(finger);
  }

  /** A touch that is meant comes late enough not to be half of a double tap. */
  private async aimAt(target: Target): Promise<Point> {
    const since = Date.now() - SECOND_TAP.withinMs;
    const recent = this.lifts.slice(this.lifts.findLastIndex(({ time }) => time < since) + 1);
    const at = await pointOf(target);
    if (recent.every((lift) => distance(lift.at, at) > SECOND_TAP.withinPx)) return at;
    // From now, since the app takes the trial for one more tap of the same burst.
    await setTimeout(SECOND_TAP.withinMs);
    return pointOf(target);
  }

  private async touch(at: Point, timestamp?: number): Promise<void> {
    this.fingers.set(0, at);
    // Sent together, so that a slow machine cannot stretch a tap into a long press.
    await Promise.all([this.send('touchStart', undefined, timestamp), this.up(0, timestamp)]);
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    fingers = [...this.fingers],
    timestamp?: number,
  ): Promise<void> {
    const touchPoints = fingers.map(([id, { x, y }]) => ({ id, x, y }));
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}
