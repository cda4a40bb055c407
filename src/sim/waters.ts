/** Who is in the water, and the splashes that they make. */
import { grow } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { Id } from '../scene/types.ts';
import type { Body, Group } from './physics/body.ts';
import { shelterAt } from './physics/holds.ts';
import { boxOf } from './physics/shapes.ts';
import type { Splashing, World } from './world.ts';

export interface WatersState {
  readonly wet: Set<Id>;
}

export const newWatersState = (): WatersState => ({ wet: new Set() });

/** px that a thing must be clear of the water before it can fall in again. */
const LEEWAY = 12;
/** The share of a body that is under when it is in. Less is a corner that rests level with the water. */
const DIPPED = 0.02;
/** What moves along the surface faster than this many px/s leaves a ripple once in so many ticks. */
const WAKE = { speed: 70, ticks: 18 };

const speedOf = ({ state: { vx, vy } }: Body): number => Math.sqrt(vx * vx + vy * vy);

export class Waters implements Splashing {
  constructor(
    private readonly state: WatersState,
    private readonly clock: { readonly tick: number },
    private readonly world: () => World,
  ) {}

  enter(id: Id, at: Point, speed: number, width: number): void {
    const { wet } = this.state;
    if (wet.has(id)) return;
    wet.add(id);
    if (this.clock.tick <= 1) return;
    this.world().emit({ type: 'entered_water', id });
    this.splash(id, at, speed, width);
  }

  leave(id: Id): void {
    this.state.wet.delete(id);
  }

  splash(id: Id, at: Point, speed: number, width: number): void {
    const world = this.world();
    const water = world.landscape.waterAt(at, width);
    if (water) world.cue({ type: 'splash', id, at: { x: at.x, y: water.surface }, speed, width });
  }

  isSheltered(at: Point): boolean {
    return shelterAt(this.world().physics, at) > 0.5;
  }

  /** Props and limp figures, after the physics has stepped. An upright figure tells of itself. */
  watch(): void {
    const { physics, landscape } = this.world();
    if (!landscape.hasWater) return;
    for (const id of this.state.wet) if (!physics.groupsById.has(id)) this.leave(id);
    for (const group of new Set(physics.awake.map(({ tag }) => tag.group))) {
      const kind = group.bodies[0]?.tag.kind;
      if (kind === 'prop' || kind === 'ragdoll') this.#watch(group);
    }
  }

  #watch({ id, bodies }: Group): void {
    const { landscape } = this.world();
    const body = bodies.find(({ tag }) => tag.under > DIPPED && landscape.waterAt(tag.wetAt));
    if (!body) {
      const isNear = (each: Body) =>
        landscape.poolsWithin(grow(boxOf(each), LEEWAY)).length > 0 &&
        landscape.waterAt(each.position, each.tag.radius + LEEWAY) &&
        !this.isSheltered(each.position);
      if (!bodies.some(isNear)) this.leave(id);
      return;
    }
    const { left, right } = boxOf(body);
    const [{ wetAt, under, kind }, speed] = [body.tag, speedOf(body)];
    const width = kind === 'ragdoll' ? Math.max(140, right - left) : right - left;
    const leavesWake = under < 1 && speed > WAKE.speed && (this.clock.tick + id) % WAKE.ticks === 0;
    if (!this.state.wet.has(id)) this.enter(id, wetAt, speed, width);
    else if (leavesWake) this.splash(id, wetAt, 0, width);
  }
}
