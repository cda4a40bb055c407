import type { Point } from '../../maths/point.ts';
import { ACTIONS } from '../actions/registry.ts';
import type { Fields } from '../fields.ts';
import { TRIGGERS } from '../triggers.ts';
import type { Rule, Scene, Stickman, Terrain } from '../types.ts';
import { surfaceFor } from './ground.ts';

/** Each of these gives back what it was given when nothing changes, so that nothing is redrawn in vain. */
function mapped<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

const withField = <Item, Name extends keyof Item>(item: Item, name: Name, value: Item[Name]) =>
  item[name] === value ? item : { ...item, [name]: value };

/** Raises to the surface each place in a card or a rule that fresh terrain has buried. */
export function withFlagsRaised(scene: Scene, fresh: readonly Terrain[]): Scene {
  function raised<Values extends object>(fields: Fields, values: Values): Values {
    let result = values;
    for (const [name, { kind }] of Object.entries(fields)) {
      if (kind !== 'place' && kind !== 'waypoint') continue;
      const place = (values as Partial<Record<string, Point>>)[name];
      const cover = place && surfaceFor(fresh, { ...place, y: place.y - 0.5 });
      if (!cover || cover.y >= place.y - 0.5) continue;
      result = { ...result, [name]: { ...place, ...surfaceFor(scene.terrain, cover) } };
    }
    return result;
  }

  const figure = (old: Stickman) =>
    withField(
      old,
      'queue',
      mapped(old.queue, (card) => raised(ACTIONS[card.type].fields, card)),
    );

  function rule(old: Rule): Rule {
    const { trigger } = old;
    const params = raised(TRIGGERS[trigger.type].fields, trigger.params);
    const actions = mapped(old.actions, (action) =>
      withField(action, 'params', raised(ACTIONS[action.type].fields, action.params)),
    );
    const watching = withField(old, 'trigger', withField(trigger, 'params', params));
    return withField(watching, 'actions', actions);
  }

  return { ...scene, stickmen: mapped(scene.stickmen, figure), rules: mapped(scene.rules, rule) };
}
