/** Finds the props near a place, so that no figure has to look at every body. */
import type { Body } from './matter.ts';
import type { Physics, PropIndex } from './state.ts';

function indexOf(all: readonly Body[]): PropIndex {
  const bodies = all.filter(({ tag }) => tag.kind === 'prop');
  // A carried one is moved between steps, so it may be anywhere.
  return {
    bodies,
    lefts: Array.from(bodies, ({ tag, bounds }) => (tag.heldBy ? -Infinity : bounds.min.x)),
    rights: Array.from(bodies, ({ tag, bounds }) => (tag.heldBy ? Infinity : bounds.max.x)),
  };
}

/** The props' bodies that may reach into a stretch of the x axis. */
export function propsBetween(physics: Physics, left: number, right: number): Body[] {
  const { bodies, lefts, rights } = (physics.propIndex ??= indexOf(physics.bodies));
  const found: Body[] = [];
  for (let at = 0, body; (body = bodies[at]); at++) {
    if ((lefts[at] ?? 0) <= right && (rights[at] ?? 0) >= left) found.push(body);
  }
  return found;
}
