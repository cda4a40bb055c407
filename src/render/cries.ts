/** An animal's mouth opens with its cry. */
import { arch } from '../maths/easing.ts';
import { CRIES } from '../scene/sounds.ts';
import type { Id } from '../scene/types.ts';
import type { Shot } from './shot.ts';

const CRY_TICKS = 48;

/** The shot's `mouths`, and those of whoever has just played a cry. */
export function mouthsIn({ mouths, recent, frame }: Shot): ReadonlyMap<Id, number> | undefined {
  const cries = recent?.events.filter(
    (event) =>
      event.type === 'sound' && event.sound in CRIES && frame.tick - event.tick < CRY_TICKS,
  );
  if (!cries?.length) return mouths;
  const open = (tick: number) => Math.sqrt(arch((frame.tick - tick) / CRY_TICKS));
  return new Map([...(mouths ?? []), ...cries.map(({ id, tick }) => [id, open(tick)] as const)]);
}
