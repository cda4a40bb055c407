/** Draws a figure that is a child's own picture. */
import { boxAround, cornersOf, grow } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { add, times, type Point } from '../../maths/point.ts';
import type { Likeness } from '../../scene/cast.ts';
import type { LiveDrawing, Look } from '../../scene/look.ts';
import { skeletonOf } from '../../scene/skeleton/skeleton.ts';
import type { Expression, FigureFrame } from '../../sim/frame.ts';
import { bounds, type Put } from '../drawing.ts';
import { WIDEST_MOUTH } from '../figure/face.ts';
import { moodOf } from '../figure/mood.ts';
import type { Presenter, Staging } from '../figure/presenting.ts';
import { carry, followedBy, ontoStrip, placementOf, type Affine } from './affine.ts';
import { LIMB_NAMES, type LimbName } from './armature.ts';
import { stripOf } from './bend.ts';
import {
  breadthOf,
  clearOfGround,
  poseHead,
  poseLimb,
  poseTrunk,
  talkingBodily,
} from './posing.ts';
import { puppetOf, type Link, type Puppet } from './puppet.ts';
import { badgeOf, hatOf } from './trimmings.ts';

type Layer = LimbName | 'trunk' | 'head';

/**
 * From back to front. The limbs that were drawn ahead are the far ones, so a person drawn from the
 * front is seen from three quarters: one arm swings behind the body, and the other across it.
 */
const LAYERS = {
  sideOn: ['left_arm', 'left_leg', 'right_leg', 'trunk', 'head', 'right_arm'],
  faceOn: ['left_leg', 'right_leg', 'trunk', 'head', 'left_arm', 'right_arm'],
  onAllFours: ['left_leg', 'left_arm', 'right_leg', 'right_arm', 'trunk', 'head'],
} as const satisfies Record<string, readonly Layer[]>;
const SIDE_ON = 0.35;
/** px. A wider body would hide its far arm altogether. */
const BROAD = 100;

/** These pass too quickly, or too often, to be worth a badge. */
const UNBADGED: readonly Expression[] = ['plain', 'effort'];
const BADGE = { size: 0.55, gap: 22 };

function poseOf(puppet: Puppet, figure: FigureFrame, { scale, tick, voice, ground }: Staging) {
  const { armature } = puppet;
  const size = armature.unit * scale;
  const open = (moodOf(figure, tick, voice).mouth ?? 0) / WIDEST_MOUTH;
  const resting = ground ? clearOfGround(puppet, figure, size, ground) : figure;
  const trunk = poseTrunk(armature, talkingBodily(armature, resting, open), size);
  const limbOf = (name: LimbName) => {
    const limb = puppet.limbs[name]?.limb;
    return limb ? poseLimb(name, limb, resting, trunk, size) : [];
  };
  return { trunk, head: poseHead(armature, resting, trunk, open), limbOf };
}

const strip: number[] = [];

function putLink(put: Put, link: Link, before: Affine, after: Affine, size: number) {
  stripOf(link.bend, before, after, strip);
  let index = 0;
  for (const { corners, piece } of link.triangles)
    put(piece, placementOf(ontoStrip(corners, strip, index++), size));
  put(link.part, placementOf(after, size));
}

function puppetPresenter(puppet: Puppet, look: Look): Presenter {
  const { armature, crown } = puppet;
  const { unit } = armature;
  const hat = hatOf(look, puppet);
  const top = Math.min(crown.y, ...puppet.rims.head.map(({ y }) => y));
  const headroom = Math.max(armature.head.y - top, armature.headRadius) * unit + (hat?.rise ?? 0);

  return {
    headroom,
    put(put, figure, staging) {
      const { scale } = staging;
      const size = unit * scale;
      const { trunk, head, limbOf } = poseOf(puppet, figure, staging);
      const isSideOn = Math.abs(figure.turn) > SIDE_ON && armature.girth * unit < BROAD;
      const upright = isSideOn ? LAYERS.sideOn : LAYERS.faceOn;
      for (const layer of armature.plan === 'four_legs' ? LAYERS.onAllFours : upright) {
        if (layer === 'trunk') put(puppet.trunk, placementOf(trunk, size));
        else if (layer === 'head') {
          if (puppet.head) putLink(put, puppet.head, trunk, head, size);
          if (hat) put(hat.drawing, placementOf(followedBy(hat.onHead, head), hat.size * scale));
        } else {
          const maps = [trunk, ...limbOf(layer)];
          puppet.limbs[layer]?.links.forEach((link, index) => {
            putLink(put, link, maps[index] ?? trunk, maps[index + 1] ?? trunk, size);
          });
        }
      }
      if (UNBADGED.includes(figure.expression)) return;
      const aside = armature.headRadius * size + BADGE.gap * scale;
      const behind = { x: -Math.sign(breadthOf(figure)) * 0.85, y: -0.6 };
      const at = add(carry(head, armature.head), times(behind, aside));
      put(badgeOf(figure.expression), { at, scale: BADGE.size * scale });
    },
    putFace: (put, at, scale) => put(puppet.face, { at, scale }),
    framing(figure, crop) {
      const { trunk, head, limbOf } = poseOf(puppet, figure, { scale: 1, tick: 0 });
      const { x, y } = carry(head, armature.head);
      const radius = armature.headRadius * unit * 1.4;
      const face = bounds(x - radius, y - headroom, x + radius, y + radius);
      if (crop === 'head') return grow(face, 6);
      const rim = (points: readonly Point[] = [], map = trunk) =>
        points.map((at) => carry(map, at));
      const all = [
        ...(hat ? cornersOf(face) : []),
        ...Object.values(figure.joints),
        ...rim(puppet.rims.trunk),
        ...rim(puppet.rims.head, head),
        ...LIMB_NAMES.flatMap((name) => rim(puppet.limbs[name]?.rim, limbOf(name).at(-1))),
      ];
      return grow(boxAround(all), 10);
    },
  };
}

const presenters = perObject((puppet: Puppet) =>
  perObject((look: Look) => puppetPresenter(puppet, look)),
);

export const presenterOfDrawing = (image: HTMLImageElement, drawing: LiveDrawing, who: Likeness) =>
  presenters(puppetOf(image, drawing, skeletonOf(who).plan))(who.look);
