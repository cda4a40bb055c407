import type { Body } from './matter.ts';

/** Where the props' bodies were when physics last stepped, so that no figure has to look at them all. */
export class PropIndex {
  #bodies: Body[] = [];
  #lefts: number[] = [];
  #rights: number[] = [];

  refresh(bodies: readonly Body[]): void {
    this.#bodies = bodies.filter(({ tag }) => tag.kind === 'prop');
    // A carried one is moved after the step, so it may be anywhere.
    this.#lefts = this.#bodies.map(({ tag, bounds }) => (tag.heldBy ? -Infinity : bounds.min.x));
    this.#rights = this.#bodies.map(({ tag, bounds }) => (tag.heldBy ? Infinity : bounds.max.x));
  }

  /** Those that may reach into a stretch of the x axis. */
  between(left: number, right: number): Body[] {
    const lefts = this.#lefts;
    const rights = this.#rights;
    return this.#bodies.filter((_, at) => (rights[at] ?? 0) >= left && (lefts[at] ?? 0) <= right);
  }
}
