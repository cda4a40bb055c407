/** The appearance presenter: turns a look into drawings, and knows nothing of joints. */
import type { Box } from '../../maths/box.ts';
import { perObject, remembered } from '../../maths/memory.ts';
import type { Look, Stroke } from '../../scene/look.ts';
import type { Side } from '../../sim/frame.ts';
import { bounds, type Drawing } from '../drawing.ts';
import { serialOf } from '../serial.ts';
import { buildOf, type Build } from './builds.ts';
import type { Mood } from './face.ts';
import { hairOf, paintBackHair, paintHead } from './head.ts';
import { BONE_LENGTHS, BONE_PAINTERS, paintShoe, shaded, type Bone } from './limbs.ts';
import { boxWithStrokes, paintStrokes } from './strokes.ts';
import { paintCape, paintTorso } from './torso.ts';

/** What a child drew on a shin is apart from it, so that it can lie over the shoe. */
type Limb = Readonly<Record<Bone | 'shoe', Drawing> & { overShoe?: Drawing }>;

/** Every part faces right. `turn` runs from 0, seen from the front, to 1. */
export interface Appearance {
  readonly build: Build;
  readonly cape?: Drawing;
  limb(side: Side, far: boolean): Limb;
  torso(turn: number): Drawing;
  backHair(turn: number): Drawing | undefined;
  head(turn: number, mood: Mood): Drawing;
}

/** A turn is quick, so this many views between front and side look continuous. */
const VIEWS = [0, 0.25, 0.5, 0.75, 1];
const placeOf = (turn: number) => Math.round(turn * (VIEWS.length - 1));

const BOXES = {
  head: bounds(-66, -116, 76, 70),
  backHair: bounds(-82, -68, 82, 78),
  torso: bounds(-66, -8, 66, 128),
  cape: bounds(-58, -2, 58, 148),
  shoe: bounds(-20, -27, 33, 2),
};

export const appearanceOf = perObject((look: Look): Appearance => {
  const { drawings = {}, ...plain } = look;
  const name = `${Object.values(plain).join()},${look.drawings ? serialOf(drawings) : ''}`;
  const known = new Map<string, Drawing>();
  const part = (key: string, box: Box, paint: Drawing['paint']) =>
    remembered(known, key, () => ({ key: `${name} ${key}`, box, paint }));
  const headBox = boxWithStrokes(BOXES.head, drawings.head);
  const torsoBox = boxWithStrokes(BOXES.torso, drawings.torso);
  const { behind } = hairOf(look);

  function limb(side: Side, far: boolean): Limb {
    const lit = far ? shaded(look) : look;
    const boneBox = (kind: Bone) => bounds(-20, -19, 20, BONE_LENGTHS[kind] + 19);
    const bone = (kind: Bone, strokes?: readonly Stroke[]) =>
      part(
        `${kind} ${far} ${strokes ? side : ''}`,
        boxWithStrokes(boneBox(kind), strokes),
        (pen) => {
          BONE_PAINTERS[kind](pen, lit);
          paintStrokes(pen, strokes);
        },
      );
    const onShin = drawings[`${side}_shin`];
    return {
      upper_arm: bone('upper_arm', drawings[`${side}_upper_arm`]),
      forearm: bone('forearm', drawings[`${side}_forearm`]),
      thigh: bone('thigh', drawings[`${side}_thigh`]),
      shin: bone('shin'),
      shoe: part(`shoe ${far}`, BOXES.shoe, (pen) => paintShoe(pen, lit)),
      overShoe:
        onShin &&
        part(`over shoe ${side}`, boxWithStrokes(boneBox('shin'), onShin), (pen) =>
          paintStrokes(pen, onShin),
        ),
    };
  }

  const limbs = {
    left: { near: limb('left', false), far: limb('left', true) },
    right: { near: limb('right', false), far: limb('right', true) },
  };
  const torso = (view: number) =>
    part(`torso ${view}`, torsoBox, (pen) => {
      paintTorso(pen, look, view);
      paintStrokes(pen, drawings.torso);
    });
  const backHair = (view: number) =>
    behind && part(`hair ${view}`, BOXES.backHair, (pen) => paintBackHair(pen, look, view));
  const [torsos, backHairs] = [VIEWS.map(torso), VIEWS.map(backHair)];

  return {
    build: buildOf(look),
    cape:
      look.clothes === 'cape' ? part('cape', BOXES.cape, (pen) => paintCape(pen, look)) : undefined,
    limb: (side, far) => (far ? limbs[side].far : limbs[side].near),
    torso: (turn) => torsos[placeOf(turn)] ?? torso(1),
    backHair: (turn) => backHairs[placeOf(turn)],
    head: (turn, mood) =>
      part(
        `head ${placeOf(turn)} ${mood.expression} ${mood.blinking} ${mood.mouth}`,
        headBox,
        (pen) => paintHead(pen, look, VIEWS[placeOf(turn)] ?? 1, mood),
      ),
  };
});
