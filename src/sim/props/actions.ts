/** What rules do to props. Each takes no time. */
import type { Action } from '../../scene/actions/registry.ts';
import type { PROP_ACTIONS } from '../../scene/actions/things.ts';
import { bodyOf, PROPS } from '../../scene/props.ts';
import type { Id } from '../../scene/types.ts';
import { aimAt } from '../aim/aim.ts';
import { loosePartsOf } from '../physics/linkage.ts';
import { missileOf } from '../physics/queries.ts';
import { setVelocity } from '../physics/bodies.ts';
import type { World } from '../world.ts';
import type { Props } from './props.ts';
import { looseBodyOf, type PropState } from './state.ts';

export type PropActionType = keyof typeof PROP_ACTIONS;

interface Subject {
  readonly prop: PropState;
  readonly props: Props;
  readonly world: World;
}

/** rad/s of tumble in flight. */
const TUMBLE = 3;

function poof({ prop, world }: Subject): void {
  const { id, position, kind } = prop.placed;
  if (!PROPS[kind].unseen) world.cue({ type: 'poof', id, at: position });
}

/** It comes in with whatever it is joined to, unless a rule has put it away. */
const isWaiting = ({ hidden, lost, start }: PropState): boolean =>
  hidden && (lost || start.hidden === true);

function show(subject: Subject): void {
  const { props } = subject;
  if (!subject.prop.hidden) return;
  for (const prop of props.machines.reachedFrom(subject.prop, isWaiting)) {
    props.putIn(prop, props.machines.placeFor(prop, prop.lost ? prop.start : prop.placed));
    poof({ ...subject, prop });
  }
}

function hide(subject: Subject): void {
  if (subject.prop.hidden) return;
  subject.props.takeOut(subject.prop);
  poof(subject);
}

const PROP_BEHAVIOURS: {
  [Type in PropActionType]: (subject: Subject, action: Action<Type>) => void;
} = {
  show,
  hide,

  // With all of its machine, mended.
  reset(subject) {
    const { props } = subject;
    for (const prop of props.machines.restore(subject.prop)) {
      const staysHidden = prop.start.hidden && prop.hidden;
      hide({ ...subject, prop });
      Object.assign(prop, { placed: prop.start, lost: false });
      if (staysHidden) continue;
      props.putIn(prop, prop.start);
      poof({ ...subject, prop });
    }
  },

  // It comes out of hiding, off its pin and out of anybody's hands.
  launch(subject, { target }) {
    const { prop, props, world } = subject;
    if (bodyOf(prop.placed) !== 'loose') return;
    show(subject);
    const { driven, ...placed } = prop.placed;
    if (driven || placed.pinned) props.putIn(prop, { ...placed, pinned: false });
    props.machines.settle();
    const body = looseBodyOf(prop);
    if (!body) return;
    body.tag.heldBy = undefined;
    // It is never thrown to anybody's hands: one aimed at a figure is meant to hit.
    const field = { ...world.field(), figures: [] };
    const { velocity } = aimAt(target, missileOf(body, world.physics), Infinity, field);
    const parts = loosePartsOf(body);
    const spin = parts.length > 1 ? 0 : Math.sign(velocity.x) * TUMBLE;
    for (const part of parts) setVelocity(world.physics, part, velocity, spin);
    world.cue({ type: 'throw', id: prop.placed.id, at: { ...body.position } });
  },
};

export const isForProp = (action: Action): action is Action<PropActionType> =>
  action.type in PROP_BEHAVIOURS;

export function performOnProp(action: Action<PropActionType>, id: Id, props: Props, world: World) {
  const prop = props.find(id);
  if (!prop) return;
  world.emit({ type: 'action_started', id, action });
  PROP_BEHAVIOURS[action.type]({ prop, props, world }, action as never);
  world.emit({ type: 'action_finished', id, action });
}
