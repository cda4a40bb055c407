import { boxAround, type Box } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import { boxCandidate, nearest, propCandidate } from '../scene/geometry/hit.ts';
import { propCorners } from '../scene/geometry/outlines.ts';
import type { Id, Prop, Scene } from '../scene/types.ts';
import { extentOf } from '../sim/extent.ts';
import type { Frame } from '../sim/frame.ts';

const figuresIn = ({ figures }: Frame) =>
  figures.filter(({ out }) => !out).map((figure) => ({ id: figure.id, box: extentOf(figure) }));

const propsIn = (scene: Scene, { props }: Frame): Prop[] =>
  props.flatMap(({ position, rotation, hidden }, index) => {
    const prop = scene.props[index];
    return prop && !hidden ? { ...prop, position, rotation } : [];
  });

/** The figure or prop that a viewer's tap means, where it is in a frame of the run. */
export function thingShownAt(scene: Scene, frame: Frame, at: Point, reach: number): Id | undefined {
  const figures = figuresIn(frame).map(({ id, box }) => boxCandidate(id, box, at));
  const props = propsIn(scene, frame).map((prop) => propCandidate(prop, at));
  return nearest([...props, ...figures], reach);
}

export const boxesShown = (scene: Scene, frame: Frame): Box[] => [
  ...figuresIn(frame).map(({ box }) => box),
  ...propsIn(scene, frame).map((prop) => boxAround(propCorners(prop))),
];

/** The frame with all else out of sight, so that a near miss is not lost on the scenery. */
export const only = (ids: ReadonlySet<Id>, frame: Frame): Frame => ({
  ...frame,
  figures: frame.figures.map((figure) => ({ ...figure, out: figure.out || !ids.has(figure.id) })),
  props: frame.props.map((prop) => ({ ...prop, hidden: prop.hidden || !ids.has(prop.id) })),
});
