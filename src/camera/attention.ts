/** What a cartoon's director would want in the picture, with what matters most first. */
import { boxAround, centreOf, grow, type Box } from '../maths/box.ts';
import { clamp } from '../maths/number.ts';
import { distance } from '../maths/point.ts';
import { ACTIONS, type Action, type ActionType } from '../scene/actions/registry.ts';
import { surfaceFor } from '../scene/geometry/ground.ts';
import { waterFor } from '../scene/geometry/pools.ts';
import { thingsInAction } from '../scene/lookup.ts';
import type { Id, Scene } from '../scene/types.ts';
import { tallnessOf } from './aiming.ts';
import { placeIn, union, type Subject } from './subjects.ts';

/** It is left out if the picture would have to be taller than `most` px of the world to hold it. */
export interface Wish {
  readonly box: Box;
  readonly most: number;
}

export interface Attention {
  /** Whom the shot is of. */
  readonly lead?: Subject;
  readonly wishes: readonly Wish[];
  /** px of the world. The picture is no less tall. */
  readonly least: number;
  /** Something besides its lead is on the move, and a cut would lose it. */
  readonly isBusy?: boolean;
}

/** The picture's height in px of the world, in which a figure is about 300 tall. */
const LEAST = { talk: 560, deed: 620, move: 690, thing: 760, held: 900 };
const MOST = {
  onlooker: 700,
  listener: 800,
  place: 840,
  partner: 1000,
  action: 1350,
  flight: 1700,
};
/** Of more than this many, it minds only the nearest. */
export const CROWD = 24;
/** Seconds by which the camera trails what it follows. */
export const LAG = 0.4;

const WAITS: readonly ActionType[] = ['wait', 'wait_for_message', 'repeat'];

const isSeen = ({ type }: Action): boolean =>
  ACTIONS[type].performer !== 'stage' && !WAITS.includes(type);

export const isActive = ({ stirs, floats, deeds, figure, isHeld = false }: Subject): boolean =>
  isHeld || (stirs && !floats) || figure?.speech !== undefined || deeds.some(isSeen);

/** px of the world that a picture of this shape can spare ahead of a runner. */
export const leadRoomIn = (shape: number): number => 340 * shape * tallnessOf(shape);

/** With room for where it is going, but not for beyond that. A figure that stands has a little, to look into. */
export function withLeadRoom(subject: Subject, most: number): Box {
  const { box, velocity, figure, stirs, bound } = subject;
  const isOnFoot = figure?.state === 'animated';
  const room = clamp(velocity.x * (isOnFoot ? 1.8 : 0.5), -most, most);
  let ahead = stirs ? velocity.x * LAG + room : (figure?.turn ?? 0) * Math.min(most, 60);
  const toGo = bound ? bound.x - centreOf(box).x : Infinity;
  if (stirs && Math.abs(toGo) < Math.abs(ahead)) ahead = toGo;
  const climb = velocity.y * LAG;
  const isDownhill = figure?.support.length && climb > 30 && Math.abs(velocity.x) > velocity.y;
  const top = box.top + (figure?.support.length ? 0 : clamp(climb * 0.7, -200, 0));
  const bottom = box.bottom + (isDownhill ? climb : 0);
  return union(box, { left: box.left + ahead, right: box.right + ahead, top, bottom });
}

/** It goes somewhere or is sent flying, and is not merely getting up or jumping for joy. */
function travels({ velocity, figure, deeds }: Subject): boolean {
  if (!figure) return true;
  const isFlung = Math.abs(velocity.y) > 700 && !deeds.some(({ type }) => type === 'jump');
  return figure.state !== 'recovering' && (Math.abs(velocity.x) > 150 || isFlung);
}

/** Keeps the ground or the water under what flies, so that the picture does not bob with it. */
export function groundUnder(scene: Scene, { box, figure }: Subject, most: number): Wish[] {
  if (figure?.support.length) return [];
  const ground = waterFor(scene.terrain, centreOf(box)) ?? surfaceFor(scene.terrain, centreOf(box));
  return ground ? [{ box: boxAround([ground]), most }] : [];
}

const ageOf = ({ figure }: Subject): number => figure?.speech?.age ?? Infinity;

export interface Memory {
  readonly leadId?: Id;
  /** Those that were active a moment ago, and are given time to land. */
  readonly lingering: ReadonlySet<Id>;
  /** The figures that have led, the latest first. */
  readonly cast: readonly Id[];
}

/** What is held; or else the newest speaker; or else whoever led, so long as they go on; or else a figure before a thing. */
function ranked(subjects: readonly Subject[], { leadId, lingering }: Memory): Subject[] {
  const rank = (subject: Subject) => {
    const isLead = subject.id === leadId;
    if (subject.isHeld) return isLead ? -2 : -1;
    if (subject.figure?.speech) return 0;
    if (!isActive(subject)) return isLead ? 5 : 6;
    if (subject.figure) return isLead ? 1 : 2;
    return isLead ? 3 : 4;
  };
  return subjects
    .filter((subject) => isActive(subject) || lingering.has(subject.id))
    .sort((a, b) => rank(a) - rank(b) || (rank(a) === 0 ? ageOf(a) - ageOf(b) : 0));
}

/** Nothing, while nobody speaks or acts. */
export function attentionOf(
  scene: Scene,
  subjects: ReadonlyMap<Id, Subject>,
  memory: Memory,
  shape: number,
): Attention | undefined {
  const all = [...subjects.values()];
  const [lead, ...rest] = ranked(all, memory);
  if (!lead) return undefined;
  const away = ({ box }: Subject) => distance(centreOf(box), centreOf(lead.box));
  const nearest = (some: Subject[]) => some.sort((a, b) => away(a) - away(b)).slice(0, CROWD);
  const others = rest.length > CROWD ? nearest(rest) : rest;
  const wish = (most: number) => (subject: Subject) => ({ box: subject.box, most });
  const named = (ids: readonly Id[]) => ids.flatMap((id) => subjects.get(id) ?? []);
  const isTalk = lead.figure?.speech !== undefined;
  const places = lead.deeds.flatMap((deed) =>
    placeIn(deed).map((place) => ({
      box: { ...grow(boxAround([place]), 80), bottom: place.y },
      most: deed.type === 'move_to' ? MOST.place : MOST.action,
    })),
  );
  const onlookers = nearest(all.filter(({ figure }) => figure));
  const wishes = [
    { box: withLeadRoom(lead, leadRoomIn(shape)), most: Infinity },
    ...groundUnder(scene, lead, MOST.flight),
    ...others.filter(isActive).map((other) => ({
      box: other.figure ? other.box : withLeadRoom(other, leadRoomIn(shape)),
      most: other.isHeld ? MOST.flight : travels(other) ? MOST.action : MOST.listener,
    })),
    ...named(lead.deeds.flatMap(thingsInAction)).map(wish(MOST.partner)),
    ...places,
    ...others.map((other) => wish(other.figure ? MOST.listener : MOST.action)(other)),
    ...named(memory.cast.slice(0, 2)).map(wish(MOST.listener)),
    ...onlookers.slice(0, 2).map(wish(MOST.listener)),
    ...onlookers.slice(2).map(wish(MOST.onlooker)),
    ...all.filter(({ floats }) => floats).map(wish(MOST.listener)),
  ];
  const size = !lead.figure ? 'thing' : lead.stirs ? 'move' : isTalk ? 'talk' : 'deed';
  const isBusy = others.some((other) => other.stirs || !other.figure);
  return { lead, wishes, least: LEAST[lead.isHeld ? 'held' : size], isBusy };
}
