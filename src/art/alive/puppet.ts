/** A drawing made ready to move: surveyed, and cut into pieces. */
import { centreOf } from '../../maths/box.ts';
import { perObject, remembered } from '../../maths/memory.ts';
import type { Point } from '../../maths/point.ts';
import type { LiveDrawing } from '../../scene/look.ts';
import type { PlanName } from '../../scene/skeleton/plans.ts';
import { blankPen, bounds, release, square, type Drawing, type Pen } from '../drawing.ts';
import { nextSerial } from '../serial.ts';
import { disc, moved, within } from '../shapes.ts';
import type { Triangle } from './affine.ts';
import { crownOf, LIMB_NAMES, type Armature, type LimbName } from './armature.ts';
import { trianglesOf, type Bend } from './bend.ts';
import { middleOf, type Grid } from './grid.ts';
import { towards, type Limb } from './limbs.ts';
import { partsOf, sourceOf } from './parts.ts';
import { cellsCutting, piecesOf, triangleCutting, type Cutting } from './pieces.ts';
import { BORDER, surveyOf, type Survey } from './survey.ts';

/** Pixels a cell. A tiny drawing that was baked at its own grain would show every seam. */
const COARSEST = 2;

/** A bend, and the rigid part after it. */
export interface Link<Piece = Drawing> {
  readonly bend: Bend;
  readonly triangles: readonly { readonly corners: Triangle; readonly piece: Piece }[];
  readonly part: Piece;
}

interface Chain {
  readonly limb: Limb;
  readonly links: readonly Link[];
  /** The outermost points of its last part. */
  readonly rim: readonly Point[];
}

export interface Puppet {
  readonly armature: Armature;
  readonly trunk: Drawing;
  readonly head?: Link;
  /** The picture around its head, in a disc as large as a person's head. */
  readonly face: Drawing;
  readonly limbs: Partial<Record<LimbName, Chain>>;
  /** The way that is up when it stands, and the top of its head that way. */
  readonly up: Point;
  readonly crown: Point;
  /** The outermost points of the trunk and the head, which must stay above the ground. */
  readonly rims: Readonly<Record<'trunk' | 'head', readonly Point[]>>;
}

const RIM_POINTS = 10;

function rimOf(grid: Grid, cells: readonly number[]): Point[] {
  const points = cells
    .filter((cell) => (grid.depths[cell] ?? 0) > 0)
    .map((at) => middleOf(grid, at));
  return Array.from({ length: points.length && RIM_POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / RIM_POINTS;
    const [x, y] = [Math.sin(angle), Math.cos(angle)];
    return points.reduce((a, b) => (b.x * x + b.y * y > a.x * x + a.y * y ? b : a));
  });
}

const FACE_RADIUS = 50;

function faceOf(key: string, armature: Armature, paintWhole: Drawing['paint']): Drawing {
  const { plan, box, head, headRadius } = armature;
  const isAllFace = plan === 'no_legs';
  const { x, y } = isAllFace ? centreOf(box) : head;
  const whole = Math.max(box.right - box.left, box.bottom - box.top) / 2;
  const size = FACE_RADIUS / (1.25 * (isAllFace ? whole : headRadius));
  return {
    key,
    box: square(FACE_RADIUS),
    paint: (pen) =>
      within(pen, disc(0, 0, FACE_RADIUS), () =>
        moved(pen, -x * size, -y * size, size, () => paintWhole(pen)),
      ),
  };
}

function surveyPicture(image: HTMLImageElement, drawing: LiveDrawing, plan: PlanName): Survey {
  const pen = blankPen(image.width, image.height);
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, image.width, image.height);
  release(pen.canvas);
  return surveyOf(pixels, drawing, plan);
}

function makePuppet(image: HTMLImageElement, drawing: LiveDrawing, plan: PlanName): Puppet {
  const { grid, grain, armature } = surveyPicture(image, drawing, plan);
  const parts = partsOf(grid, armature);
  const linkOf = (bend: Bend, cells: readonly number[] = []): Link<Cutting> => ({
    bend,
    triangles: trianglesOf(bend).map((corners) => ({
      corners,
      piece: triangleCutting(corners),
    })),
    part: cellsCutting(grid, cells),
  });
  const [trunk, head] = [
    cellsCutting(grid, parts.trunk),
    armature.nape && linkOf(armature.nape, parts.head),
  ];
  const chains = new Map(
    LIMB_NAMES.map((name) => [
      name,
      armature.limbs[name]?.bends.map((bend, at) => linkOf(bend, parts.limbs[name]?.[at])) ?? [],
    ]),
  );
  const cuttings = [...(head ? [head] : []), ...[...chains.values()].flat()].flatMap(
    ({ triangles, part }) => [part, ...triangles.map(({ piece }) => piece)],
  );

  const [width, height] = [image.width / grain, image.height / grain];
  function paintWhole(pen: Pen) {
    if (drawing.faces_left) pen.transform(-1, 0, 0, 1, width + 2 * BORDER, 0);
    pen.imageSmoothingQuality = 'medium';
    pen.drawImage(image, BORDER, BORDER, width, height);
  }
  const key = `puppet ${nextSerial()}`;
  const pieces = piecesOf(key, [trunk, ...cuttings], paintWhole, Math.max(grain, COARSEST));
  const cut = (cutting: Cutting): Drawing =>
    pieces.get(cutting) ?? { key: 'nothing', box: bounds(0, 0, 1, 1), paint: () => undefined };
  const cutLink = ({ bend, triangles, part }: Link<Cutting>): Link => ({
    bend,
    triangles: triangles.map(({ corners, piece }) => ({ corners, piece: cut(piece) })),
    part: cut(part),
  });
  const limbs: Puppet['limbs'] = {};
  for (const name of LIMB_NAMES) {
    const source = sourceOf(armature, name);
    const limb = armature.limbs[source];
    const rim = rimOf(grid, parts.limbs[source]?.at(-1) ?? []);
    if (limb) limbs[name] = { limb, rim, links: chains.get(source)?.map(cutLink) ?? [] };
  }
  const up = plan === 'two_legs' ? towards(armature.hip, armature.neck) : { x: 0, y: -1 };
  return {
    armature,
    trunk: cut(trunk),
    head: head && cutLink(head),
    face: faceOf(`${key} face`, armature, paintWhole),
    limbs,
    up,
    crown: crownOf(grid, armature.head, up),
    rims: { trunk: rimOf(grid, parts.trunk), head: rimOf(grid, parts.head) },
  };
}

const puppetsOf = perObject<HTMLImageElement, Map<string, Puppet>>(() => new Map());
const nameOf = perObject((drawing: LiveDrawing) => JSON.stringify(drawing));

/** One for all the scenes and shelves that show the same drawing. */
export const puppetOf = (image: HTMLImageElement, drawing: LiveDrawing, plan: PlanName): Puppet =>
  remembered(puppetsOf(image), plan + nameOf(drawing), () => makePuppet(image, drawing, plan));
