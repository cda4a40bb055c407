import { ACTIONS, toQueueForm, type Action } from './actions/registry.ts';
import type { Fields } from './fields.ts';
import { freeNumbers } from './free-numbers.ts';
import { idsLinkedTo, rowsOf } from './script/rows.ts';
import { TRIGGERS } from './triggers.ts';
import type { Id, Prop, Rule, Scene, Stickman, Terrain } from './types.ts';

const byId = <Item extends { id: Id }>(items: readonly Item[], id: Id | undefined) =>
  items.find((item) => item.id === id);

export const figureIn = (scene: Scene, id?: Id): Stickman | undefined => byId(scene.stickmen, id);
export const propIn = (scene: Scene, id?: Id): Prop | undefined => byId(scene.props, id);
export const terrainIn = (scene: Scene, id?: Id): Terrain | undefined => byId(scene.terrain, id);
export const ruleIn = (scene: Scene, id?: Id): Rule | undefined => byId(scene.rules, id);

/** The figures, props and terrain among the ids. */
export function thingsIn(scene: Scene, ids: readonly Id[]) {
  const wanted = new Set(ids);
  const isWanted = ({ id }: { id: Id }) => wanted.has(id);
  return {
    stickmen: scene.stickmen.filter(isWanted),
    props: scene.props.filter(isWanted),
    terrain: scene.terrain.filter(isWanted),
  };
}

/** Hands out ids that nothing in the scene has, counting up. */
export function idSource(scene: Scene): () => Id {
  const lists: readonly (readonly { id: Id }[])[] = [
    scene.terrain,
    scene.props,
    scene.stickmen,
    scene.rules,
    scene.ropes ?? [],
    scene.joints ?? [],
    ...rowsOf(scene).map(({ queue }) => queue),
    ...scene.rules.map(({ actions }) => actions),
  ];
  return freeNumbers(lists.flatMap((list) => list.map(({ id }) => id)).concat(idsLinkedTo(scene)));
}

/** Everybody's cards, and the actions of the rules that are on. */
export const actionsIn = (scene: Scene): Action[] => [
  ...rowsOf(scene).flatMap(({ queue }) => queue),
  ...scene.rules.flatMap(({ enabled = true, actions }) =>
    enabled ? actions.map(toQueueForm) : [],
  ),
];

function thingsNamed(fields: Fields, values: object): [string, Id][] {
  return Object.entries(values).flatMap<[string, Id]>(([name, value]) =>
    Object.hasOwn(fields, name) && fields[name]?.kind === 'thing' && typeof value === 'number'
      ? [[name, value]]
      : [],
  );
}

const idsNamed = (fields: Fields, values: object): Id[] =>
  thingsNamed(fields, values).map(([, id]) => id);

export const thingsInAction = (action: Action): Id[] =>
  idsNamed(ACTIONS[action.type].fields, action);

/** The action with another id in place of each thing that it names. */
export function withThingsSwapped<Kind extends Action>(action: Kind, swap: (id: Id) => Id): Kind {
  const named = thingsNamed(ACTIONS[action.type].fields, action);
  return { ...action, ...Object.fromEntries(named.map(([name, id]) => [name, swap(id)])) };
}

/** The things that a rule watches. */
export const thingsInTrigger = ({ trigger }: Pick<Rule, 'trigger'>): Id[] => [
  ...(trigger.source_id === undefined ? [] : [trigger.source_id]),
  ...idsNamed(TRIGGERS[trigger.type].fields, trigger.params),
];

export const thingsInRule = (rule: Omit<Rule, 'id'>): Id[] => [
  ...thingsInTrigger(rule),
  ...rule.actions.flatMap((action) => [
    ...(action.target_id === undefined ? [] : [action.target_id]),
    ...thingsInAction(toQueueForm(action)),
  ]),
];
