/** The checks that suit a starter. */
import { fitsQueue } from '../actions/registry.ts';
import { crewIdFor } from '../script/fit.ts';
import { bodyOf, hasTrait, PROPS } from '../props.ts';
import type { Id, Prop, Scene, Stickman, Story } from '../types.ts';
import { isGame } from '../game/parts.ts';
import { checkKey, speakers } from './checks.ts';
import type { TaskStory } from './copies.ts';
import type { Check } from './task.ts';
import { allows, toolboxOf } from './toolbox.ts';

/** What can go somewhere in Play. */
export const moversIn = ({ stickmen, props }: Scene): (Stickman | Prop)[] => [
  ...stickmen,
  ...props.filter((prop) => bodyOf(prop) === 'loose' && !prop.hidden && !prop.pinned),
];

/** What can be bumped or entered. */
export const goalsIn = ({ stickmen, props }: Scene): (Stickman | Prop)[] => [
  ...props.filter(
    (prop) => hasTrait(prop, 'watched') || (bodyOf(prop) !== 'scenery' && !prop.hidden),
  ),
  ...stickmen,
];

export const reaching = ({ key }: Scene, id: Id, other_id?: Id): Check => ({
  kind: 'reaches',
  scene_key: key,
  id,
  ...(other_id !== undefined && { other_id }),
});

/** What its own rules wait for, as a challenge's does, and then each ball and what it could go into. */
function meetingsIn(scene: Scene): Check[] {
  const awaited = scene.rules.flatMap(({ trigger: { type, source_id: id, params } }) => {
    if (id === undefined) return [];
    if (type === 'collided') return reaching(scene, id, params.other_id);
    return type === 'entered_area' && params.area_id ? reaching(scene, id, params.area_id) : [];
  });
  const balls = moversIn(scene).filter((each) => 'kind' in each && PROPS[each.kind].round);
  const holders = scene.props.filter(({ kind }) => PROPS[kind].opening);
  return [
    ...awaited,
    ...holders.flatMap((to) => balls.map(({ id }) => reaching(scene, id, to.id))),
  ];
}

const MOST_MEETINGS = 3;

export const withoutTwins = (checks: readonly Check[]): Check[] =>
  checks.filter((check, at) => checks.findIndex((c) => checkKey(c) === checkKey(check)) === at);

export const checksFor = (story: Story): Check[] => [
  ...withoutTwins(story.scenes.flatMap(meetingsIn)).slice(0, MOST_MEETINGS),
  ...(story.scenes.some(isGame) ? [{ kind: 'wins' }] : []),
  { kind: 'speakers', count: Math.max(2, speakers(story) + 1) },
  { kind: 'rules' },
  { kind: 'cards', count: 3 },
  { kind: 'figures' },
  { kind: 'things' },
  { kind: 'scenes', count: story.scenes.length + 1 },
  { kind: 'voice' },
  { kind: 'drawing' },
  { kind: 'joints' },
];

/** Whether no child could tick it, given the task's tools and what is left on its stage. */
export function isOutOfReach(check: Check, { task, scenes }: TaskStory): boolean {
  const toolbox = toolboxOf(task);
  if (check.kind === 'things') return toolbox.props?.length === 0 && !allows(toolbox, 'draw');
  if (check.kind === 'cards') return toolbox.actions?.length === 0 && !allows(toolbox, 'act_out');
  if (check.action)
    return !fitsQueue(check.action) && !crewIdFor(check.action) && !allows(toolbox, 'rules');
  if (check.kind === 'speakers') {
    const cast = Math.max(
      ...scenes.map(({ stickmen }) => stickmen.length),
      new Set(scenes.flatMap(({ stickmen }) => stickmen.map(({ name }) => name))).size,
    );
    return !allows(toolbox, 'figures') && cast < (check.count ?? 1);
  }
  if (check.kind !== 'reaches') return false;
  const scene = scenes.find(({ key }) => key === check.scene_key);
  const ids = [...(scene?.stickmen ?? []), ...(scene?.props ?? [])].map(({ id }) => id);
  return [check.id, check.other_id].some((id) => id !== undefined && !ids.includes(id));
}
