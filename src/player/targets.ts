import { only, thingShownAt } from '../camera/aim.ts';
import type { Point } from '../maths/point.ts';
import { toScreen, toWorld, type View } from '../maths/view.ts';
import { figureIn, propIn } from '../scene/lookup.ts';
import { PROPS } from '../scene/props.ts';
import type { Id, Prop, Scene } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';
import { SIZES } from '../theme/tokens.ts';

interface Picture {
  readonly scene: Scene;
  readonly frame: Frame;
  readonly view: View;
}

export interface Place {
  readonly id: Id;
  readonly at: Point;
}

/** Something that a tap does something to, and where it is on the screen. */
export interface Target extends Place {
  /** Empty for a figure that has none. */
  readonly name: string;
}

export const targetAt = (
  { scene, frame, view }: Picture,
  ids: ReadonlySet<Id>,
  at: Point,
): Id | undefined =>
  thingShownAt(scene, only(ids, frame), toWorld(view, at), SIZES.touch / 2 / view.zoom);

const nameOfProp = (prop?: Prop) => prop && (prop.text || PROPS[prop.kind].label());

/** Where those of the things that are in sight are, in the world. */
export const placesOf = (ids: ReadonlySet<Id>, { figures, props }: Frame): Place[] =>
  [
    ...figures.filter(({ out }) => !out).map(({ id, joints }) => ({ id, at: joints.hip })),
    ...props.filter(({ hidden }) => !hidden).map(({ id, position }) => ({ id, at: position })),
  ].filter(({ id }) => ids.has(id));

export const targetsIn = ({ scene, frame, view }: Picture, ids: ReadonlySet<Id>): Target[] =>
  placesOf(ids, frame).map(({ id, at }) => ({
    id,
    name: figureIn(scene, id)?.name ?? nameOfProp(propIn(scene, id)) ?? '',
    at: toScreen(view, at),
  }));
