import { thingShownAt } from '../../camera/aim.ts';
import type { Point } from '../../maths/point.ts';
import { toScreen, toWorld } from '../../maths/view.ts';
import type { Shot } from '../../render/shot.ts';
import { figureIn, propIn } from '../../scene/lookup.ts';
import { PROPS } from '../../scene/props.ts';
import type { Id, Prop } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';
import { SIZES } from '../../theme/tokens.ts';

/** Something that a tap does something to, and where it is on the screen. */
export interface Target {
  readonly id: Id;
  /** Empty for a figure that has none. */
  readonly name: string;
  readonly at: Point;
}

/** The frame with all else out of sight, so that a near miss is not lost on the scenery. */
const only = (ids: ReadonlySet<Id>, frame: Frame): Frame => ({
  ...frame,
  figures: frame.figures.map((figure) => ({ ...figure, out: figure.out || !ids.has(figure.id) })),
  props: frame.props.map((prop) => ({ ...prop, hidden: prop.hidden || !ids.has(prop.id) })),
});

export const targetAt = (
  { scene, frame, view }: Shot,
  ids: ReadonlySet<Id>,
  at: Point,
): Id | undefined =>
  thingShownAt(scene, only(ids, frame), toWorld(view, at), SIZES.touch / 2 / view.zoom);

const nameOfProp = (prop?: Prop) => prop && (prop.text || PROPS[prop.kind].label());

export function targetsIn({ scene, frame, view }: Shot, ids: ReadonlySet<Id>): Target[] {
  const target = (id: Id, at: Point, name = '') => ({ id, name, at: toScreen(view, at) });
  return [
    ...frame.figures
      .filter(({ id, out }) => ids.has(id) && !out)
      .map(({ id, joints }) => target(id, joints.hip, figureIn(scene, id)?.name)),
    ...frame.props
      .filter(({ id, hidden }) => ids.has(id) && !hidden)
      .map(({ id, position }) => target(id, position, nameOfProp(propIn(scene, id)))),
  ];
}
