/** A task's locks and limits, judged from what an edit did, so that they hold for every command. */
import { msg, str } from '../../i18n/words.ts';
import { sameData } from '../../state/same-data.ts';
import { ADD_ACTED_CARDS } from '../commands/acted.ts';
import type { Refusal } from '../commands/command.ts';
import { propsOfJoint } from '../joints.ts';
import { propIn } from '../lookup.ts';
import { hasTrait } from '../props.ts';
import { failure, success, type Result } from '../result.ts';
import { rowsOf } from '../script/rows.ts';
import { nameOf } from '../summary.ts';
import type { Id, Prop, Scene, Story } from '../types.ts';
import { isAsPlaced, thingsOf, withLocks } from './locks.ts';
import type { Task } from './task.ts';
import {
  allows,
  bindingTask,
  allowsAction,
  toolboxOf,
  type Toolbox,
  type ToolName,
} from './toolbox.ts';

const notInTask: Refusal = () => msg('That is not part of this task.');

export const lockedWords =
  (scene: Scene, id: Id): Refusal =>
  () =>
    msg(str`🔒 ${nameOf(scene, id)} is locked for this task.`);

/** Without the Land tool, all the land is as good as locked. */
export function lockedIn({ task }: Story, scene: Scene): ReadonlySet<Id> {
  if (!bindingTask(task)) return new Set();
  const land = allows(toolboxOf(task), 'land') ? [] : scene.terrain;
  return new Set([...thingsOf(scene).filter(({ locked }) => locked), ...land].map(({ id }) => id));
}

/** Or a finger could carry the ball to its basket. */
export const staysHandsOff = ({ task }: Story, { key, hands_off }: Scene): boolean =>
  hands_off === true && bindingTask(task)?.checklist?.some((c) => c.scene_key === key) === true;

const tiesOf = ({ joints = [], ropes = [] }: Scene) => [
  ...joints.map((tie) => ({ tie, ends: propsOfJoint(tie) })),
  ...ropes.map((tie) => ({ tie, ends: [tie.from_id, tie.to_id] })),
];

function lockBroken(story: Story, before: Scene, after: Scene): Refusal | undefined {
  const locked = lockedIn(story, before);
  const now = new Map(thingsOf(after).map((thing) => [thing.id, thing]));
  const changed = thingsOf(before).find(
    (thing) => locked.has(thing.id) && !isAsPlaced(thing, now.get(thing.id)),
  );
  if (changed) return lockedWords(before, changed.id);
  // What holds only locked things is a part of them, so it neither goes nor comes.
  const fixedIn = (scene: Scene) =>
    tiesOf(scene).filter(({ ends }) => ends.every((id) => locked.has(id)));
  const [were, are] = [fixedIn(before), fixedIn(after)];
  const lacking = (some: typeof were, others: typeof were) =>
    some.find(({ tie }) => !others.some((other) => isAsPlaced(tie, other.tie)));
  const id = (lacking(were, are) ?? lacking(are, were))?.ends[0];
  return id === undefined ? undefined : lockedWords(before, id);
}

/** A check would be out of reach without its things, or be about whatever took their ids. */
function neededGone({ checklist = [] }: Task, before: Scene, after?: Scene): Refusal | undefined {
  const has = (scene: Scene | undefined, id: Id) =>
    scene !== undefined && thingsOf(scene).some((thing) => thing.id === id);
  const gone = checklist
    .filter(({ scene_key }) => scene_key === before.key)
    .flatMap(({ id, other_id }) => [id, other_id])
    .find((id) => id !== undefined && has(before, id) && !has(after, id));
  return gone === undefined ? undefined : () => msg(str`Your task needs ${nameOf(before, gone)}.`);
}

const isDrawn = (prop: Prop) => hasTrait(prop, 'outlined');

/** One name for each thing in the scene that the toolbox could not have made. */
function beyond(toolbox: Toolbox, scene: Scene, isActed: boolean): string[] {
  const unless = (tool: ToolName, items: readonly unknown[]) =>
    allows(toolbox, tool) ? [] : items.map(() => tool);
  const ruled = scene.rules.flatMap(({ actions }) => actions);
  const cards = isActed ? [] : rowsOf(scene).flatMap(({ queue }) => queue);
  // A wheel brings its own axle.
  const ties = tiesOf(scene).filter(({ ends }) =>
    ends.every((id) => !hasTrait(propIn(scene, id), 'wheel')),
  );
  return [
    ...unless('figures', scene.stickmen),
    ...unless('land', scene.terrain),
    ...unless('joints', ties),
    ...unless('rules', [...scene.rules, ...ruled]),
    ...(allows(toolbox, 'draw') ? [] : scene.props.filter(isDrawn)).map(
      ({ picture }) => `draw ${picture}`,
    ),
    ...scene.props
      .filter(
        (prop) =>
          !isDrawn(prop) &&
          !(allows(toolbox, 'things') && (toolbox.props?.includes(prop.kind) ?? true)),
      )
      .map(({ kind }) => `prop ${kind}`),
    ...[...cards, ...ruled].map(({ type }) => type).filter((type) => !allowsAction(toolbox, type)),
  ];
}

function limitBroken(toolbox: Toolbox, before: Scene, after: Scene, isActed: boolean): boolean {
  const skyOf = ({ backdrop, backdrop_picture }: Scene) => [backdrop, backdrop_picture];
  if (!allows(toolbox, 'sky') && !sameData(skyOf(before), skyOf(after))) return true;
  const spare = new Map<string, number>();
  const count = (name: string, by: number) => spare.set(name, (spare.get(name) ?? 0) + by);
  for (const name of beyond(toolbox, before, isActed)) count(name, 1);
  for (const name of beyond(toolbox, after, isActed)) count(name, -1);
  return [...spare.values()].some((left) => left < 0);
}

/** The story as the edit may leave it. What the child adds is theirs, so it is never locked. */
export function withinTask(before: Story, after: Story, command: string): Result<Story, Refusal> {
  const task = bindingTask(before.task);
  if (!task) return success(after);
  const toolbox = toolboxOf(task);
  const isActed = command === ADD_ACTED_CARDS;
  const keysOf = ({ scenes }: Story) => scenes.map(({ key }) => key);
  if (isActed && !allows(toolbox, 'act_out')) return failure(notInTask);
  if (!allows(toolbox, 'scenes') && !sameData(keysOf(before), keysOf(after)))
    return failure(notInTask);
  for (const scene of before.scenes) {
    const now = after.scenes.find(({ key }) => key === scene.key);
    if (now === scene) continue;
    const locked = now ? undefined : thingsOf(scene).find((thing) => thing.locked);
    const refusal =
      (locked && lockedWords(scene, locked.id)) ??
      (now && lockBroken(before, scene, now)) ??
      neededGone(task, scene, now) ??
      (now && limitBroken(toolbox, scene, now, isActed) ? notInTask : undefined);
    if (refusal) return failure(refusal);
    if (now && !now.hands_off && staysHandsOff(before, scene)) return failure(notInTask);
  }
  const scenes = after.scenes.map((scene) => {
    const old = before.scenes.find(({ key }) => key === scene.key);
    if (old === scene) return scene;
    const had = new Set((old ? thingsOf(old) : []).filter((t) => t.locked).map(({ id }) => id));
    return withLocks(scene, ({ id }) => had.has(id));
  });
  return success({ ...after, scenes });
}
