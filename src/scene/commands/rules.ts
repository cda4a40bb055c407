import { isOwnPartner } from '../actions/registry.ts';
import { idSource, ruleIn } from '../lookup.ts';
import type { Id, Rule } from '../types.ts';
import { sceneCommand } from './command.ts';
import { changeSome, patched } from './things.ts';

/** A rule that is added or changed plays in the order shown, and its waits remember. */
const playingAsShown = (rule: Rule): Rule => ({
  ...rule,
  in_order: true,
  actions: rule.actions.map((action) =>
    action.type === 'wait_for_message'
      ? { ...action, params: { ...action.params, remember: true } }
      : action,
  ),
});

const hasOwnPartner = ({ actions }: Pick<Rule, 'actions'>): boolean =>
  actions.some(({ params, target_id }) => isOwnPartner(params, target_id));

/** The rule and its actions are given fresh ids, so this also copies one. */
export const addRule = (rule: Omit<Rule, 'id'>) =>
  sceneCommand('add rule', (scene) => {
    if (hasOwnPartner(rule)) return scene;
    const nextId = idSource(scene);
    const id = nextId();
    const actions = rule.actions.map((action) => ({ ...action, id: nextId() }));
    return { ...scene, rules: [...scene.rules, playingAsShown({ ...rule, id, actions })] };
  });

/** Actions that the rule already had keep their ids, and the others are given fresh ones. */
export const replaceRule = (rule: Rule) =>
  sceneCommand('replace rule', (scene) => {
    if (hasOwnPartner(rule)) return scene;
    const nextId = idSource(scene);
    const unclaimed = new Set(ruleIn(scene, rule.id)?.actions.map(({ id }) => id));
    const actions = rule.actions.map((action) =>
      unclaimed.delete(action.id) ? action : { ...action, id: nextId() },
    );
    return {
      ...scene,
      rules: changeSome(scene.rules, [rule.id], () => playingAsShown({ ...rule, actions })),
    };
  });

export const switchRule = (id: Id, on: boolean) =>
  sceneCommand('switch rule', (scene) => ({
    ...scene,
    rules: changeSome(scene.rules, [id], (rule) =>
      patched(rule, { enabled: on ? undefined : false }),
    ),
  }));

export const removeRule = (id: Id) =>
  sceneCommand('remove rule', (scene) => ({
    ...scene,
    rules: scene.rules.filter((rule) => rule.id !== id),
  }));
