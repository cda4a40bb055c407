import { samePoint, type Point } from '../../maths/point.ts';
import type { Deed, LeadInput } from '../../scene/performance.ts';
import type { Id } from '../../scene/types.ts';
import type { Drag } from '../tool.ts';

interface Finger {
  at: Point;
  sent?: Point;
}

/** The fingers that lead figures, one to each, and the inputs that they have yet to send. */
export class Leads {
  private readonly fingers = new Map<Id, Finger>();
  private waiting: LeadInput[] = [];

  /** Where each led figure's finger is, in the world. */
  get places(): Map<Id, Point> {
    return new Map([...this.fingers].map(([id, { at }]) => [id, at]));
  }

  /** A later finger takes the figure over. */
  take(id: Id, from: Point): Drag {
    const finger: Finger = { at: from };
    const lift = () => this.fingers.get(id) === finger && this.letGo(id);
    this.letGo(id);
    this.fingers.set(id, finger);
    return { move: (to) => (finger.at = to), end: lift, cancel: lift };
  }

  ask(id: Id, deed: Deed): void {
    this.waiting.push({ type: 'deed', id, deed });
  }

  /** All that has happened since it was last asked. */
  inputs(): LeadInput[] {
    for (const [id, finger] of this.fingers) this.follow(id, finger);
    return this.waiting.splice(0);
  }

  /** The scene starts afresh, where nobody knows of the fingers that are down. */
  forgetSent(): void {
    this.waiting = [];
    for (const finger of this.fingers.values()) finger.sent = undefined;
  }

  private letGo(id: Id): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    this.follow(id, finger);
    this.fingers.delete(id);
    this.waiting.push({ type: 'let_go', id });
  }

  private follow(id: Id, finger: Finger): void {
    const at = { x: Math.round(finger.at.x), y: Math.round(finger.at.y) };
    if (!finger.sent || !samePoint(finger.sent, at)) this.waiting.push({ type: 'lead', id, at });
    finger.sent = at;
  }
}
