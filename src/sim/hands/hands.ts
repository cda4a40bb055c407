/** The viewer's fingers in a run: what they poke, and what they hold. A game has controls of its own. */
import { boxAround, cornersOf, grow, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { isGame } from '../../scene/game/parts.ts';
import { isInstrument } from '../../scene/measuring/instruments.ts';
import type { Id } from '../../scene/types.ts';
import type { HandInput, Input } from '../events.ts';
import type { HoldFrame, PropFrame } from '../frame.ts';
import type { Body } from '../physics/body.ts';
import { removeJoint } from '../physics/joints.ts';
import type { Props } from '../props/props.ts';
import { placeOf } from '../props/state.ts';
import type { CastWorld } from '../rig/cast.ts';
import { rob, seize, unhand, unseat } from '../rig/detour.ts';
import { poke } from '../rig/poked.ts';
import { BONES } from '../rig/skeleton.ts';
import { touchOf } from '../touchable.ts';
import { HOLD } from '../tuning.ts';
import { fling, heldPointOf, lead, pullOn, type Hold } from './hold.ts';
import { nearestOn } from './nearest.ts';
import { pokeProp } from './pokes.ts';
import { isScraped } from './riders.ts';
import { extended } from './trail.ts';
import { WOBBLE_TICKS, wobbled } from './wobble.ts';

export interface HandsState {
  holds: Hold[];
  /** By thing: how often it has been poked, and the tick on which it began to wobble or was let go. */
  readonly pokes: Map<Id, number>;
  readonly wobbles: Map<Id, number>;
  readonly dropped: Map<Id, number>;
}

export const newHandsState = (): HandsState => ({
  holds: [],
  pokes: new Map(),
  wobbles: new Map(),
  dropped: new Map(),
});

/** Ticks for which a thing that was let go is given to come down. */
const COMES_DOWN = 100;
/** px above the abyss that a hand goes down to. */
const ABOVE_ABYSS = 1000;

export class Hands {
  readonly #isOff: boolean;
  #reach?: Box;

  constructor(
    private readonly state: HandsState,
    private readonly clock: { readonly tick: number },
    private readonly world: CastWorld,
    private readonly props: Props,
  ) {
    this.#isOff = isGame(world.scene);
  }

  get isStill(): boolean {
    const { holds, wobbles } = this.state;
    if (holds.length + wobbles.size > 0) return false;
    return [...this.world.cast.values()].every(
      ({ out, poked, detour }) => out || !(poked || detour),
    );
  }

  get hasHeld(): boolean {
    return this.state.holds.length + this.state.dropped.size > 0;
  }

  /** A finger has it, or has only just let go. */
  isToyingWith(id: Id): boolean {
    const dropped = this.state.dropped.get(id) ?? -Infinity;
    return this.#holdsOn(id).length > 0 || this.clock.tick < dropped + COMES_DOWN;
  }

  /** Before the physics steps, so that a thing moves on the very tick that its finger does. */
  steer(inputs: readonly Input[]): void {
    const { state, clock } = this;
    for (const input of inputs) if ('finger' in input && !this.#isOff) this.#obey(input);
    for (const hold of state.holds)
      lead(hold, this.#withinReach(hold.to), this.#holdsOn(hold.id).length, clock.tick, this.world);
    for (const [id, since] of state.wobbles)
      if (clock.tick >= since + WOBBLE_TICKS) state.wobbles.delete(id);
  }

  /** After all else. A thing that has gone, or that a figure has taken, is no longer held. */
  settle(): void {
    if (!this.hasHeld) return;
    for (const figure of this.world.cast.values())
      if (isScraped(figure, this.world)) unseat(figure, this.world);
    for (const hold of this.state.holds) {
      const { tag } = hold.joint.b;
      if (tag.heldBy !== undefined || !tag.group.bodies.includes(hold.joint.b)) this.#end(hold);
    }
  }

  /** A tap that no rule is about. */
  poke(id: Id): void {
    const { state, world, props } = this;
    if (this.#isOff) return;
    const [figure, prop, count] = [world.cast.get(id), props.find(id), state.pokes.get(id) ?? 0];
    state.pokes.set(id, count + 1);
    if (figure && !figure.out) poke(figure, count, world);
    if (!prop || prop.hidden || !touchOf(prop.placed)) return;
    const { hands_off: isHandsOff } = world.scene;
    if (isHandsOff) world.cue({ type: 'wobble', id, at: placeOf(prop).position });
    const wobbles = isHandsOff || pokeProp(prop, this.#holdsOn(id).length > 0, props, world);
    // It is already off its feet in the tick's own picture.
    if (wobbles) state.wobbles.set(id, this.clock.tick - 1);
  }

  frames(): HoldFrame[] | undefined {
    const { holds } = this.state;
    if (holds.length === 0) return undefined;
    return holds.map((hold) => ({
      finger: hold.finger,
      id: hold.id,
      at: heldPointOf(hold),
      to: hold.to,
    }));
  }

  withWobbles(frames: PropFrame[]): PropFrame[] {
    const { wobbles } = this.state;
    if (wobbles.size === 0) return frames;
    return frames.map((frame) => {
      const [since, prop] = [wobbles.get(frame.id), this.props.find(frame.id)];
      if (since === undefined || !prop) return frame;
      return wobbled(frame, prop.placed, this.clock.tick - since);
    });
  }

  #holdsOn(id: Id): Hold[] {
    return this.state.holds.filter((hold) => hold.id === id);
  }

  #obey(input: HandInput): void {
    const { tick } = this.clock;
    const hold = this.state.holds.find(({ finger }) => finger === input.finger);
    if (hold && input.type === 'drag') {
      hold.to = input.at;
      hold.trail = extended(hold.trail, tick, input.at);
    } else if (hold) {
      if (this.#holdsOn(hold.id).length === 1) fling(hold, tick, this.world.physics);
      this.#end(hold);
    }
    if (input.type === 'grab' && !this.world.scene.hands_off) this.#grab(input);
  }

  #grab({ id, finger, at }: Extract<HandInput, { type: 'grab' }>): void {
    const place = nearestOn(this.#loosen(id), at);
    if (!place) return;
    const joint = pullOn(this.world.physics, place.body, place.at);
    const trail = extended([], this.clock.tick, at);
    this.state.holds = [...this.state.holds, { finger, id, joint, to: at, trail, strain: 0 }];
    this.#noteLimbs(id);
    this.world.emit({ type: 'grabbed', id, finger });
  }

  /** Makes a thing ready to be held, and gives the bodies that it can be held by. */
  #loosen(id: Id): Body[] {
    const { world } = this;
    const [figure, prop] = [world.cast.get(id), this.props.find(id)];
    if (figure && !figure.out) seize(figure, world);
    // A hand that hangs in front of the trunk is what was meant.
    if (figure?.ragdoll) return [...figure.ragdoll.bodies].reverse();
    const body = prop && touchOf(prop.placed) === 'grab' ? prop.bodies[0] : undefined;
    const carrier = world.cast.get(body?.tag.heldBy ?? 0);
    if (carrier) rob(carrier, world);
    return body ? [body] : [];
  }

  #end(hold: Hold): void {
    const { state, world } = this;
    const { id, finger, joint } = hold;
    removeJoint(world.physics, joint);
    state.holds = state.holds.filter((each) => each !== hold);
    state.dropped.set(id, this.clock.tick);
    this.#noteLimbs(id);
    world.emit({ type: 'released', id, finger });
    const figure = world.cast.get(id);
    if (figure && this.#holdsOn(id).length === 0) unhand(figure, world);
  }

  #noteLimbs(id: Id): void {
    const ragdoll = this.world.cast.get(id)?.ragdoll;
    if (!ragdoll) return;
    const held = this.#holdsOn(id).map(({ joint }) => joint.b);
    ragdoll.gripped = BONES.flatMap(({ name }) => (held.includes(ragdoll.parts[name]) ? name : []));
  }

  /** However far off a finger is, what it holds stays near the stage, and is soon down again. */
  #withinReach({ x, y }: Point): Point {
    const { scene, landscape } = this.world;
    const { left, top, right } = (this.#reach ??= grow(
      boxAround([
        ...landscape.solids.flatMap(({ box }) => cornersOf(box)),
        ...[...scene.props.filter((prop) => !isInstrument(prop)), ...scene.stickmen].map(
          ({ position }) => position,
        ),
      ]),
      HOLD.reach,
    ));
    return { x: clamp(x, left, right), y: clamp(y, top, landscape.abyss - ABOVE_ABYSS) };
  }
}
