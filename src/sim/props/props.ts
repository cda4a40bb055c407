import type { Id, Prop, Scene } from '../../scene/types.ts';
import type { PropFrame } from '../frame.ts';
import { wake } from '../physics/bodies.ts';
import type { Joint, Physics } from '../physics/state.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { PHYSICS } from '../tuning.ts';
import type { World } from '../world.ts';
import { frameOf } from './prop-frame.ts';
import type { Stage } from './kind.ts';
import { KINDS } from './kinds.ts';
import { moveProps, type Push } from './move.ts';
import { bringIn, offStage, ropeLength, takeAway, tie } from './presence.ts';
import { looseBodyOf, type PropState } from './state.ts';

export interface PropsState {
  /** In the order of the scene. */
  readonly each: readonly PropState[];
  ropes: Joint[];
  /** A prop has come or gone since the ropes were tied. */
  ropesStale: boolean;
}

/** px above the highest thing in the scene at which a balloon pops. */
const SKY = 1000;

/** The one door to a scene's props. All that it knows is in its `PropsState`. */
export class Props {
  readonly areas: readonly PropState[];
  readonly #byId = new Map<Id, { prop: PropState; start: Prop }>();
  readonly #pushes: Push[] = [];
  readonly #stage: Stage;
  readonly #sky: number;
  #frames: readonly PropFrame[] = [];

  static createState(scene: Scene, physics: Physics): PropsState {
    const each = scene.props.map((prop) => (prop.hidden ? offStage(prop) : bringIn(physics, prop)));
    return { each, ropes: [], ropesStale: true };
  }

  constructor(
    private readonly state: PropsState,
    private readonly scene: Scene,
    world: World,
    rigs: ReadonlyMap<Id, StickmanRig>,
  ) {
    scene.props.forEach((start, index) => {
      const prop = state.each[index];
      if (prop) this.#byId.set(start.id, { prop, start });
    });
    this.areas = state.each.filter(({ placed }) => placed.kind === 'area');
    const things = [...scene.terrain, ...scene.props, ...scene.stickmen];
    this.#sky = things.reduce((top, { position }) => Math.min(top, position.y), 0) - SKY;
    this.#stage = {
      world,
      rigs,
      push: (body, acceleration, spin = 0) => {
        if (!body.isStatic && !body.isSleeping) this.#pushes.push({ body, acceleration, spin });
      },
    };
  }

  find(id: Id): { prop: PropState; start: Prop } | undefined {
    return this.#byId.get(id);
  }

  /** Steps the physics. */
  move(): void {
    if (this.state.ropesStale) this.#tieRopes();
    moveProps(this.state.each, (id) => this.find(id)?.prop, this.#stage, this.#pushes);
  }

  /** After the figures have moved. */
  react(): void {
    for (const prop of this.state.each) {
      if (prop.hidden) continue;
      KINDS[prop.placed.kind].react?.(prop, this.#stage);
      this.#loseIfGone(prop);
    }
  }

  putIn(prop: PropState, placed: Prop): void {
    this.takeOut(prop);
    Object.assign(prop, bringIn(this.#stage.world.physics, placed));
  }

  takeOut(prop: PropState): void {
    Object.assign(prop, takeAway(this.#stage.world.physics, prop));
    this.state.ropesStale ||= (this.scene.ropes ?? []).some(({ from_id, to_id }) =>
      [from_id, to_id].includes(prop.placed.id),
    );
  }

  areStill(): boolean {
    return this.state.each.every(
      ({ placed, bodies: [body] }) =>
        !body ||
        body.isStatic ||
        body.isSleeping ||
        body.tag.still > PHYSICS.restTicks ||
        body.tag.heldBy !== undefined ||
        KINDS[placed.kind].restless,
    );
  }

  /** A prop that has not changed gives the very object that it gave before. */
  frames(): PropFrame[] {
    const before = this.#frames;
    return (this.#frames = this.state.each.map((prop, index) => frameOf(prop, before[index])));
  }

  #loseIfGone(prop: PropState): void {
    const body = looseBodyOf(prop);
    if (!body || body.isSleeping) return;
    const { world } = this.#stage;
    const { id } = prop.placed;
    const fell = body.position.y > world.landscape.abyss;
    const popped = body.position.y < this.#sky && body.tag.gravity < 0;
    if (!fell && !popped) return;
    this.takeOut(prop);
    prop.lost = true;
    if (fell) world.emit({ type: 'fell_off', id });
    else world.cue({ type: 'poof', id, at: prop.placed.position });
  }

  #tieRopes(): void {
    const { state } = this;
    const { physics } = this.#stage.world;
    const old = new Set(state.ropes);
    for (const { a, b } of old) [a, b].forEach(wake);
    for (const prop of state.each) prop.tied = false;
    state.ropes = (this.scene.ropes ?? []).flatMap(({ from_id, to_id }) => {
      const [from, to] = [this.find(from_id), this.find(to_id)];
      if (!from || !to || from.prop.hidden || to.prop.hidden) return [];
      return [tie(physics, from.prop, to.prop, ropeLength(from.start, to.start))];
    });
    physics.joints = [...physics.joints.filter((joint) => !old.has(joint)), ...state.ropes];
    state.ropesStale = false;
  }
}
