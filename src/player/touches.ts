import { add, between, distance, subtract, type Point } from '../maths/point.ts';
import { toScreen, toWorld, type View } from '../maths/view.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Input } from '../scene/takes.ts';
import type { Id } from '../scene/types.ts';
import { TICKS_PER_SECOND, type Frame } from '../sim/frame.ts';
import { Emitter } from '../state/emitter.ts';
import { tracked } from '../state/signals.ts';
import { TAP_WOBBLE_PX } from '../theme/tokens.ts';
import { Holder } from './holder.ts';
import type { ScenePlay } from './scene-play.ts';
import { placesOf, targetAt } from './targets.ts';

/** A finger that stays this long on a thing has caught it. */
const CATCH_TICKS = 0.35 * TICKS_PER_SECOND;
/** One touch is seldom the last, so the run stays ready for another. */
const READY_TICKS = 3 * TICKS_PER_SECOND;
/** px of the world a tick, for what is carried by taps or keys. Let go on its way, it is thrown. */
const CARRYING_SPEED = 16;

interface Touched {
  readonly current: ScenePlay;
  readonly tick: number;
  readonly frame: Frame;
  readonly takesInput: boolean;
  input(input: Input): void;
}

/** Points are on the screen, where a finger stays while the view moves. */
export interface Pull {
  readonly from: Point;
  readonly to: Point;
}

interface Finger extends Pull {
  to: Point;
  age: number;
  holder?: Holder;
  /** A slow tap on what a rule wants tapped is still a tap. */
  readonly catches: boolean;
  readonly viewport: { readonly view: View };
  grab(): Holder | undefined;
}

/** What the viewer's fingers, taps and keys do to the scene on stage. Points are in the world. */
export class Touches {
  /** Instead of a drag: while it is `ready` a tap picks a thing up, and then taps say where it goes. */
  @tracked carrying: 'off' | 'ready' | 'holding' = 'off';
  /** Sent when a finger tries to pick something up in a scene that is hands off. */
  readonly refusals = new Emitter();
  private carried?: { readonly holder: Holder; goal: Point };
  private readonly fingers = new Set<Finger>();
  private holders: Holder[] = [];
  private readyFor = 0;

  constructor(private readonly player: Touched) {}

  /** Of the fingers that have hold of something. */
  get pulls(): Pull[] {
    return [...this.fingers].filter(({ holder }) => holder);
  }

  /** Takes a finger that lands on something loose. If it only taps, `tapped` hears what. */
  claim(at: Point, viewport: Finger['viewport'], tapped?: (id: Id) => void) {
    const { current } = this.player;
    const from = toScreen(viewport.view, at);
    const id = this.thingAt(at, viewport.view, 'grab');
    if (id === undefined || this.carrying !== 'off') return undefined;
    const tapId = this.tapTargetAt(at, viewport.view) ?? id;
    // It may run on before it is grabbed, and is still held by the part that was touched.
    const offset = subtract(at, this.placeOf(id) ?? at);
    const grab = () =>
      current.mayGrab
        ? this.grab(id, add(this.placeOf(id) ?? at, offset))
        : void this.refuse(finger, id);
    const catches = current.mayGrab && !current.tappable.has(tapId);
    const finger: Finger = { from, to: from, age: 0, catches, viewport, grab };
    this.fingers.add(finger);
    this.beReady();
    return {
      move: (to: Point) => {
        finger.to = toScreen(viewport.view, to);
        if (this.fingers.has(finger)) this.follow(finger);
      },
      end: () => {
        if (!this.fingers.delete(finger)) return;
        if (finger.holder) return finger.holder.lift();
        this.tapOn(tapId);
        tapped?.(tapId);
      },
      cancel: () => void (this.fingers.delete(finger) && finger.holder?.release()),
    };
  }

  /** Gives the thing that it tapped. */
  tap(at: Point, view: View): Id | undefined {
    if (this.carried) return void (this.carried.goal = at);
    const isPicking = this.carrying === 'ready';
    const id = isPicking ? this.thingAt(at, view, 'grab') : this.tapTargetAt(at, view);
    if (id !== undefined) this.tapOn(id, at);
    return id;
  }

  /** `at` is where on it, if that is known. */
  tapOn(id: Id, at = this.placeOf(id)): void {
    const { player } = this;
    if (this.carrying === 'off') {
      if (!player.current.tappable.has(id)) this.beReady();
      player.input({ type: 'tap', id });
    } else if (at && this.carried) this.carried.goal = at;
    else if (at && player.current.touchable(player.frame).get(id) === 'grab') {
      const holder = this.grab(id, at);
      if (holder) [this.carried, this.carrying] = [{ holder, goal: at }, 'holding'];
    }
  }

  carryBy(step: Point): void {
    if (this.carried) this.carried.goal = add(this.carried.goal, step);
  }

  toggleCarrying(): void {
    if (this.carrying === 'off') this.carrying = 'ready';
    else this.stopCarrying();
  }

  /** Called before the run goes on by so many ticks. */
  advance(ticks: number): void {
    const { carried } = this;
    for (const finger of this.fingers) {
      finger.age += ticks;
      this.follow(finger);
    }
    if (carried) {
      const { holder, goal } = carried;
      const share = (CARRYING_SPEED * ticks) / Math.max(1e-9, distance(holder.to, goal));
      holder.to = between(holder.to, goal, Math.min(1, share));
    }
    this.holders = this.holders.filter(({ isReleased }) => !isReleased);
    for (const holder of this.holders) holder.send();
    if (this.fingers.size + this.holders.length > 0) this.beReady();
    else if (this.readyFor > 0 && (this.readyFor -= ticks) <= 0)
      this.player.current.run.isSteered = false;
  }

  /** Fingers that are still down do nothing more. */
  letGo(): void {
    this.fingers.clear();
    this.stopCarrying();
    for (const holder of this.holders.splice(0)) holder.release();
  }

  private stopCarrying(): void {
    this.carried?.holder.release();
    [this.carried, this.carrying] = [undefined, 'off'];
  }

  private follow(finger: Finger): void {
    const hasMoved = distance(finger.from, finger.to) > TAP_WOBBLE_PX;
    if (hasMoved || (finger.catches && finger.age >= CATCH_TICKS)) finger.holder ??= finger.grab();
    if (finger.holder) finger.holder.to = toWorld(finger.viewport.view, finger.to);
  }

  private grab(id: Id, at: Point): Holder | undefined {
    const taken = this.holders.map(({ finger }) => finger);
    let finger = 0;
    while (taken.includes(finger)) finger++;
    if (finger >= LIMITS.fingers || !this.player.takesInput) return undefined;
    this.beReady();
    const holder = new Holder(this.player, finger, id, at);
    this.holders.push(holder);
    return holder;
  }

  /** The thing answers as if poked, which a child who cannot read can see. */
  private refuse(finger: Finger, id: Id): void {
    this.fingers.delete(finger);
    if (!this.player.current.tappable.has(id)) this.tapOn(id);
    this.refusals.send();
  }

  private beReady(): void {
    this.readyFor = READY_TICKS;
    this.player.current.run.isSteered = true;
  }

  /** A near miss of what a rule wants counts first, and scenery last. */
  private tapTargetAt(at: Point, view: View): Id | undefined {
    const { current, frame } = this.player;
    return (
      targetAt({ scene: current.scene, frame, view }, current.tappable, at) ??
      this.thingAt(at, view, 'grab') ??
      this.thingAt(at, view, 'poke')
    );
  }

  private thingAt(at: Point, view: View, touch: 'grab' | 'poke'): Id | undefined {
    const { current, frame, takesInput } = this.player;
    const ids = [...current.touchable(frame)].flatMap(([id, how]) => (how === touch ? id : []));
    return takesInput
      ? targetAt({ scene: current.scene, frame, view }, new Set(ids), at)
      : undefined;
  }

  private placeOf(id: Id): Point | undefined {
    return placesOf(new Set([id]), this.player.frame)[0]?.at;
  }
}
