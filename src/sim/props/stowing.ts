/** A prop goes into hiding with the figure that carries it. */
import { add, subtract, type Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import type { Body } from '../physics/body.ts';
import type { Props } from './props.ts';
import { looseBodyOf, type PropState } from './state.ts';

/** It, and all that is glued or hinged to it and is in the world, or is not. */
const loadOf = ({ machines }: Props, prop: PropState): PropState[] =>
  machines.reachedFrom(prop, ({ hidden }, { kind }) => kind !== 'spring' && hidden === prop.hidden);

export function stow(props: Props, id: Id): void {
  const prop = props.find(id);
  for (const part of prop ? loadOf(props, prop) : []) props.takeOut(part);
}

export function unstow(props: Props, id: Id, position: Point): Body | undefined {
  const prop = props.find(id);
  if (!prop?.hidden) return undefined;
  const from = prop.placed.position;
  for (const part of loadOf(props, prop)) {
    const beside = subtract(part.placed.position, from);
    props.putIn(part, { ...part.placed, position: add(position, beside) });
  }
  props.machines.settle();
  return looseBodyOf(prop);
}
