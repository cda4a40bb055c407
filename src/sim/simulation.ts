import type { Scene } from '../scene/types.ts';
import type { Cue, Input, SimEvent, TickReport } from './events.ts';
import type { Frame, Inspection } from './frame.ts';
import { hashOf } from './hash.ts';
import { noteMeetings, type Meetings } from './meetings.ts';
import { spinOf, velocityOf } from './physics/bodies.ts';
import { inspectPhysics } from './physics/inspect.ts';
import { createPhysics, type Physics } from './physics/state.ts';
import { stepPhysics } from './physics/step.ts';
import { createProp, propFrame, type PropState } from './props/props.ts';
import { restingProp } from './resting.ts';
import { StickmanRig } from './rig/rig.ts';
import type { FigureState } from './rig/state.ts';
import { landscapeOf } from './terrain/landscape.ts';
import { gravityOf } from './tuning.ts';
import type { World } from './world.ts';

/** All that changes in a run. Figures and props are in the order of the scene. */
interface State {
  tick: number;
  readonly physics: Physics;
  readonly figures: readonly FigureState[];
  readonly props: readonly PropState[];
  readonly meetings: Meetings;
}

export interface Snapshot {
  readonly scene: Scene;
  readonly state: State;
}

type RigCommand = Extract<Input, { type: 'rig' }>['command'];

const RIG_COMMANDS: Readonly<Record<RigCommand, (rig: StickmanRig) => unknown>> = {
  ragdoll: (rig) => rig.flop(),
  knock_up: (rig) => rig.knockUp(),
  recover: (rig) => rig.recover(),
  snap_upright: (rig) => rig.snapUpright(),
};

function createState(scene: Scene): State {
  const physics = createPhysics(gravityOf(scene));
  const landscape = landscapeOf(scene);
  return {
    tick: 0,
    physics,
    props: scene.props.map((prop) => createProp(physics, prop)),
    figures: scene.stickmen.map((each) => StickmanRig.createState(each, { physics, landscape })),
    meetings: new Map(),
  };
}

/** A scene at play: a pure function of the scene and the inputs, one sixtieth of a second at a time. */
export class Simulation {
  readonly #state: State;
  readonly #world: World;
  readonly #rigs: readonly StickmanRig[];
  #report: { events: SimEvent[]; cues: Cue[] } = { events: [], cues: [] };

  static restore({ scene, state }: Snapshot): Simulation {
    return new Simulation(scene, structuredClone(state));
  }

  constructor(
    readonly scene: Scene,
    state = createState(scene),
  ) {
    this.#state = state;
    this.#world = {
      physics: state.physics,
      landscape: landscapeOf(scene),
      emit: (happening) => this.#report.events.push({ tick: state.tick, ...happening }),
      cue: (cue) => this.#report.cues.push({ tick: state.tick, ...cue }),
    };
    this.#rigs = scene.stickmen.flatMap((stickman, index) => {
      const figure = state.figures[index];
      return figure ? [new StickmanRig(figure, stickman, this.#world)] : [];
    });
  }

  get tick(): number {
    return this.#state.tick;
  }

  step(inputs: readonly Input[] = []): TickReport {
    const [state, world] = [this.#state, this.#world];
    this.#report = { events: [], cues: [] };
    state.tick++;
    stepPhysics(state.physics, world.landscape);
    noteMeetings(state.meetings, state.tick, world);
    for (const rig of this.#rigs) rig.tick();
    for (const input of inputs) {
      const rig = this.#rigs.find(({ id }) => id === input.id);
      if (input.type === 'tap') world.emit({ type: 'tapped', id: input.id });
      else if (rig) RIG_COMMANDS[input.command](rig);
    }
    return this.#report;
  }

  frame(): Frame {
    const { tick, props } = this.#state;
    return {
      tick,
      figures: this.#rigs.map((rig) => rig.frame()),
      props: this.scene.props.map((prop, index) => {
        const state = props[index];
        return state && tick > 0 ? propFrame(prop, state) : restingProp(prop);
      }),
    };
  }

  /** Of all that is seen, and of how every body is moving. */
  hash(): string {
    const moving = this.#state.physics.bodies.filter((body) => !body.isStatic);
    return hashOf([this.frame(), moving.map((body) => [velocityOf(body), spinOf(body)])]);
  }

  inspect(): Inspection {
    return inspectPhysics(this.#state.physics, this.#world.landscape);
  }

  snapshot(): Snapshot {
    return { scene: this.scene, state: structuredClone(this.#state) };
  }
}
