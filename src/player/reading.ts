import { perObject } from '../maths/memory.ts';
/** What can be told about a scene's place in a story without playing it. */
import { clamp } from '../maths/number.ts';
import { toQueueForm, type Action } from '../scene/actions/registry.ts';
import { rowsOf } from '../scene/script/rows.ts';
import type { Rule, Scene } from '../scene/types.ts';
import { TICKS_PER_SECOND } from '../sim/frame.ts';

/** At the pace of a child who is learning to read. */
const TITLE_SECONDS = { least: 2.5, aCharacter: 0.125, most: 8 } as const;

const rulesInForce = ({ rules }: Scene): Rule[] => rules.filter(({ enabled }) => enabled !== false);

export function titleTicks({ title = '' }: Scene): number {
  const { least, aCharacter, most } = TITLE_SECONDS;
  const { length } = title.trim();
  return length === 0 ? 0 : Math.round(clamp(length * aCharacter, least, most) * TICKS_PER_SECOND);
}

const keysIn = (actions: readonly Action[]): number[] =>
  actions.flatMap((action) => (action.type === 'go_to_scene' ? action.scene_key : []));

export const branchesIn = ({ actions }: Rule): number[] => keysIn(actions.map(toQueueForm));

export const cardBranchesOf = perObject((scene: Scene): readonly number[] =>
  keysIn(rowsOf(scene).flatMap(({ queue }) => queue)),
);

/** The keys of the scenes that this one can go to. */
export const branchesOf = (scene: Scene): number[] => [
  ...cardBranchesOf(scene),
  ...rulesInForce(scene).flatMap(branchesIn),
];

/** The tick of the last timer to ring for the first time. */
export function lastTimerTick(scene: Scene): number {
  const seconds = rulesInForce(scene).map(({ trigger }) =>
    trigger.type === 'timer' ? trigger.params.seconds : 0,
  );
  return Math.max(0, ...seconds) * TICKS_PER_SECOND;
}
