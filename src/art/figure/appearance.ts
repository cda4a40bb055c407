/** The appearance presenter: turns a look into drawings, and knows nothing of joints. */
import type { Box } from '../../maths/box.ts';
import { perObject, remembered } from '../../maths/memory.ts';
import { times } from '../../maths/point.ts';
import type { Look, Stroke } from '../../scene/look.ts';
import type { Side } from '../../sim/frame.ts';
import { bounds, type Drawing } from '../drawing.ts';
import { keyAtHand } from '../images.ts';
import { serialOf } from '../serial.ts';
import { buildOf, HEAD_SIZE, type Build } from './builds.ts';
import type { Mood } from './face.ts';
import { locksOf, paintHead, paintLock } from './head.ts';
import { BONE_LENGTHS, BONE_PAINTERS, paintShoe, shaded, type Bone } from './limbs.ts';
import { boxWithStrokes, paintStrokes } from './strokes.ts';
import { paintCape, paintSkirt, paintTorso, WAIST } from './torso.ts';
import { CAPE_CURLS, type Give, type Loose } from './trailing.ts';

/** What a child drew on a shin is apart from it, so that it can lie over the shoe. */
type Limb = Readonly<Record<Bone | 'shoe', Drawing> & { overShoe?: Drawing }>;

/** Every part faces right. `turn` runs from 0, seen from the front, to 1. */
export interface Appearance {
  readonly build: Build;
  /** `curl` is a whole number, up to `CAPE_CURLS` either way. */
  readonly cape?: (curl: number) => Drawing;
  limb(side: Side, far: boolean): Limb;
  torso(turn: number): Drawing;
  skirt(turn: number): Loose | undefined;
  locks(turn: number): readonly Loose[];
  head(turn: number, mood: Mood): Drawing;
}

/** A turn is quick, so this many views between front and side look continuous. */
const VIEWS = [0, 0.25, 0.5, 0.75, 1];
const placeOf = (turn: number) => Math.round(turn * (VIEWS.length - 1));

const BOXES = {
  head: bounds(-66, -116, 76, 70),
  lock: bounds(-82, -82, 82, 78),
  torso: bounds(-66, -8, 66, 128),
  skirt: bounds(-66, 30, 66, 128),
  cape: bounds(-92, -2, 92, 170),
  shoe: bounds(-20, -27, 33, 2),
};

const SKIRT: Give = {
  root: { x: 0, y: WAIST },
  isCloth: true,
  sway: 0.16,
  spread: 0.3,
  rise: -0.16,
};

export const appearanceOf = perObject((look: Look): Appearance => {
  const { drawings = {}, face_picture, drawing, ...plain } = look;
  const name = `${Object.values(plain).join()},${look.drawings ? serialOf(drawings) : ''}`;
  const known = new Map<string, Drawing>();
  const part = (key: string, box: Box, paint: Drawing['paint']) =>
    remembered(known, key, () => ({ key: `${name} ${key}`, box, paint }));
  const headBox = boxWithStrokes(BOXES.head, drawings.head);
  const torsoBox = boxWithStrokes(BOXES.torso, drawings.torso);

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
  const locks = (view: number) =>
    locksOf(look).map((lock, index) => ({
      ...lock,
      root: times(lock.root, HEAD_SIZE),
      drawing: part(`lock ${index} ${view}`, BOXES.lock, (pen) => paintLock(pen, lock, look, view)),
    }));
  const skirt = (view: number) => ({
    ...SKIRT,
    drawing: part(`skirt ${view}`, BOXES.skirt, (pen) => paintSkirt(pen, look, view)),
  });
  const cape = (curl: number) =>
    part(`cape ${curl}`, BOXES.cape, (pen) => paintCape(pen, look, curl / CAPE_CURLS));
  const [torsos, hairdos] = [VIEWS.map(torso), VIEWS.map(locks)];
  const skirts = look.clothes === 'dress' ? VIEWS.map(skirt) : [];

  return {
    build: buildOf(look),
    cape: look.clothes === 'cape' ? cape : undefined,
    limb: (side, far) => (far ? limbs[side].far : limbs[side].near),
    torso: (turn) => torsos[placeOf(turn)] ?? torso(1),
    skirt: (turn) => skirts[placeOf(turn)],
    locks: (turn) => hairdos[placeOf(turn)] ?? [],
    head: (turn, mood) =>
      part(
        `head ${placeOf(turn)} ${mood.expression} ${mood.blinking} ${mood.mouth} ${mood.gaze ?? 0} ${keyAtHand(face_picture)}`,
        headBox,
        (pen) => paintHead(pen, look, VIEWS[placeOf(turn)] ?? 1, mood),
      ),
  };
});
