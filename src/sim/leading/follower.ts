/** What one led figure makes of its finger on a tick. */
import { clamp } from '../../maths/number.ts';
import { takesTurn } from '../../scene/actions/order.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { figureIn } from '../../scene/lookup.ts';
import type { Body } from '../physics/body.ts';
import { boxOf } from '../physics/shapes.ts';
import type { CastWorld } from '../rig/cast.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { mirrorOf } from '../rig/stance.ts';
import type { FigureState } from '../rig/state.ts';
import { ticksIn } from '../tuning.ts';
import { isResting, takeFlick, takePullDown, track, type Finger, type Flick } from './finger.ts';
import { climbBetween, landingFor, reachOf, safeGoal } from './footing.ts';
import { LED, type Lead } from './state.ts';
import { moveTo, steer } from './walking.ts';
import { besideOf, thingAt, trampolineAt } from './wanted.ts';

/** Any rule that fires is later than this, and so takes over. */
const FIRING = { ruleId: LED, number: 0, inOrder: false };
/** px from the figure at which a finger sets it off: the way that it last went, or back. */
const SETS_OFF = { on: 50, back: 85 };
/** px: the shortest walk, and how far a finger must stir after a deed. */
const SHORTEST = 24;
const STIRS = 70;
/** Ticks for which a finger stays over a thing that it means. */
const MEANS_IT = ticksIn(0.4);
/** px above the feet to which a finger is drawn to put a thing down. */
const LOW = 90;
/** px across. */
const THROW = { least: 240, ahead: 450, most: 1100 };
/** A child who drums on the buttons must not have to wait for it all. */
const MOST_ASKED = 2;

const nameOf = (action: Action): string =>
  action.type === 'gesture' ? action.gesture : action.type;

const needsLoad = ({ type }: Action): boolean => type === 'drop' || type === 'throw';

export class Follower {
  constructor(
    private readonly lead: Lead,
    private readonly rig: StickmanRig,
    private readonly figure: FigureState,
    private readonly world: CastWorld,
  ) {}

  /** A second tap on what it is doing, or is about to do, asks for nothing. Jumps can come in a row. */
  ask(action: Action): void {
    const { asked } = this.lead;
    const { current, overlays } = this.figure.runner;
    const doing = [...overlays, ...(current ? [current] : [])].map((turn) => turn.action);
    const known = action.type === 'jump' ? asked : [...asked, ...doing];
    if (!this.#isFree || asked.length >= MOST_ASKED) return;
    if (known.some((other) => nameOf(other) === nameOf(action))) return;
    if (needsLoad(action) && !this.figure.load) return;
    if (action.type === 'ragdoll' && this.rig.state === 'ragdoll') return;
    if (!takesTurn(action) && this.rig.state === 'animated') this.rig.runner.begin(action, FIRING);
    else asked.push(action);
  }

  throwAhead(): Action {
    const { facing, joints } = this.figure.locomotion;
    return this.#throwBy(mirrorOf(facing) * THROW.ahead, joints.neck.y);
  }

  tick(): void {
    const { lead, figure } = this;
    const { finger } = lead;
    if (finger) this.#read(finger);
    const doing = figure.runner.current?.action;
    if (lead.walk && doing?.id !== LED) this.#endWalk();
    const isCalledOn = doing !== undefined && doing.id !== LED;
    if (lead.isDown && (this.rig.state !== 'ragdoll' || isCalledOn)) this.#stayDown(false);
    if (!this.#isFree) return;
    const thing = finger && this.#thingWanted(finger);
    const goal = finger && this.#goalFor(finger, thing);
    if (lead.walk) return steer(lead.walk, figure, lead.asked.length ? undefined : goal, finger);
    if (this.rig.isWinded) return;
    const setsOff = goal !== undefined && this.#setsOffTo(goal, thing);
    const isWanted = setsOff || lead.asked.length > 0;
    if (doing && !(doing.type === 'gesture' && isWanted)) return;
    if (this.rig.state !== 'animated') return void (isWanted && this.#getUp());
    if (lead.asked.length > 0) this.#doAsked();
    else if (setsOff) this.#walk(goal);
    else if (thing && (lead.over?.ticks ?? 0) >= MEANS_IT) this.#use(thing);
    else if (finger && !finger.isDown && !thing) lead.finger = undefined;
  }

  /** It is in the world, its own cards are over, and no rule has it. */
  get #isFree(): boolean {
    const { id, out, runner } = this.figure;
    const { next, cards, isFree } = this.rig.runner.progress;
    const hasCards = cards.length > 0 || next < (figureIn(this.world.scene, id)?.queue.length ?? 0);
    return !out && !hasCards && (isFree || runner.current?.action.id === LED);
  }

  #read(finger: Finger): void {
    const { lead, world } = this;
    const { locomotion, load } = this.figure;
    track(finger);
    const flick = takeFlick(finger, (from, to) => climbBetween(locomotion, from, to, world));
    if (flick) {
      this.ask(load ? this.#throwAt(flick) : this.#jumpAt(flick));
      if (!finger.isDown) lead.finger = undefined;
    } else if (load && takePullDown(finger, locomotion.position.y - LOW))
      this.ask({ id: LED, type: 'drop' });
    if (Math.abs(finger.steady.x - (lead.parkedAt ?? Infinity)) > STIRS) lead.parkedAt = undefined;
  }

  #jumpAt(flick: Flick): Action {
    const target = landingFor(flick, this.figure.locomotion, this.world);
    return { id: LED, type: 'jump', ...(target && { target }) };
  }

  #throwAt(flick: Flick): Action {
    const reach = reachOf(flick, this.figure.locomotion);
    if (Math.abs(reach) < SETS_OFF.back) return this.throwAhead();
    const across = clamp(2 * Math.abs(reach), THROW.least, THROW.most);
    return this.#throwBy(Math.sign(reach) * across, flick.to.y);
  }

  #throwBy(across: number, y: number): Action {
    const target = { x: Math.round(this.rig.position.x + across), y: Math.round(y) };
    return { id: LED, type: 'throw', target };
  }

  #thingWanted(finger: Finger): Body | undefined {
    const { lead } = this;
    const { load, locomotion } = this.figure;
    const loose = load ? undefined : thingAt(finger.steady, locomotion, this.world);
    const thing = loose ?? trampolineAt(finger.steady, this.world);
    const id = thing?.tag.id;
    if (load) lead.spared = load.body.tag.id;
    else if (lead.walk && id !== lead.spared) lead.spared = undefined;
    if (id === undefined || id === lead.spared) return (lead.over = undefined);
    if (lead.over?.id !== id) lead.over = { id, ticks: 0 };
    if (isResting(finger) || finger.stillFor > MEANS_IT / 2) lead.over.ticks += 2;
    return thing;
  }

  #goalFor({ steady }: Finger, thing?: Body): number | undefined {
    const { locomotion } = this.figure;
    if (this.lead.parkedAt !== undefined) return undefined;
    const way = Math.sign(steady.x - locomotion.position.x);
    const x = thing ? besideOf(thing, way, locomotion) : steady.x;
    if ((x - locomotion.position.x) * way <= 0) return locomotion.position.x;
    return locomotion.flight ? x : safeGoal(locomotion, x, this.world);
  }

  #setsOffTo(goal: number, thing?: Body): boolean {
    const { way: last, barredAt, finger } = this.lead;
    const { x } = this.rig.position;
    const way = Math.sign(goal - x);
    if (way === last && Math.abs(x - (barredAt ?? Infinity)) < SHORTEST) return false;
    const pull = ((finger?.steady.x ?? x) - x) * way;
    const least = thing ? 0 : way === last ? SETS_OFF.on : SETS_OFF.back;
    return pull > least && Math.abs(goal - x) > SHORTEST;
  }

  #walk(goal: number): void {
    const { x, y } = this.rig.position;
    const walk = { way: Math.sign(goal - x), goal, isRunning: false, speed: 0 };
    Object.assign(this.lead, { walk, way: walk.way, barredAt: undefined });
    this.rig.runner.begin(moveTo(walk, y), FIRING);
  }

  #endWalk(): void {
    const { lead, rig } = this;
    lead.walk = undefined;
    if (rig.taskStatus === 'blocked') lead.barredAt = rig.position.x;
    // Or it would walk back to the finger, and on to the same banana skin.
    if (rig.state === 'ragdoll') this.#park();
  }

  #doAsked(): void {
    if (this.rig.isAirborne) return;
    const action = this.lead.asked.shift();
    if (action && (this.figure.load || !needsLoad(action))) this.#begin(action);
  }

  /** No walk can end on a trampoline, so it jumps on. */
  #use(thing: Body): void {
    if (this.rig.isAirborne) return;
    const { id, launch } = thing.tag;
    const target = { x: Math.round(thing.position.x), y: Math.round(boxOf(thing).top) };
    if (launch) return this.#begin({ id: LED, type: 'jump', target });
    this.lead.spared = id;
    this.#begin({ id: LED, type: 'pick_up', prop_id: id });
  }

  #begin(action: Action): void {
    this.#park();
    this.lead.barredAt = undefined;
    this.rig.runner.begin(action, FIRING);
    if (action.type === 'ragdoll') this.#stayDown(true);
  }

  #park(): void {
    const { lead } = this;
    if (lead.finger?.isDown) lead.parkedAt = lead.finger.steady.x;
    else lead.finger = undefined;
  }

  #getUp(): void {
    // A rule that has felled it may be about to get it up.
    if (this.rig.state !== 'ragdoll' || (!this.lead.isDown && this.rig.runner.willRecover()))
      return;
    if (this.lead.isDown) this.#stayDown(false);
    this.rig.runner.begin({ id: LED, type: 'recover' }, FIRING);
  }

  #stayDown(isDown: boolean): void {
    this.lead.isDown = isDown;
    this.figure.drive = isDown ? { down: true } : undefined;
  }
}
