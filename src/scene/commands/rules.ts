import { idSource, ruleIn } from '../lookup.ts';
import type { Id, Rule } from '../types.ts';
import { sceneCommand } from './command.ts';
import { changeSome, patched } from './things.ts';

/** The rule and its actions are given fresh ids, so this also copies one. */
export const addRule = (rule: Omit<Rule, 'id'>) =>
  sceneCommand('add rule', (scene) => {
    const nextId = idSource(scene);
    const id = nextId();
    const actions = rule.actions.map((action) => ({ ...action, id: nextId() }));
    return { ...scene, rules: [...scene.rules, { ...rule, id, actions }] };
  });

/** Actions that the rule already had keep their ids, and the others are given fresh ones. */
export const replaceRule = (rule: Rule) =>
  sceneCommand('replace rule', (scene) => {
    const nextId = idSource(scene);
    const unclaimed = new Set(ruleIn(scene, rule.id)?.actions.map(({ id }) => id));
    const actions = rule.actions.map((action) =>
      unclaimed.delete(action.id) ? action : { ...action, id: nextId() },
    );
    return { ...scene, rules: changeSome(scene.rules, [rule.id], () => ({ ...rule, actions })) };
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
