import { toQueueForm, type Action } from '../../scene/actions/registry.ts';
import type { Id, Rule } from '../../scene/types.ts';
import { isGameAction } from '../game/actions.ts';
import type { Game } from '../game/game.ts';
import { isForProp, performOnProp } from '../props/actions.ts';
import type { Props } from '../props/props.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { announcementOf, isForStage } from '../runner/behaviours/announce.ts';
import type { World } from '../world.ts';

/** Each figure gets its own actions, in order. Props, the stage and the game act at once. */
export function performRule(
  rule: Rule,
  rigs: ReadonlyMap<Id, StickmanRig>,
  props: Props,
  world: World,
  game?: Game,
): void {
  const shares = new Map<StickmanRig, Action[]>();
  for (const written of rule.actions) {
    const action = toQueueForm(written);
    const { target_id: id = rule.id } = written;
    const rig = rigs.get(id);
    if (isGameAction(action)) game?.perform(action, id);
    else if (rig && !rig.out) shares.set(rig, [...(shares.get(rig) ?? []), action]);
    else if (isForStage(action)) world.emit(announcementOf(action, rule.id));
    else if (isForProp(action)) performOnProp(action, id, props, world);
  }
  for (const [rig, actions] of shares) rig.runner.hand(rule.id, actions);
}
