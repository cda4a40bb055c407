/** Puts an animal's head together: horns or mane, ears, face, and what it carries. */
import { unwind } from '../../maths/angle.ts';
import { clamp } from '../../maths/number.ts';
import { subtract } from '../../maths/point.ts';
import { AT_REST, type Manner } from '../../sim/manner.ts';
import type { Put } from '../drawing.ts';
import { HEAD_SIZE } from '../figure/builds.ts';
import { WIDEST_MOUTH, type Mood } from '../figure/face.ts';
import type { GroundFinder } from '../figure/layout.ts';
import { FEELINGS } from './feelings.ts';
import { pointOn, type Mount } from './mount.ts';
import type { Parts } from './parts.ts';

/** A head is drawn larger than it collides, and has a muzzle. One that lies on the ground rests its chin there. */
export function clearOfGround(
  head: Mount,
  { skeleton, breed, unit }: Parts,
  ground: GroundFinder,
): Mount {
  const radius = skeleton.headRadius * HEAD_SIZE * head.scale;
  const floor = ground(head.at, 2.5 * radius);
  if (floor === undefined) return head;
  const at = { x: head.at.x, y: Math.min(head.at.y, floor - radius) };
  const mouth = subtract(skeleton.rest.mouth, skeleton.rest.head);
  const room = floor - at.y - breed.head.muzzle.radius * unit * head.scale * 0.6;
  // Both are radians down from level.
  const lowest = Math.asin(clamp(room / (Math.hypot(mouth.x, mouth.y) * head.scale), -1, 1));
  const dip = unwind(head.rotation * head.way + Math.atan2(mouth.y, mouth.x));
  const sunk = Math.max(0, Math.min(dip, Math.PI - dip) - lowest);
  return { ...head, at, rotation: head.rotation - head.way * sunk * (dip < Math.PI / 2 ? 1 : -1) };
}

interface HeadPosing {
  readonly view: number;
  readonly mood: Mood;
  readonly manner?: Manner;
  /** The twitch of the ear on each side. */
  readonly flick?: (side: number) => number;
  readonly putMouthful?: () => void;
}

export function putHead(put: Put, parts: Parts, head: Mount, posing: HeadPosing): void {
  const { view, manner = AT_REST, flick = () => 0, putMouthful } = posing;
  const mood = putMouthful ? { ...posing.mood, mouth: WIDEST_MOUTH } : posing.mood;
  const mount = { ...head, scale: head.scale * parts.unit };
  const placed = { ...mount, stretchX: head.way };
  const { ear, crest } = parts.breed.head;
  const { droop } = FEELINGS[mood.expression];
  const putEar = (side: number) => {
    const [x, y] = ear.root;
    const sunk = ear.hangs
      ? -0.25 * droop - 1.3 * Math.max(0, manner.lift)
      : droop + 0.3 * manner.lift;
    const trail =
      manner.hair * (ear.hangs ? 0.25 + 0.5 * Math.min(1, Math.abs(manner.hair)) : -0.3);
    put(parts.ear(), {
      at: pointOn(mount, side * x - view * (side > 0 ? 3 : 0), y),
      rotation:
        head.rotation + trail + head.way * side * (sunk + flick(side) * (ear.hangs ? -0.6 : 1)),
      scale: mount.scale,
      stretchX: head.way * side * (side > 0 ? 1 - 0.15 * view : 1),
    });
  };
  const isOver = (side: number) => ear.hangs && (side < 0 || view < 0.5);
  if (crest) put(parts.crest(view), placed);
  for (const side of [-1, 1]) if (!isOver(side)) putEar(side);
  put(parts.head(view, mood), placed);
  putMouthful?.();
  if (putMouthful) put(parts.head(view, mood, true), placed);
  for (const side of [-1, 1]) if (isOver(side)) putEar(side);
}
