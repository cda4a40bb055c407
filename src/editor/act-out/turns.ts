import { canBeLed } from '../../scene/performance.ts';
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
