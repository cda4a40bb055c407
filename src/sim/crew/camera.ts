import { comesIn } from '../../scene/actions/entrances.ts';
import { isLine } from '../../scene/actions/order.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { thingsInAction } from '../../scene/lookup.ts';
import { coveredBy, opensInTheDark } from '../../scene/script/covered.ts';
import { CREW, crewNameOf } from '../../scene/script/rows.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { levelOf, type CameraShot, type Ramp } from '../crew-frame.ts';
import type { Frame } from '../frame.ts';
import type { CameraType, Operator } from '../runner/behaviours/camera.ts';
import { ticksIn } from '../tuning.ts';

/** Nothing that is seen turns back sooner, so nothing flashes more than three times a second. */
export const STEADY_TICKS = ticksIn(1 / 3);

const FADE_TICKS = ticksIn(0.7);
/** How long each level takes from nothing to full. */
const RAMP_TICKS = { slow: ticksIn(0.1), shake: ticksIn(0.15), dark: FADE_TICKS };
/** The turn that a card takes for itself, so that it is seen before the story goes on. */
const BEAT = {
  close_up: 1,
  wide: 1,
  hold: 0,
  shake: 0.7,
  follow: 0,
  auto_camera: 0,
  slow_motion: 0,
};
/** Seconds: how long each lasts with no deed, and goes on after one to show what comes of it. */
const LASTS = {
  close_up: { alone: 2, after: 0.7 },
  slow_motion: { alone: 1, after: 0.3 },
  shake: { alone: 0.6, after: 0 },
};
/** Slow motion waits this long for the deed that comes after it. */
const PATIENCE_TICKS = ticksIn(5);

/** px at scale 1 from a doer to a partner or a thing, at which the deed itself is about to begin. */
const ARRIVED = 190;

type Passing = keyof typeof LASTS;

/** An effect that lasts for a deed. */
interface Cover {
  readonly cardId: Id;
  until: number;
  /** Its deed is `due`, is `on`, or is `past`. With none, it only counts down. */
  deed?: 'due' | 'on' | 'past';
}

export interface CameraState {
  covers: Partial<Record<Passing, Cover>>;
  /** It wants the dark until this tick. */
  darkUntil: number;
  shot?: CameraShot;
  closeUp?: CameraShot;
  /** The two as they are shown, which lags when they change too fast. */
  shown?: { readonly shot?: CameraShot; readonly closeUp?: CameraShot; readonly since: number };
  slow?: Ramp;
  shake?: Ramp;
  dark?: Ramp;
}

export const newCameraState = (scene: Scene): CameraState =>
  opensInTheDark(scene)
    ? { covers: {}, darkUntil: Infinity, dark: { since: -STEADY_TICKS, from: 1, to: 1, rate: 0 } }
    : { covers: {}, darkUntil: 0 };

export interface Filmed {
  readonly tick: number;
  readonly scene: Scene;
  frame(): Frame;
  /** Everybody's cards that are running. */
  cardsRunning(): readonly Action[];
}

/** Keeps track of what the camera's cards have asked for. It changes nothing on the stage. */
export class CameraOperator implements Operator {
  readonly id = CREW.camera.id;

  constructor(
    private readonly asked: CameraState,
    private readonly stage: Filmed,
  ) {}

  get isStill(): boolean {
    const { closeUp, slow, shake, dark } = this.asked;
    const isOff = (ramp?: Ramp) => !ramp || (ramp.to === 0 && this.#level(ramp) === 0);
    return !closeUp && isOff(slow) && isOff(shake) && (!dark || this.#level(dark) === dark.to);
  }

  obey(action: Action<CameraType>): void {
    const { asked } = this;
    const { tick: since } = this.stage;
    const { type } = action;
    if (type === 'fade') {
      const isOnlyBack = action.way === 'in' && this.#level(asked.dark) > 0;
      const back = isOnlyBack ? since : since + FADE_TICKS + STEADY_TICKS;
      asked.darkUntil = action.way === 'out' ? Infinity : back;
    } else if (type === 'close_up' || type === 'slow_motion' || type === 'shake') {
      this.#cover(type, action.id);
      if (type !== 'close_up') return;
      const isOfDeed = action.thing_id === undefined;
      asked.closeUp = { kind: type, ids: this.#subjectsOf(action), isOfDeed, since };
    } else {
      const ids = thingsInAction(action);
      asked.shot = type === 'auto_camera' ? undefined : { kind: type, ids, since };
      const isOver = asked.covers.close_up?.deed !== 'on' && asked.closeUp?.since !== since;
      if (isOver) asked.covers.close_up = undefined;
    }
  }

  isBusyWith(action: Action<CameraType>, ticks: number): boolean {
    if (action.type === 'fade') {
      const { darkUntil, dark } = this.asked;
      if (darkUntil === Infinity) return this.#level(dark) < 1;
      return this.stage.tick < darkUntil || this.#level(dark) > 0;
    }
    const { isBeside } = coveredBy(this.stage.scene, action.id);
    if (!isBeside) return ticks < ticksIn(BEAT[action.type]);
    // The others of its turn may begin later within this tick.
    return action.type in LASTS && (ticks === 0 || this.#deedsRunning(action.id).length > 0);
  }

  /** After all the cards of this tick have begun. */
  settle(): void {
    const { asked } = this;
    for (const type of Object.keys(LASTS) as Passing[]) this.#review(type);
    const { close_up, slow_motion, shake } = asked.covers;
    if (!close_up) asked.closeUp = undefined;
    this.#show();
    this.#steer('slow', slow_motion !== undefined && slow_motion.deed !== 'due');
    this.#steer('shake', shake !== undefined);
    this.#steer('dark', this.stage.tick < asked.darkUntil);
  }

  #show(): void {
    const { shot, closeUp, shown } = this.asked;
    const { tick: since } = this.stage;
    if (shot === shown?.shot && closeUp === shown?.closeUp) return;
    if (!shown || since - shown.since >= STEADY_TICKS) this.asked.shown = { shot, closeUp, since };
  }

  #cover(type: Passing, cardId: Id): void {
    const { deeds, isBeside } = coveredBy(this.stage.scene, cardId);
    const hasDeed = deeds.length > 0 && (isBeside || type !== 'shake');
    const ticks = hasDeed && type === 'slow_motion' ? PATIENCE_TICKS : ticksIn(LASTS[type].alone);
    const cover: Cover = { cardId, until: this.stage.tick + ticks };
    if (hasDeed) cover.deed = 'due';
    this.asked.covers[type] = cover;
  }

  #review(type: Passing): void {
    const { covers } = this.asked;
    const cover = covers[type];
    if (!cover) return;
    const { tick } = this.stage;
    const running = cover.deed ? this.#deedsRunning(cover.cardId) : [];
    const isEarly =
      type === 'slow_motion' && cover.deed === 'due' && this.#isWalkingUp(cover, running);
    if (isEarly) cover.until = tick + 2;
    else if (running.length > 0) {
      cover.deed = 'on';
      cover.until = tick + 1 + (running.every(isLine) ? 0 : ticksIn(LASTS[type].after));
    } else if (cover.deed === 'on') cover.deed = 'past';
    // The next line or entrance is neither drawn out nor left out of sight.
    const isNext = (card: Action) => isLine(card) || comesIn(card);
    const givesWay = cover.deed === 'past' && this.stage.cardsRunning().some(isNext);
    if (givesWay || tick >= cover.until) covers[type] = undefined;
  }

  /** The walk up to a partner or a thing is no part of the deed, unless it is a chase. */
  #isWalkingUp({ cardId }: Cover, running: readonly Action[]): boolean {
    if (running.length === 0) return false;
    const { figures, props } = this.stage.frame();
    const { deeds } = coveredBy(this.stage.scene, cardId);
    return running.every((action) => {
      const [goalId] = action.type === 'chase' ? [] : thingsInAction(action);
      const doerId = deeds.find(({ card }) => card.id === action.id)?.row.id;
      const doer = figures.find(({ id }) => id === doerId);
      const goal = [...figures, ...props].find(({ id }) => id === goalId);
      return doer && goal && Math.abs(goal.position.x - doer.position.x) > ARRIVED * doer.scale;
    });
  }

  #deedsRunning(cardId: Id): Action[] {
    const { deeds } = coveredBy(this.stage.scene, cardId);
    return this.stage.cardsRunning().filter(({ id }) => deeds.some(({ card }) => card.id === id));
  }

  #subjectsOf(action: Action<'close_up'>): Id[] {
    if (action.thing_id !== undefined) return [action.thing_id];
    const ids = coveredBy(this.stage.scene, action.id).deeds.flatMap(({ row, card }) =>
      crewNameOf(row.id) ? [] : [row.id, ...thingsInAction(card)],
    );
    return [...new Set(ids)];
  }

  #level(ramp: Ramp | undefined): number {
    return levelOf(ramp, this.stage.tick);
  }

  #steer(name: keyof typeof RAMP_TICKS, isOn: boolean): void {
    const [ramp, to, since] = [this.asked[name], Number(isOn), this.stage.tick];
    if ((ramp?.to ?? 0) === to || (ramp && since - ramp.since < STEADY_TICKS)) return;
    this.asked[name] = { since, from: this.#level(ramp), to, rate: 1 / RAMP_TICKS[name] };
  }
}
