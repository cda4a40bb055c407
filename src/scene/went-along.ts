/** What a removal took with it that the child did not point at, whichever command made it. */
import { msg, str } from '../i18n/words.ts';
import { sameData } from '../state/same-data.ts';
import { toQueueForm, type Action } from './actions/registry.ts';
import { nameOf, actionPhrase, ruleText, sceneName, type Setting } from './summary.ts';
import { thingsInAction, thingsInRule } from './lookup.ts';
import { propsOfJoint } from './joints.ts';
import { partIn } from './machines/parts.ts';
import { rowsOf } from './script/rows.ts';
import type { Id, Rule, Scene, Story } from './types.ts';

/** One card, rule, rope or joint, to be named when it is shown. */
export type Loss = () => string;

/** Those that were taken off by a part that went or moved away, and not with their whole machine. */
function jointsLost(scene: Scene, after: Scene): Loss[] {
  const kept = new Set(after.joints?.map(({ id }) => id));
  const isAsItWas = (id: Id) => sameData(partIn(scene, id), partIn(after, id));
  return (scene.joints ?? [])
    .filter(({ id }) => !kept.has(id))
    .flatMap((joint) => {
      const ends = propsOfJoint(joint);
      const leftId = ends.find((id) => partIn(after, id));
      if (leftId === undefined || ends.every(isAsItWas)) return [];
      return () => `${nameOf(scene, leftId)}: ${nameOf(scene, joint.id)}`;
    });
}

function lossesIn(before: Setting, after: Scene, scenesGone: ReadonlySet<unknown>): Loss[] {
  const { scene } = before;
  const { stickmen, props, joints = [], ropes = [] } = after;
  const things = new Set([...stickmen, ...props, ...joints, ...ropes].map(({ id }) => id));
  const someGone = (ids: readonly Id[]) => ids.some((id) => !things.has(id));
  const isOrphan = (action: Action) =>
    someGone(thingsInAction(action)) ||
    (action.type === 'go_to_scene' && scenesGone.has(action.scene_key));
  const queues = new Map(rowsOf(after).map(({ id, queue }) => [id, queue]));
  const rules = new Map(after.rules.map((rule) => [rule.id, rule]));

  // A flag is a card, so the rule about it goes only together with a change to that queue.
  const lostItsFlag = ({ id, trigger }: Rule) =>
    !rules.has(id) &&
    trigger.type === 'arrived_at_waypoint' &&
    scene.stickmen.some(
      (figure) => figure.id === trigger.source_id && figure.queue !== queues.get(figure.id),
    );

  return [
    ...scene.rules.flatMap((rule): Loss[] => {
      const orphans = rule.actions.filter((action) => isOrphan(toQueueForm(action)));
      if (orphans.length === 0 && !someGone(thingsInRule(rule)) && !lostItsFlag(rule)) return [];
      return [() => ruleText(before, rules.has(rule.id) ? { ...rule, actions: orphans } : rule)];
    }),
    ...rowsOf(scene).flatMap(({ id, queue }) =>
      queue
        .filter((card) => !queues.has(id) || isOrphan(card))
        .map((card) => () => `${nameOf(scene, id)}: ${actionPhrase(before, card).text}`),
    ),
    ...(scene.ropes ?? [])
      .filter(({ from_id, to_id }) => someGone([from_id, to_id]))
      .map(({ from_id, to_id }) => () => {
        const [from, to] = [nameOf(scene, from_id), nameOf(scene, to_id)];
        return msg(str`The rope from ${from} to ${to}`);
      }),
    ...jointsLost(scene, after),
  ];
}

export function wentAlong(before: Story, after: Story): Loss[] {
  const scenes = new Map(after.scenes.map((scene) => [scene.key, scene]));
  const scenesGone = new Set(before.scenes.map(({ key }) => key).filter((key) => !scenes.has(key)));
  return before.scenes.flatMap((scene, index) => {
    const now = scenes.get(scene.key);
    if (!now || now === scene) return [];
    const losses = lossesIn({ story: before, scene }, now, scenesGone);
    if (scenesGone.size === 0) return losses;
    return losses.map((loss) => () => `${sceneName(index)} · ${loss()}`);
  });
}
