/** Cards that nobody will see, because their figure is hidden then. */
import { comesIn, comesOrGoes } from '../actions/entrances.ts';
import { isActType, type ActionType } from '../actions/registry.ts';
import type { Id, Scene, Stickman } from '../types.ts';
import type { Warning } from './reasons.ts';
import { cardsPlayed } from './sending.ts';

/** These get a hidden figure ready for its entrance. */
const WORK_UNSEEN: readonly ActionType[] = ['move_to', 'sneak', 'turn', 'resize'];

const mayRuleBring = ({ rules }: Scene, id: Id): boolean =>
  rules.some(
    ({ enabled = true, actions }) =>
      enabled &&
      actions.some((each) => each.target_id === id && (comesIn(each) || each.type === 'bring_in')),
  );

export function* cardsUnseen(scene: Scene, figure: Stickman): Generator<[Id, Warning]> {
  const played = cardsPlayed(figure.queue);
  let isHidden = figure.hidden ?? false;
  if ((!isHidden && !played.some(comesOrGoes)) || mayRuleBring(scene, figure.id)) return;
  const lastEntrance = played.findLastIndex(comesIn);
  for (const [index, card] of played.entries()) {
    const getsReady = WORK_UNSEEN.includes(card.type) && index < lastEntrance;
    if (comesOrGoes(card)) isHidden = !comesIn(card);
    else if (isHidden && isActType(card.type) && !getsReady) yield [card.id, { reason: 'unseen' }];
  }
}
