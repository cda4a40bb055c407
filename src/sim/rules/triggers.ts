/** When each trigger fires: on an event, or by the clock. */
import { distance } from '../../maths/point.ts';
import type { Trigger, TriggerType } from '../../scene/triggers.ts';
import type { SimEvent } from '../events.ts';
import { ticksIn } from '../tuning.ts';

type Params<Type extends TriggerType> = Trigger<Type>['params'];
type EventOf<Type extends SimEvent['type']> = Extract<SimEvent, { type: Type }>;

export interface Watch<Type extends TriggerType = TriggerType> {
  readonly event?: SimEvent['type'];
  /** Whether an event of that type, about the source, is the one that is meant. */
  means?(params: Params<Type>, event: SimEvent): boolean;
  /** If it comes while the rule's list is playing, the rule fires when the list has ended. */
  readonly keeps?: boolean;
  /** The first tick on which it fires, from a given one on; Infinity for never. */
  dueFrom?(params: Params<Type>, tick: number): number;
}

const on = <Type extends TriggerType, Event extends SimEvent['type']>(
  event: Event,
  means?: (params: Params<Type>, event: EventOf<Event>) => boolean,
) => ({ event, means }) as Watch<Type>;

const anyOr = <Value>(wanted: Value | undefined, found: Value): boolean =>
  !wanted || wanted === found;

const once = (due: number, tick: number): number => (tick <= due ? due : Infinity);

/** px between a flag and the place that a rule remembers for it. */
const SAME_PLACE = 1;

const WATCHES: { readonly [Type in TriggerType]: Watch<Type> } = {
  collided: on('collided', (params, event) => anyOr(params.other_id, event.other_id)),
  tapped: on('tapped'),
  arrived_at_waypoint: on(
    'arrived',
    ({ waypoint_pos }, { target }) => distance(waypoint_pos, target) <= SAME_PLACE,
  ),
  entered_area: on('entered_area', (params, event) => anyOr(params.area_id, event.area_id)),
  action_finished: on('action_finished', ({ action_type }, { action }) =>
    anyOr(action_type, action.type),
  ),
  speech_finished: on('speech_finished'),
  queue_finished: on('queue_finished'),
  fell_off: on('fell_off'),
  entered_water: on('entered_water'),
  message: {
    ...on<'message', 'message'>('message', (params, event) => params.colour === event.colour),
    keeps: true,
  },
  button_pressed: on('button_pressed'),
  button_released: on('button_released'),
  hit: on('hit'),
  knocked_out: on('knocked_out'),
  all_rivals_out: on('all_rivals_out'),
  score_reached: on('scored', ({ score }, event) => event.before < score && score <= event.score),
  scene_started: { dueFrom: (_, tick) => once(1, tick) },
  timer: {
    dueFrom({ seconds, repeat }, tick) {
      const period = Math.max(1, ticksIn(seconds));
      return repeat ? Math.ceil(tick / period) * period : once(period, tick);
    },
  },
};

export const watchOf = ({ type }: Trigger): Watch => WATCHES[type];
