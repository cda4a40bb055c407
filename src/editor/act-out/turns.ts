import { msg, str } from '../../i18n/words.ts';
import { comesIn } from '../../scene/actions/entrances.ts';
import type { RuleAction } from '../../scene/actions/registry.ts';
import type { Refusal } from '../../scene/commands/command.ts';
import { canBeLed } from '../../scene/performance.ts';
import { nameOf } from '../../scene/summary.ts';
import type { Stickman } from '../../scene/types.ts';
import type { ActOutHost } from './host.ts';

/** The tick at which a figure's own cards are over and it answers a finger, unless they never are. */
export function freeAt({ scene, direct }: ActOutHost, { id, queue }: Stickman): number | undefined {
  if (!canBeLed(scene, id)) return undefined;
  const spans = direct.forecast.isThinking ? undefined : direct.forecast.spansOf(scene);
  if (!spans) return 0;
  const ends = queue.map((card) => spans.byId.get(card.id)?.end);
  return ends.every((end) => end !== undefined) ? Math.max(0, ...ends) : undefined;
}

/** Its own cards leave it out of sight, and no rule would bring it on. */
function staysHidden({ scene, direct }: ActOutHost, figure: Stickman): boolean {
  const last = figure.queue.at(-1);
  const { hidden = false } = (last ? direct.forecast.after(last.id) : figure) ?? {};
  const bringsItOn = (action: RuleAction) => comesIn(action) && action.target_id === figure.id;
  return hidden && !scene.rules.some(({ actions }) => actions.some(bringsItOn));
}

export function whyNotLed(editor: ActOutHost, figure: Stickman): Refusal | undefined {
  const name = () => nameOf(editor.scene, figure.id);
  if (freeAt(editor, figure) === undefined)
    return () => msg(str`${name()}'s cards never end, so there is no time to act.`);
  if (staysHidden(editor, figure))
    return () => msg(str`${name()} is hidden. Add an Appear card first.`);
  return undefined;
}
