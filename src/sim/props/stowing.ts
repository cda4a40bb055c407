/** A prop goes into hiding with the figure that carries it. */
import type { Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import type { Body } from '../physics/body.ts';
import type { Props } from './props.ts';
import { looseBodyOf } from './state.ts';

export function stow(props: Props, id: Id): void {
  const prop = props.find(id);
  if (prop) props.takeOut(prop);
}

export function unstow(props: Props, id: Id, position: Point): Body | undefined {
  const prop = props.find(id);
  if (!prop?.hidden) return undefined;
  props.putIn(prop, { ...prop.placed, position });
  return looseBodyOf(prop);
}
