/** Plays a performance as it was acted, and notes what each led figure did. */
import type { Point } from '../../maths/point.ts';
import { takesTurn } from '../../scene/actions/order.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { LeadInput, Performance } from '../../scene/performance.ts';
import { scriptOf } from '../../scene/script/script.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { InterruptReason, SimEvent } from '../events.ts';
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

/** Stands for whatever a rule had the figure do. The rule will do that again, so the row only waits. */
const DETOUR: Action = { id: 0, type: 'wait', duration: 0 };

export const isDetour = ({ action }: Step): boolean => action === DETOUR;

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
  const isWalk = step.action.type === 'move_to';
  if (isWalk && Math.abs(step.to.x - step.from.x) < SHUFFLE) return;
  const index = steps.findLastIndex(({ action }) => !isWave(action));
  const last = steps[index];
  const goesOn =
    last?.action.type === step.action.type &&
    step.start - last.end < HALT &&
    (isWalk ? wayOf(last) === wayOf(step) : isDetour(step));
  if (goesOn) steps[index] = { ...step, start: last.start, from: last.from };
  else steps.push(step);
}

export const isWave = (action: Action): action is Action<'gesture'> =>
  action.type === 'gesture' && action.gesture === 'wave';

const GET_UP: Action = { id: 0, type: 'recover' };

type Cause = 'lead' | 'wave' | 'rule' | 'itself';

/** What one figure has done so far. */
class Log {
  readonly steps: Step[] = [];
  /** What is going on, by what began it. */
  readonly #open = new Map<Cause, Pick<Step, 'action' | 'start' | 'from'>>();

  constructor(
    private readonly simulation: Simulation,
    private readonly id: Id,
  ) {}

  get isBusy(): boolean {
    return [...this.#open.keys()].some((by) => by !== 'rule');
  }

  hear(event: SimEvent): void {
    if (event.type === 'state_changed') {
      // How long a body takes to come to rest turns on a breath, so a card says when it got up.
      const isLeftAlone = !this.#open.has('lead') && !this.#open.has('rule');
      const wasLed = this.steps.some((step) => !isDetour(step));
      if (event.state === 'recovering' && isLeftAlone && wasLed) this.#begin('itself', GET_UP);
      else this.#end('itself');
    }
    if (!('action' in event) || scriptOf(this.simulation.scene).has(event.action.id)) return;
    const { action } = event;
    if (action.id !== LED && !takesTurn(action)) return;
    const by = action.id !== LED ? 'rule' : isWave(action) ? 'wave' : 'lead';
    if (event.type === 'action_started') this.#begin(by, by === 'rule' ? DETOUR : action);
    else this.#end(by, 'reason' in event ? event.reason : undefined);
  }

  close(): Step[] {
    this.#end('rule');
    return this.steps;
  }

  #begin(by: Cause, action: Action): void {
    if (by === 'rule') this.#end('itself');
    this.#open.set(by, {
      action,
      start: this.simulation.tick,
      from: placeOf(this.simulation, this.id),
    });
  }

  #end(by: Cause, reason?: InterruptReason): void {
    const begun = this.#open.get(by);
    if (!begun) return;
    this.#open.delete(by);
    const { scene, tick } = this.simulation;
    const to = placeOf(this.simulation, this.id);
    const cut = begun.action.type === 'move_to' && reason;
    // A walk that a wall ends has not settled, as its card will.
    const end = tick + (cut === 'blocked' ? ticksIn(FIGURE.settle) : 0);
    const isFelled = cut === 'knocked' || cut === 'rule';
    const beyond = isFelled ? groundBeyond(scene, begun.from, to) : undefined;
    note(this.steps, { ...begun, end, to, beyond });
  }
}

/** By figure. It yields after each tick. */
export function* stepsOf(scene: Scene, performance: Performance): Generator<void, Map<Id, Step[]>> {
  const simulation = Simulation.withoutActing(scene);
  const leads = leadsByTick(performance);
  const ids = new Set([...performance.inputs, ...performance.lines].map(({ id }) => id));
  const logs = new Map([...ids].map((id) => [id, new Log(simulation, id)]));
  let busyAt = performance.ticks;
  while (simulation.tick < Math.min(busyAt + RUNS_ON.idle, performance.ticks + RUNS_ON.most)) {
    for (const event of simulation.step(leads.get(simulation.tick + 1)).events)
      logs.get(event.id)?.hear(event);
    if ([...logs.values()].some((log) => log.isBusy)) busyAt = Math.max(busyAt, simulation.tick);
    yield;
  }
  return new Map([...logs].map(([id, log]) => [id, log.close()]));
}
