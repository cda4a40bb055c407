import type { Point } from '../../maths/point.ts';
import type { Id, Prop } from '../../scene/types.ts';
import type { BodyPlan, Shape } from '../physics/bodies.ts';
import type { Body } from '../physics/matter.ts';
import type { Physics, Touch } from '../physics/state.ts';
import type { StickmanRig } from '../rig/rig.ts';
import type { World } from '../world.ts';
import type { PropState } from './state.ts';

/** What a body is made of. Its mass is for scale 1. */
export type Stuff = Omit<BodyPlan, 'kind' | 'id' | 'shapes'>;

/** What a prop can see and do. */
export interface Stage {
  readonly world: World;
  readonly rigs: ReadonlyMap<Id, StickmanRig>;
  /** Speeds a body up, in px/s² and rad/s², all through the coming tick. A sleeper feels nothing. */
  push(body: Body, acceleration: Point, spin?: number): void;
}

/** How a kind of prop behaves. With nothing but `stuff`, it is one body that fills its box. */
export interface Kind {
  readonly stuff?: Stuff;
  /** In its own drawing. */
  shapes?(prop: Prop): readonly Shape[];
  /** For a prop of several bodies and joints. The one that moves comes first. */
  build?(prop: Prop, physics: Physics): Body[];
  /** Before the physics steps. */
  drive?(prop: PropState, stage: Stage): void;
  /** Something has just run into it. */
  struck?(prop: PropState, by: Body, touch: Touch, stage: Stage): void;
  /** After the figures have moved. */
  react?(prop: PropState, stage: Stage): void;
  motion?(prop: PropState): number;
  /** Figures can land on it even while it moves. */
  readonly deck?: boolean;
  /** It may move for ever, so a scene does not wait for it. */
  readonly restless?: boolean;
}

export const ridersOf = ({ placed }: PropState, { rigs }: Stage): StickmanRig[] =>
  [...rigs.values()].filter(
    (rig) => rig.standingOn === placed.id && rig.state === 'animated' && !rig.out,
  );
