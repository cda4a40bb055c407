/** A swimmer has nothing to stand on, so a weight on its head pushes it under and slips off. */
import { FIGURE } from '../../tuning.ts';
import { bodiesOnHead } from '../colliders.ts';
import { passBy } from '../load.ts';
import { mirrorOf } from '../stance.ts';
import type { FigureState } from '../state.ts';

/** The share of its own mass that it can hold up. */
const BEARS = 0.5;
/** px/s at which it goes under, and out from beneath. */
const DUCKS = { down: 700, aside: 380 };

export function duckUnderWeight(figure: FigureState): void {
  const { locomotion, colliders, onHead } = figure;
  const { afloat, scale, position, facing } = locomotion;
  if (!afloat || !colliders || onHead <= BEARS * FIGURE.mass * scale) return;
  const weight = bodiesOnHead(colliders).find(({ tag }) => tag.kind === 'prop');
  if (!weight) return;
  passBy(figure, weight.tag.id);
  afloat.fall = DUCKS.down;
  locomotion.speed = DUCKS.aside * (Math.sign(position.x - weight.position.x) || -mirrorOf(facing));
}
