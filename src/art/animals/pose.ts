/** Puts an animal's parts on a frame's joints, from back to front. */
import { clamp, mix } from '../../maths/number.ts';
import { add, distance, rotate, subtract, type Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { socketIn, type FigureFrame, type Side } from '../../sim/frame.ts';
import { AT_REST, type Manner } from '../../sim/manner.ts';
import type { Put } from '../drawing.ts';
import { moodOf } from '../figure/mood.ts';
import type { Staging } from '../figure/presenting.ts';
import { FEELINGS, flickOf } from './feelings.ts';
import { clearOfGround, putHead } from './head-pose.ts';
import { ankleOf } from './legs.ts';
import { pointOn, type Mount } from './mount.ts';
import { stepped, TAIL_CURLS, type Parts } from './parts.ts';

/** Beyond this much of a turn, it is seen from the side. */
const SIDE_ON = 0.3;
/** Seen from the front, its left is on the right of the picture. */
const OUTWARD = { left: 1, right: -1 } as const;

const LEGS = {
  left: {
    front: {
      socket: 'left_shoulder',
      knee: 'left_elbow',
      foot: 'left_hand',
      upper: 'left_arm',
      lower: 'left_forearm',
      name: 'left_front',
    },
    hind: {
      socket: 'left_hip',
      knee: 'left_knee',
      foot: 'left_foot',
      upper: 'left_thigh',
      lower: 'left_shin',
      name: 'left_hind',
    },
  },
  right: {
    front: {
      socket: 'right_shoulder',
      knee: 'right_elbow',
      foot: 'right_hand',
      upper: 'right_arm',
      lower: 'right_forearm',
      name: 'right_front',
    },
    hind: {
      socket: 'right_hip',
      knee: 'right_knee',
      foot: 'right_foot',
      upper: 'right_thigh',
      lower: 'right_shin',
      name: 'right_hind',
    },
  },
} as const;

/** One animal in one picture. */
interface Posing extends Staging {
  readonly put: Put;
  readonly parts: Parts;
  readonly figure: FigureFrame;
  readonly manner: Manner;
  readonly trunk: Mount;
  /** From 0, seen from the front, to 1. */
  readonly turn: number;
}

/** Radians clockwise from hanging straight down. */
const hangOf = (from: Point, to: Point) => Math.atan2(from.x - to.x, to.y - from.y);

function putLeg(posing: Posing, side: Side, end: 'front' | 'hind', isFar: boolean): void {
  const { put, parts, figure, scale, turn, ground, trunk } = posing;
  const { girth, lengths } = parts.skeleton;
  const [leg, isHind, stretchX] = [LEGS[side][end], end === 'hind', trunk.way];
  const aside = { x: OUTWARD[side] * girth * (isHind ? 0.3 : 0.19) * (1 - turn) * scale, y: 0 };
  const socket = add(socketIn(figure, leg.socket), aside);
  const [knee, foot] = [add(figure.joints[leg.knee], aside), add(figure.joints[leg.foot], aside)];

  // A foot lies along the ground as it comes down to it, and otherwise follows its leg.
  const [ankleHeight, reach] = [ankleOf(parts.breed), 16 * scale];
  const floorAt = (x: number) => ground?.({ x: foot.x + x, y: foot.y - reach }, 2 * reach);
  const [floor, behind, ahead] = [floorAt(0), floorAt(-4), floorAt(4)];
  const rise = behind === undefined || ahead === undefined ? 0 : (ahead - behind) / 8;
  const lifted =
    !ground || figure.support.includes(leg.name)
      ? 0
      : floor === undefined
        ? 1
        : (floor - foot.y) / reach;
  const loose = figure.state === 'ragdoll' ? 1 : clamp(lifted, 0, 1);
  const rotation = mix(Math.abs(rise) < 1.1 ? Math.atan(rise) : 0, hangOf(knee, foot), loose);
  const ankle = add(foot, rotate({ x: 0, y: -ankleHeight * scale }, rotation));

  const bone = (from: Point, to: Point, length: number) => {
    const stretchY = clamp(distance(from, to) / (length * scale), 0.3, 1.5);
    return { at: from, rotation: hangOf(from, to), scale, stretchX, stretchY };
  };
  const upper = Math.round(lengths[leg.upper]);
  const lower = Math.max(4, Math.round(lengths[leg.lower] - ankleHeight));
  put(parts.thigh(upper, isHind, isFar), bone(socket, knee, upper));
  put(parts.shank(lower, isFar), bone(knee, ankle, lower));
  put(parts.foot(turn > SIDE_ON ? 1 : 0, isFar), { at: foot, rotation, scale, stretchX });
}

/** It wags, streams out in a run, rises in a fall, and lies on the ground instead of going into it. */
function putTail({ put, parts, figure, manner, trunk, turn, tick, ground, scale }: Posing): void {
  const { rest, girth } = parts.skeleton;
  const root = { x: -girth * 0.4 * parts.breed.trunk.rump, y: -girth * 0.2 };
  const at = pointOn(trunk, root.x * turn, root.y);
  const tip = subtract(subtract(rest.tail, rest.hip), root);
  const { droop, wag, rate } = FEELINGS[figure.expression];
  const swing = figure.state === 'ragdoll' ? 0 : wag * mix(parts.breed.tail.wag, 1, wag);
  const phase = tick * rate * (1 + (figure.id % 5) / 25);
  const level = -Math.atan2(-tip.y, -tip.x) * 0.7 * clamp(manner.cape * trunk.way, 0, 1);
  // Radians upward.
  const raised =
    level + 0.6 * manner.lift - droop * (tip.y < 0 ? 1.2 : 0.3) + swing * Math.sin(phase);
  const stretchX = trunk.way * mix(0.6, 1, turn);
  const turned = (more: number) => trunk.rotation + (raised + more) * trunk.way;
  const isClear = (rotation: number) => {
    const end = add(at, rotate({ x: tip.x * stretchX * scale, y: tip.y * scale }, rotation));
    return end.y <= at.y || ground?.({ x: end.x, y: at.y }, end.y - at.y + 8 * scale) === undefined;
  };
  const tries = upTo(ground ? 48 : 1).map((step) =>
    turned(Math.ceil(step / 2) * (step % 2 ? 0.06 : -0.06)),
  );
  const lag =
    -2.2 * swing * Math.cos(phase) +
    (manner.hair - manner.cape) * trunk.way +
    Math.sin(tick / 3.5) * 0.6 * Math.abs(manner.cape);
  const drawing = parts.tail(Math.round(clamp(lag, -1, 1) * TAIL_CURLS));
  put(drawing, { at, rotation: tries.find(isClear) ?? turned(0), scale, stretchX });
}

/** Wings beat in a run and in the air. Seen from the front, they spread to both sides. */
function putWing(
  { put, parts, figure, manner, trunk, turn, tick, scale }: Posing,
  isFar: boolean,
): void {
  const { girth, lengths } = parts.skeleton;
  const isFlying = figure.state === 'animated' && figure.support.length === 0;
  const effort = isFlying ? 1 : Math.min(1, Math.abs(manner.cape)) * 0.6;
  const beat = Math.sin(tick / 22) * 0.05 + Math.sin(tick / 3.4) * 0.4 * effort;
  const spread = isFar && turn <= SIDE_ON ? -1 : 1;
  const along = lengths.torso * (isFar ? 0.72 : 0.52) * turn - (1 - turn) * spread * girth * 0.3;
  put(parts.wing(isFar && turn > SIDE_ON), {
    at: pointOn(trunk, along, -girth * 0.26),
    rotation:
      trunk.rotation + trunk.way * Math.sign(spread) * (beat + (isFar ? 0.3 : -0.05) * turn),
    scale,
    stretchX: trunk.way * spread,
    stretchY: figure.state === 'ragdoll' ? 0.55 : 1 - Math.abs(beat) * 0.4,
  });
}

export function putAnimal(put: Put, parts: Parts, figure: FigureFrame, staging: Staging): void {
  const { joints, manner = AT_REST, breadth = figure.turn } = figure;
  const { scale, tick, ground } = staging;
  const { lengths } = parts.skeleton;
  const [way, turn] = [breadth < 0 ? -1 : 1, Math.min(1, Math.abs(breadth))];
  const [isSideOn, view] = [turn > SIDE_ON, stepped(turn)];
  const spine = subtract(joints.neck, joints.hip);
  const pitch = Math.atan2(spine.y * way, spine.x * way);
  const trunk = { at: joints.hip, rotation: isSideOn ? pitch : 0, scale, way };
  const posing = { ...staging, put, parts, figure, manner, trunk, turn };
  const [near, far] = way < 0 ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const { fleece, wings } = parts.breed.trunk;
  const looks = figure.turn + manner.glance;
  const carried = { at: joints.head, rotation: figure.headTilt, scale, way: looks < 0 ? -1 : 1 };
  const head =
    ground && figure.state !== 'animated' ? clearOfGround(carried, parts, ground) : carried;
  const neck = {
    at: joints.neck,
    rotation: hangOf(head.at, joints.neck),
    scale,
    stretchX: way,
    stretchY: clamp(distance(head.at, joints.neck) / (lengths.head * scale), 0.7, 1.3),
  };
  const seen = distance(joints.hip, joints.neck) / (lengths.torso * scale);
  const share = stepped(seen);
  const putForeground = () => {
    putLeg(posing, isSideOn ? near : far, isSideOn ? 'hind' : 'front', false);
    putLeg(posing, near, 'front', false);
  };

  if (wings) putWing(posing, true);
  if (wings && !isSideOn) putWing(posing, false);
  if (!isSideOn) putTail(posing);
  putLeg(posing, far, 'hind', true);
  putLeg(posing, isSideOn ? far : near, isSideOn ? 'front' : 'hind', true);
  if (isSideOn) putTail(posing);
  if (fleece) putForeground();
  put(parts.nape(view), neck);
  put(parts.trunk(share, isSideOn), {
    ...trunk,
    rotation: pitch,
    stretchX: way * (share > 0.5 ? seen / share : 1),
  });
  if (!fleece) putForeground();
  put(parts.throat(view), neck);
  if (wings && isSideOn) putWing(posing, false);

  putHead(put, parts, head, {
    view: stepped(Math.abs(looks)),
    mood: moodOf(figure, tick, staging.voice),
    manner,
    flick: (side) => flickOf(figure.id, side, tick),
    putMouthful: staging.putMouthful,
  });
}
