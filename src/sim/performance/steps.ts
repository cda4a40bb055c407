/** Plays a performance as it was acted, and notes what each led figure did. */
import type { Point } from '../../maths/point.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { LeadInput, Performance } from '../../scene/performance.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { LED } from '../leading/state.ts';
import { Simulation } from '../simulation.ts';
import { landscapeOf } from '../terrain/landscape.ts';
import { FIGURE, ticksIn } from '../tuning.ts';

/** One action of a led figure: its first and last tick, and where the figure was on each. */
export interface Step {
  readonly action: Action;
  readonly start: number;
  readonly end: number;
  readonly from: Point;
  readonly to: Point;
  /** For a walk that ended in a slip, a blow or a rule: the ground a little farther on. */
  readonly beyond?: Point;
}

/** What a figure has begun by Done gets this long to end, and a lifted finger this long to be answered. */
const RUNS_ON = { most: ticksIn(12), idle: ticksIn(0.5) };
/** Ticks. A shorter halt between two walks the same way is no stop. */
const HALT = ticksIn(0.25);
/** px. A shorter walk is none. */
const SHUFFLE = 8;
const BEYOND = 80;

/** By the tick on which they take effect. At Done every finger lets go. */
export function leadsByTick({ inputs, ticks }: Performance): Map<number, LeadInput[]> {
  const byTick = new Map<number, LeadInput[]>();
  const ends = [...new Set(inputs.map(({ id }) => id))].map(
    (id) => ({ type: 'let_go', id, tick: ticks + 1 }) as const,
  );
  for (const input of [...inputs.filter(({ tick }) => tick <= ticks), ...ends]) {
    const tick = Math.max(1, input.tick);
    if (!byTick.get(tick)?.push(input)) byTick.set(tick, [input]);
  }
  return byTick;
}

export const placeOf = (simulation: Simulation, id: Id): Point =>
  simulation.frame().figures.find((figure) => figure.id === id)?.position ?? { x: 0, y: 0 };

const wayOf = ({ from, to }: Step): number => Math.sign(to.x - from.x);

function groundBeyond(scene: Scene, from: Point, to: Point): Point | undefined {
  const x = to.x + Math.sign(to.x - from.x) * BEYOND;
  const floor = landscapeOf(scene).floorAt({ x, y: to.y - BEYOND });
  return floor && { x, y: floor.y };
}

function note(steps: Step[], step: Step): void {
  // A rule took over as it began.
  if (step.end === step.start) return;
  if (step.action.type !== 'move_to') return void steps.push(step);
  if (Math.abs(step.to.x - step.from.x) < SHUFFLE) return;
  const index = steps.findLastIndex(({ action }) => !isWave(action));
  const last = steps[index];
  const goesOn =
    last?.action.type === 'move_to' && wayOf(last) === wayOf(step) && step.start - last.end < HALT;
  if (goesOn) steps[index] = { ...step, start: last.start, from: last.from };
  else steps.push(step);
}

export const isWave = (action: Action): action is Action<'gesture'> =>
  action.type === 'gesture' && action.gesture === 'wave';

/** By figure. It yields after each tick. */
export function* stepsOf(scene: Scene, performance: Performance): Generator<void, Map<Id, Step[]>> {
  const simulation = Simulation.withoutActing(scene);
  const leads = leadsByTick(performance);
  const steps = new Map<Id, Step[]>();
  const open = new Map<string, Pick<Step, 'start' | 'from'>>();
  let busyAt = performance.ticks;
  while (simulation.tick < Math.min(busyAt + RUNS_ON.idle, performance.ticks + RUNS_ON.most)) {
    for (const event of simulation.step(leads.get(simulation.tick + 1)).events) {
      if (!('action' in event) || event.action.id !== LED) continue;
      const { id, action, tick } = event;
      const [key, place] = [`${id} ${isWave(action)}`, placeOf(simulation, id)];
      const begun = open.get(key);
      if (event.type === 'action_started') open.set(key, { start: tick, from: place });
      else if (begun && open.delete(key)) {
        // A walk that a wall ends has not settled, as its card will.
        const cut = action.type === 'move_to' && 'reason' in event && event.reason;
        const end = tick + (cut === 'blocked' ? ticksIn(FIGURE.settle) : 0);
        const isFelled = cut === 'knocked' || cut === 'rule';
        const beyond = isFelled ? groundBeyond(scene, begun.from, place) : undefined;
        if (!steps.has(id)) steps.set(id, []);
        note(steps.get(id) ?? [], { action, ...begun, end, to: place, beyond });
      }
    }
    if (open.size > 0) busyAt = Math.max(busyAt, simulation.tick);
    yield;
  }
  return steps;
}
