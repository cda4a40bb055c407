import { perObject, remembered } from '../../maths/memory.ts';
import type { Body, Touch } from '../physics/body.ts';
import type { Physics } from '../physics/state.ts';

const byBody = perObject((touches: readonly Touch[]) => {
  const lists = new Map<Body | undefined, Touch[]>();
  for (const touch of touches)
    for (const body of [touch.a, touch.b]) remembered(lists, body, () => []).push(touch);
  return lists;
});

/** In the last tick. They are sorted once, however many machines ask. */
export const touchesOf = (body: Body | undefined, { touches }: Physics): readonly Touch[] =>
  byBody(touches).get(body) ?? [];
