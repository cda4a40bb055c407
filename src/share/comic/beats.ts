/** What in a run is worth a picture. */
import type { Point } from '../../maths/point.ts';
import type { ActionType } from '../../scene/actions/registry.ts';
import { thingsInAction } from '../../scene/lookup.ts';
import type { Id } from '../../scene/types.ts';
import type { Cue, SimEvent, TickReport } from '../../sim/events.ts';

/** A word that is lettered across a panel. */
export type Noise = 'splash' | 'crash' | 'pow' | 'boing' | 'poof' | 'bang' | 'hooray';

export interface Beat {
  /** Beats of one name and cast are the same thing happening again. */
  readonly name: string;
  readonly tick: number;
  /** Who and what must be in the picture, the doer first. */
  readonly ids: readonly Id[];
  /** Ticks until it looks its best. */
  readonly delay: number;
  /** A small one gets a panel only where nothing else is told for a while. */
  readonly isBig: boolean;
  readonly noise?: Noise;
  readonly at?: Point;
}

type Kind = Pick<Beat, 'delay' | 'isBig' | 'noise'>;

const big = (delay: number, noise?: Noise): Kind => ({ delay, isBig: true, noise });
const small = (delay: number, noise?: Noise): Kind => ({ delay, isBig: false, noise });

const CUES: Partial<Record<Cue['type'], Kind>> = {
  splash: big(14, 'splash'),
  hug: big(12),
  clap: big(1),
  kick: big(5, 'pow'),
  throw: big(8),
  bonk: big(3, 'pow'),
  flip: big(14),
  magic: big(20, 'poof'),
  puff: big(20, 'poof'),
  sparkle: big(30),
  confetti: big(40),
  bang: big(10, 'bang'),
  boom: big(8, 'bang'),
  grow: big(50),
  shrink: big(50),
  bounce: small(14, 'boing'),
  jump: small(16),
  poof: small(10),
  collect: small(3),
};

const DEEDS: Partial<Record<ActionType, Kind>> = {
  gesture: small(40),
  pose: small(30),
  climb: small(40),
  sneak: small(50),
  chase: small(40),
  move_to: small(50),
  walk_on: small(70),
};

/** These are seen best as they end. */
const DEEDS_DONE: Partial<Record<ActionType, Kind>> = {
  give: big(0),
  pick_up: small(0),
  sit_on: small(0),
  go_to_bed: small(0),
};

function kindOf(event: SimEvent): Kind | undefined {
  switch (event.type) {
    case 'state_changed':
      return event.state === 'ragdoll' ? big(20, 'crash') : undefined;
    case 'won':
      return big(30, 'hooray');
    case 'lost':
    case 'knocked_out':
      return big(20);
    case 'entered_area':
      return big(8);
    case 'button_pressed':
      return big(12);
    case 'grabbed':
    case 'collided':
      return small(event.type === 'grabbed' ? 40 : 6);
    case 'action_started':
      return DEEDS[event.action.type];
    case 'action_finished':
      return DEEDS_DONE[event.action.type];
    default:
      return undefined;
  }
}

function beatOf(event: SimEvent): Beat | undefined {
  const kind = kindOf(event);
  if (!kind) return undefined;
  const { type, tick, id } = event;
  if (!('action' in event)) return { ...kind, name: type, tick, ids: [id] };
  return {
    ...kind,
    name: `card ${event.action.id}`,
    tick,
    ids: [id, ...thingsInAction(event.action)],
  };
}

export function beatsIn({ events, cues }: TickReport): Beat[] {
  const cued = cues.flatMap(({ type, tick, id, at }) => {
    const kind = CUES[type];
    return kind ? { ...kind, name: type, tick, ids: [id], at } : [];
  });
  return [...events.flatMap((event) => beatOf(event) ?? []), ...cued];
}
