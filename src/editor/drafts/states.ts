/** Every kind of draft that belongs to a story, as the plain data that is stored beside it. */
import type { Point } from '../../maths/point.ts';
import type { RuleAction } from '../../scene/actions/registry.ts';
import type { Pose } from '../../scene/body.ts';
import type { Performance } from '../../scene/performance.ts';
import type { TriggerType } from '../../scene/triggers.ts';
import type { Id } from '../../scene/types.ts';
import type { ActionState } from './action-state.ts';
import type { Form } from './form.ts';

interface InScene {
  readonly sceneKey: number | undefined;
}

export interface CardState extends InScene {
  readonly kind: 'card';
  /** Or the id of the narrator's or the camera's row. */
  readonly figureId: Id;
  /** The card being changed, or the one that a new card will stand before. */
  readonly cardId?: Id;
  readonly action: ActionState;
}

export interface When {
  readonly type: TriggerType;
  readonly sourceId?: Id;
  readonly form: Form;
}

export interface RuleState extends InScene {
  readonly kind: 'rule';
  /** The rule being changed. */
  readonly ruleId?: Id;
  readonly when?: When;
  readonly actions: readonly RuleAction[];
  /** The action that the action editor has open, and its place in the list. */
  readonly editing?: { readonly index: number; readonly action: ActionState };
}

/** How a figure stands when the scene begins. */
export interface PoseState extends InScene {
  readonly kind: 'pose';
  readonly figureId: Id;
  readonly pose?: Pose;
}

export interface CornersState extends InScene {
  readonly kind: 'corners';
  readonly corners: readonly Point[];
  readonly colour: string;
}

/** A scene's title card, the name of a figure or a prop, or a sign's words. */
export interface TextState extends InScene {
  readonly kind: 'text';
  readonly thingId?: Id;
  /** A prop's name, and not a sign's words. */
  readonly namesProp?: boolean;
  readonly text: string;
}

/** What has been acted out so far. */
export interface PerformanceState extends InScene {
  readonly kind: 'performance';
  readonly performance: Performance;
}

export type StoryDraft =
  PerformanceState | CardState | RuleState | PoseState | CornersState | TextState;

export const isUnacted = ({ inputs, lines }: Performance): boolean =>
  inputs.length + lines.length === 0;
