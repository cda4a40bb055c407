import { between, samePoint, type Point } from '../../maths/point.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { BODY } from '../../scene/body.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import type { Id } from '../../scene/types.ts';
import { EFFECT_TICKS, type EffectFrame } from '../frame.ts';
import { placeOf } from '../props/state.ts';
import type { Props } from '../props/props.ts';
import type { StickmanRig } from '../rig/rig.ts';
import type { World } from '../world.ts';
import { bang } from './bang.ts';

export interface EffectsState {
  /** Oldest first, and absent until there has been one. It is replaced, so frames can share it. */
  showing?: readonly EffectFrame[];
}

const MOST_SHOWING = 24;
/** Ticks before the same one can happen again in the same place, so that no rule makes it flicker. */
const REST = 20;
const LEAST_SIZE = 0.6;

/** The one door to a run's puffs, sparkles, confetti and bangs. */
export class Effects {
  constructor(
    private readonly state: EffectsState,
    private readonly clock: { readonly tick: number },
    private readonly world: World,
    private readonly props: Props,
    private readonly rigs: ReadonlyMap<Id, StickmanRig>,
  ) {}

  get isStill(): boolean {
    return !this.state.showing?.length;
  }

  tick(): void {
    const { state, clock } = this;
    const lasts = ({ effect, since }: EffectFrame) => clock.tick - since < EFFECT_TICKS[effect];
    if (state.showing?.every(lasts) === false) state.showing = state.showing.filter(lasts);
  }

  /** At its place, or else on the figure or prop that does it. */
  make({ effect, target }: Action<'effect'>, id: Id): void {
    const { state, clock, world } = this;
    const spot = target ? { at: target, size: 1 } : this.#spotOn(id);
    if (!spot) return;
    const onId = target ? undefined : id;
    const showing = state.showing ?? [];
    const isSame = (other: EffectFrame) =>
      other.effect === effect && other.onId === onId && (!target || samePoint(other.at, target));
    if (showing.some((other) => isSame(other) && clock.tick - other.since < REST)) return;
    // A bang reaches no farther from a giant, and one that filled the screen would be a flash.
    const size = effect === 'bang' ? Math.min(1, spot.size) : spot.size;
    const made = {
      effect,
      since: clock.tick,
      at: spot.at,
      size,
      ...(onId !== undefined && { onId }),
    };
    state.showing = [...showing, made].slice(-MOST_SHOWING);
    world.cue({ type: effect, id, at: spot.at });
    if (effect === 'bang') bang(spot.at, world, this.rigs.values(), onId);
  }

  #spotOn(id: Id): { at: Point; size: number } | undefined {
    const rig = this.rigs.get(id);
    if (rig) {
      const { hip, neck } = rig.frame().joints;
      return { at: between(hip, neck, 0.1), size: Math.max(LEAST_SIZE, rig.scale) };
    }
    const prop = this.props.find(id);
    if (!prop) return undefined;
    const { right, bottom } = propBox(prop.placed);
    const size = (2 * Math.max(right, bottom) * (prop.placed.scale ?? 1)) / BODY.height;
    return { at: placeOf(prop).position, size: Math.min(2, Math.max(LEAST_SIZE, size)) };
  }
}
