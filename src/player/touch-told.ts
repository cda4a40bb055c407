import { msg, str } from '../i18n/words.ts';
import { nameOf } from '../scene/summary.ts';
import type { Scene } from '../scene/types.ts';
import type { SimEvent } from '../sim/events.ts';

/** What a screen reader says of an event that is the viewer's own doing. */
export function touchTold(scene: Scene, { type, id }: SimEvent): string | undefined {
  if (type !== 'tapped' && type !== 'grabbed' && type !== 'released') return undefined;
  const name = nameOf(scene, id);
  if (type === 'tapped') return msg(str`You tap ${name}.`);
  return type === 'grabbed' ? msg(str`You pick up ${name}.`) : msg(str`You let go of ${name}.`);
}
