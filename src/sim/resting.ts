/** The scene as it was authored. Nothing here needs physics, so the editor can draw before it loads. */
import type { Pose } from '../scene/body.ts';
import type { Prop, Scene, Stickman } from '../scene/types.ts';
import type { FigureFrame, Frame, Joints, PropFrame } from './frame.ts';
import { standAt, type Placing } from './rig/locomotion/standing.ts';
import type { LocomotionState } from './rig/locomotion/state.ts';
import { bySide, SIDES } from './rig/skeleton.ts';
import { landscapeOf, type Landscape } from './terrain/landscape.ts';

/** px to each side of a figure within which its feet can be. */
const FOOT_RANGE = 400;

export const standOn = (landscape: Landscape, placing: Placing): LocomotionState =>
  standAt(
    placing,
    landscape.between(placing.position.x - FOOT_RANGE, placing.position.x + FOOT_RANGE),
  );

/** The part of a figure's frame that its own legs decide. */
export const uprightFrame = ({ facing, turn, position, joints, feet, upper }: LocomotionState) => ({
  facing,
  turn,
  position,
  joints,
  support: SIDES.filter((side) => feet[side].planted),
  shoeTilt: bySide((side) => feet[side].tilt),
  headTilt: upper.torso + upper.head,
});

/** Each move of a drag makes a new scene, in which all the other figures stand as they did. */
const stood = new WeakMap<Stickman, { landscape: Landscape; frame: FigureFrame }>();

export function restingFigure(scene: Pick<Scene, 'terrain'>, stickman: Stickman): FigureFrame {
  const landscape = landscapeOf(scene);
  const known = stood.get(stickman);
  if (known?.landscape === landscape) return known.frame;
  const frame: FigureFrame = {
    id: stickman.id,
    state: 'animated',
    ...uprightFrame(standOn(landscape, stickman)),
    expression: 'plain',
    queueIndex: 0,
    busy: false,
    out: false,
  };
  stood.set(stickman, { landscape, frame });
  return frame;
}

export const restingProp = ({ id, position, rotation = 0, hidden = false }: Prop): PropFrame => ({
  id,
  position,
  rotation,
  motion: 0,
  hidden,
});

/** Exactly what a simulation of the scene shows at tick 0. */
export const restingFrame = (scene: Scene): Frame => ({
  tick: 0,
  figures: scene.stickmen.map((stickman) => restingFigure(scene, stickman)),
  props: scene.props.map(restingProp),
});

/** The joints of a pose, with no ground to stand on. */
export const posedJoints = (pose: Pose, placing: Omit<Placing, 'pose'>): Joints =>
  standAt({ ...placing, pose }, []).joints;
