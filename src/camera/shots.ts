/** What should be in the picture: as the camera's cards ask, or else as it thinks best. */
import { centreOf, grow, type Box } from '../maths/box.ts';
import { distance, ORIGIN } from '../maths/point.ts';
import { isLine } from '../scene/actions/order.ts';
import { firstSight } from '../scene/geometry/first-sight.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { CameraShot } from '../sim/crew-frame.ts';
import { steadyHeadOf } from '../sim/frame.ts';
import { groundUnder, leadRoomIn, withLeadRoom, type Attention } from './attention.ts';
import type { Subject } from './subjects.ts';

/** The picture's height in px of the world. */
const CLOSE = { face: 290, thing: 300, body: 430, most: 680 };
const FOLLOW = { least: 690, most: 1100 };
const WIDE = { least: 1150, most: 2400 };

export interface Plan extends Attention {
  /** It shows head and shoulders. */
  readonly isFace?: boolean;
}

const keepsStill = ({ figure, stirs, deeds }: Subject): boolean =>
  figure?.state === 'animated' &&
  !stirs &&
  deeds.every((deed) => isLine(deed) || deed.type === 'face' || deed.type === 'wait');

function faceOf({ box, figure }: Subject): Box {
  if (!figure) return box;
  const look = figure.turn * 25;
  const bottom = steadyHeadOf(figure).y + 125 * figure.scale;
  return { left: box.left + look, right: box.right + look, top: box.top, bottom };
}

/** px/s, and px. */
const SENT_OFF = { speed: 350, within: 350 };

/** Once a deed has sent a thing or a partner flying, the close-up goes with that. */
export function withWhatFlies(
  who: readonly Subject[],
  subjects: ReadonlyMap<Id, Subject>,
  leadId?: Id,
): readonly Subject[] {
  const [doer] = who;
  if (!doer) return who;
  const isSentOff = (subject: Subject) =>
    (!subject.figure || (who.includes(subject) && subject.deeds.length === 0)) &&
    distance(subject.velocity, ORIGIN) > SENT_OFF.speed + Math.abs(doer.velocity.x) &&
    distance(centreOf(subject.box), centreOf(doer.box)) < SENT_OFF.within;
  const followed = leadId === undefined || leadId === doer.id ? undefined : subjects.get(leadId);
  const flier = followed ?? [...subjects.values()].find(isSentOff);
  return flier ? [flier, ...who.filter((subject) => subject !== flier)] : who;
}

/** `mayBeFace` is false once its subject has moved, so that the shot does not go in and out. */
export function closeUpOf(
  scene: Scene,
  who: readonly Subject[],
  mayBeFace: boolean,
): Plan | undefined {
  const [lead, ...others] = who;
  if (!lead) return undefined;
  if (mayBeFace && who.every(keepsStill)) {
    const wishes = who.map((subject) => ({ box: faceOf(subject), most: CLOSE.most }));
    return { lead, wishes, least: CLOSE.face, isFace: true };
  }
  const own = withLeadRoom(lead, 60);
  const wishes = [
    { box: lead.figure ? own : grow(own, 30), most: Infinity },
    ...groundUnder(scene, lead, lead.figure || lead.stirs ? CLOSE.most : CLOSE.body),
    ...others.map(({ box }) => ({ box, most: CLOSE.most })),
  ];
  return { lead, wishes, least: lead.figure ? CLOSE.body : CLOSE.thing };
}

export const followOf = (scene: Scene, lead: Subject, shape: number): Plan => ({
  lead,
  wishes: [
    { box: withLeadRoom(lead, leadRoomIn(shape)), most: Infinity },
    ...groundUnder(scene, lead, FOLLOW.most),
  ],
  least: FOLLOW.least,
});

/** The whole cast, and the place where the scene began, if it can be had with the action. */
export function wideOf(scene: Scene, subjects: ReadonlyMap<Id, Subject>, action?: Plan): Plan {
  const opening = firstSight(scene);
  const place = { ...opening, top: centreOf(opening).y, bottom: centreOf(opening).y };
  const boxes = [
    ...(action?.wishes.slice(0, 2).map(({ box }) => box) ?? []),
    ...[...subjects.values()].filter(({ floats }) => !floats).map(({ box }) => box),
    place,
  ];
  return { wishes: boxes.map((box) => ({ box, most: WIDE.most })), least: WIDE.least };
}

export const nameOfShot = (shot?: CameraShot): string => (shot ? `${shot.kind} ${shot.since}` : '');
