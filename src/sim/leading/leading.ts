/** Figures that follow a finger. They do it with the very actions that cards have. */
import { clamp } from '../../maths/number.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { isLeadInput, type Deed, type LeadInput } from '../../scene/performance.ts';
import type { Id } from '../../scene/types.ts';
import type { Input } from '../events.ts';
import type { CastWorld } from '../rig/cast.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { fingerAt } from './finger.ts';
import { Follower } from './follower.ts';
import { LED, type LeadingState } from './state.ts';

const ACTION_OF: Readonly<Record<Exclude<Deed, 'throw'>, Action>> = {
  wave: { id: LED, type: 'gesture', gesture: 'wave', duration: 2 },
  dance: { id: LED, type: 'gesture', gesture: 'dance', duration: 3 },
  flop: { id: LED, type: 'ragdoll' },
  jump: { id: LED, type: 'jump' },
  drop: { id: LED, type: 'drop' },
};

/** px from the figure beyond which a finger is taken to be no farther. */
const FARTHEST = 4000;

export class Leading {
  constructor(
    private readonly state: LeadingState,
    private readonly world: CastWorld,
    private readonly rigs: ReadonlyMap<Id, StickmanRig>,
  ) {}

  tick(inputs: readonly Input[]): void {
    for (const input of inputs) if (isLeadInput(input)) this.#obey(input);
    for (const id of this.state.keys()) this.#follower(id)?.tick();
  }

  #obey(input: LeadInput): void {
    const { id } = input;
    const rig = this.rigs.get(id);
    if (!rig) return;
    const lead = this.state.get(id) ?? { asked: [], way: 0 };
    this.state.set(id, lead);
    if (input.type === 'deed') {
      const follower = this.#follower(id);
      return follower?.ask(input.deed === 'throw' ? follower.throwAhead() : ACTION_OF[input.deed]);
    }
    if (input.type === 'let_go') return void (lead.finger && (lead.finger.isDown = false));
    const { x } = rig.position;
    const at = { x: clamp(input.at.x, x - FARTHEST, x + FARTHEST), y: input.at.y };
    if (lead.finger?.isDown) lead.finger.at = at;
    else Object.assign(lead, { finger: fingerAt(at), parkedAt: undefined });
  }

  #follower(id: Id): Follower | undefined {
    const [lead, rig] = [this.state.get(id), this.rigs.get(id)];
    const figure = this.world.cast.get(id);
    return lead && rig && figure && new Follower(lead, rig, figure, this.world);
  }
}
