/** Which of an upright figure's arms and legs can hit things. */
import { perObject } from '../../maths/memory.ts';
import type { Skeleton } from '../../scene/skeleton/skeleton.ts';
import { actFor } from './acts/acts.ts';
import { halfWidthOf } from './locomotion/state.ts';
import { bonesOf, type Bone } from './skeleton.ts';
import type { FigureState } from './state.ts';

const partsOf = perObject((skeleton: Skeleton) => {
  const named = (end: string) => bonesOf(skeleton).filter(({ name }) => name.endsWith(end));
  return { forearms: named('forearm'), shins: named('shin'), head: named('head') };
});

/** Those that an action, a pose or a stagger has put out. A stride's swing hits nothing. */
export function limbsOut(figure: FigureState, isCatching: boolean): Bone[] {
  const { task, held, gesture, load, drive, gettingUp, locomotion } = figure;
  const { position, joints, striding, stagger, flight, pushing, skeleton } = locomotion;
  if (drive || gettingUp || flight || pushing || skeleton.plan === 'no_legs') return [];
  const { forearms, shins, head } = partsOf(skeleton);
  // An animal's head is above its trunk, and is in the way of things unless it has a use for it.
  if (skeleton.plan === 'four_legs') return task || load || isCatching ? [] : head;
  const acts = task ? actFor(task.action.type).hits && !striding : held !== undefined;
  const gestures = gesture !== undefined && gesture.name !== 'shrug';
  const arms = (acts || gestures || stagger) && !load ? forearms : [];
  const isOut = (joint: keyof typeof joints) =>
    Math.abs(joints[joint].x - position.x) > halfWidthOf(locomotion) ||
    joints[joint].y < joints.head.y;
  return [...arms, ...(acts ? shins : [])].filter(({ from, to }) => isOut(from) || isOut(to));
}
