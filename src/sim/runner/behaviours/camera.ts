import type { Action } from '../../../scene/actions/registry.ts';
import type { CAMERA_ACTIONS } from '../../../scene/actions/crew.ts';
import type { Behaviour } from '../behaviour.ts';
import type { Doer } from '../performer.ts';

export type CameraType = keyof typeof CAMERA_ACTIONS;

/** All that an action can ask of the camera. */
export interface Operator extends Doer {
  obey(action: Action<CameraType>): void;
  /** Whether the action still has the turn, this many ticks after it began. */
  isBusyWith(action: Action<CameraType>, ticks: number): boolean;
}

const film: Behaviour<CameraType, Operator> = {
  start: ({ action }, { performer }) => performer.obey(action),
  tick: ({ action, ticks }, { performer }) =>
    performer.isBusyWith(action, ticks) ? 'running' : 'finished',
};

export const CAMERA_BEHAVIOURS: Record<CameraType, Behaviour<CameraType, Doer>> = {
  close_up: film,
  slow_motion: film,
  shake: film,
  wide: film,
  follow: film,
  hold: film,
  fade: film,
  auto_camera: film,
};
