import { thingsInAction, thingsInRule } from '../lookup.ts';
import { withoutCards } from '../script/rewrite.ts';
import type { Id, Scene } from '../types.ts';

const linkIdsOf = ({ joints = [], ropes = [] }: Scene): Id[] =>
  [...joints, ...ropes].map(({ id }) => id);

/** The edited scene without the cards and rules that name a joint or a rope which the edit took away. */
export function withoutOrphans(before: Scene, after: Scene): Scene {
  if (before.joints === after.joints && before.ropes === after.ropes) return after;
  const kept = new Set(linkIdsOf(after));
  const gone = new Set(linkIdsOf(before).filter((id) => !kept.has(id)));
  if (gone.size === 0) return after;
  const someGone = (ids: readonly Id[]) => ids.some((id) => gone.has(id));
  const rules = after.rules.filter((rule) => !someGone(thingsInRule(rule)));
  const cut = withoutCards(after, (card) => someGone(thingsInAction(card)));
  return rules.length === after.rules.length ? cut : { ...cut, rules };
}
