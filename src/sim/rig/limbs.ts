/** Which of an upright figure's arms and legs can hit things. */
import { actFor } from './acts/acts.ts';
import { halfWidthOf } from './locomotion/state.ts';
import { BONES, type Bone } from './skeleton.ts';
import type { FigureState } from './state.ts';

const FOREARMS = BONES.filter(({ name }) => name.endsWith('forearm'));
const SHINS = BONES.filter(({ name }) => name.endsWith('shin'));

/** Those that an action, a pose or a stagger has put out. A stride's swing hits nothing. */
export function limbsOut(figure: FigureState): Bone[] {
  const { task, held, gesture, load, drive, gettingUp, locomotion } = figure;
  const { position, joints, striding, stagger, flight, pushing } = locomotion;
  if (drive || gettingUp || flight || pushing) return [];
  const acts = task ? actFor(task.action.type).hits && !striding : held !== undefined;
  const gestures = gesture !== undefined && gesture.name !== 'shrug';
  const arms = (acts || gestures || stagger) && !load ? FOREARMS : [];
  const isOut = (joint: keyof typeof joints) =>
    Math.abs(joints[joint].x - position.x) > halfWidthOf(locomotion) ||
    joints[joint].y < joints.head.y;
  return [...arms, ...(acts ? SHINS : [])].filter(({ from, to }) => isOut(from) || isOut(to));
}
