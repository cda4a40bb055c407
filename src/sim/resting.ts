/** The scene as it was authored. Nothing here needs physics, so the editor can draw before it loads. */
import type { Pose } from '../scene/body.ts';
import type { Prop, Scene, Stickman } from '../scene/types.ts';
import type { FigureFrame, Frame, Joints, PropFrame } from './frame.ts';
import { AT_REST } from './manner.ts';
import type { Placing } from './rig/locomotion/standing.ts';
import { anatomyFrame, standAmong, standOn, uprightFrame } from './rig/posture.ts';
import { landscapeOf, type Landscape } from './terrain/landscape.ts';

/** Each move of a drag makes a new scene, in which all the other figures stand as they did. */
const stood = new WeakMap<Stickman, { landscape: Landscape; frame: FigureFrame }>();

export function restingFigure(scene: Pick<Scene, 'terrain'>, stickman: Stickman): FigureFrame {
  const landscape = landscapeOf(scene);
  const known = stood.get(stickman);
  if (known?.landscape === landscape) return known.frame;
  const standing = standOn(landscape, stickman);
  const frame: FigureFrame = {
    id: stickman.id,
    state: 'animated',
    scale: stickman.scale ?? 1,
    ...uprightFrame(standing),
    ...anatomyFrame(standing),
    expression: 'plain',
    queueIndex: 0,
    busy: false,
    out: false,
    ...(standing.fours &&
      standing.turn === 0 && { manner: { ...AT_REST, glance: -standing.breadth } }),
    ...(stickman.hidden && { hidden: true }),
  };
  stood.set(stickman, { landscape, frame });
  return frame;
}

const restingProp = ({ id, position, rotation = 0, hidden = false }: Prop): PropFrame => ({
  id,
  position,
  rotation,
  motion: 0,
  hidden,
});

/** Exactly what a simulation of the scene shows at tick 0, but that nobody is `out`. */
export const restingFrame = (scene: Scene): Frame => ({
  tick: 0,
  figures: scene.stickmen.map((stickman) => restingFigure(scene, stickman)),
  props: scene.props.map(restingProp),
});

/** The joints of a pose, with no ground to stand on. */
export const posedJoints = (pose: Pose, placing: Omit<Placing, 'pose'>): Joints =>
  standAmong([], { ...placing, pose }).joints;
