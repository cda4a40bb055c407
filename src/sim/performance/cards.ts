/** Turns a performance into cards. */
import { withActedCards } from '../../scene/commands/acted.ts';
import { LIMITS } from '../../scene/limits.ts';
import { canBeLed, type ActedRow, type Performance } from '../../scene/performance.ts';
import type { Scene } from '../../scene/types.ts';
import { planOf } from './plan.ts';
import { Rehearsal } from './rehearsal.ts';
import { rowFor } from './row.ts';
import { leadsByTick, stepsOf } from './steps.ts';

/** Figure by figure, each beside the cards of those before it and the leads of those after. It yields after each tick. */
export function* convert(scene: Scene, performance: Performance): Generator<void, ActedRow[]> {
  const steps = yield* stepsOf(scene, performance);
  const rows: ActedRow[] = [];
  let { inputs } = performance;
  for (const { id, queue } of scene.stickmen) {
    const lines = performance.lines.filter((line) => line.id === id);
    const plan = planOf(steps.get(id) ?? [], lines, performance.ticks);
    if (plan.steps.length + plan.asides.length === 0 || !canBeLed(scene, id)) continue;
    inputs = inputs.filter((input) => input.id !== id);
    const others = leadsByTick({ ...performance, inputs });
    const cards = yield* rowFor(plan, new Rehearsal(withActedCards(scene, rows), id, others));
    const kept = cards.slice(0, Math.max(0, LIMITS.actions - queue.length));
    if (kept.length > 0) rows.push({ id, cards: kept });
  }
  return rows;
}
