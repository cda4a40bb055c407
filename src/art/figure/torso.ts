/** The torso hangs from the neck. `turn` runs from 0, seen from the front, to 1, facing right. */
import { rotate } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { BODY } from '../../scene/body.ts';
import type { Look } from '../../scene/look.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, edgeOf, INK, lighter, sheer, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { disc, discs, fill, line, oval, slab, solid, star, within, type Shape } from '../shapes.ts';
import { buildOf, BUILD_SIZES, type Build } from './builds.ts';

const SEAT = BODY.torso + 11;
export const WAIST = 48;

function trunk({ shoulders: s, belly: b, hips: h, machine }: Build): Shape {
  if (machine) return slab(-s, 0, s * 2, SEAT - 2, 11);
  if (b > s) return `M0-3C${s}-3 ${b} 30 ${b} 56C${b} 104 ${-b} 104 ${-b} 56C${-b} 30 ${-s}-3 0-3Z`;
  return `M0-3Q${s}-3 ${s} 18L${h} 74Q${h} ${SEAT} 0 ${SEAT}T${-h} 74L${-s} 18Q${-s}-3 0-3Z`;
}

/** `front` is where the middle of the chest has slid to. */
type Outfit = (pen: Pen, look: Look, build: Build, front: number) => void;

const bare: Outfit = (pen, { colour, skin }, build, front) =>
  solid(pen, trunk(build), colour, () => {
    if (build.machine) {
      solid(pen, slab(front - 15, 22, 30, 24, 6), INK);
      line(pen, `M${front - 10} 35h5l3-7 4 12 3-5h5`, '#7dffc4', 2.2);
      [PAINTS.red, PAINTS.yellow, PAINTS.green].forEach((light, index) =>
        fill(pen, disc(front - 11 + index * 11, 57, 4), light),
      );
      fill(pen, slab(-40, 71, 80, 6), skin);
    } else if (build.belly > 20) {
      fill(pen, oval(front * 1.4, 54, build.belly * 0.6, 25), lighter(colour, 0.3));
    }
  });

const collar = (pen: Pen, colour: string, front: number) =>
  solid(pen, oval(front / 2, 2, 12, 11), colour);

const OUTFITS: Readonly<Record<Look['clothes'], Outfit>> = {
  none: bare,
  shirt(pen, { colour, clothes_colour: cloth }, build, front) {
    solid(pen, trunk(build), cloth, () => {
      fill(pen, star(front, 38, 11), cloth === WHITE ? PAINTS.yellow : lighter(cloth, 0.8));
      solid(pen, slab(-50, 76, 100, 30), darker(cloth, 0.18));
      collar(pen, colour, front);
    });
  },
  stripes(pen, { colour, clothes_colour: cloth }, build, front) {
    solid(pen, trunk(build), cloth, () => {
      for (const row of upTo(4)) {
        line(pen, `M-45 ${17 + row * 17}q45 8 90 0`, cloth === WHITE ? INK : WHITE, 7.5);
      }
      collar(pen, colour, front);
    });
  },
  dress(pen, { colour, clothes_colour: cloth }, build, front) {
    const { shoulders: s, belly } = build;
    const waist = belly - 2;
    const shape = `M0-3Q${s}-3 ${s} 16L${waist} ${WAIST + 4}Q0 ${WAIST + 10} ${-waist} ${WAIST + 4}L${-s} 16Q${-s}-3 0-3Z`;
    solid(pen, shape, cloth, () => {
      line(pen, 'M-45 47q45 6 90 0', darker(cloth, 0.25), 7);
      collar(pen, colour, front);
    });
  },
  dungarees(pen, { colour, clothes_colour: cloth }, build, front) {
    const shape = trunk(build);
    solid(pen, shape, colour);
    within(pen, shape, () => {
      line(pen, `M${front - 10} 32L${front - 14}-4M${front + 10} 32L${front + 14}-4`, cloth, 7);
      solid(pen, `M-50 54H${front - 19}l4-26h30l4 26H50V100H-50Z`, cloth);
      line(pen, `M${front - 7} 47h14v7q-7 7-14 0Z`, lighter(cloth, 0.5), 2);
      for (const side of [-9, 9]) fill(pen, disc(front + side, 35, 3), PAINTS.yellow);
    });
    line(pen, shape, edgeOf(cloth));
  },
  cape(pen, look, build, front) {
    bare(pen, look, build, front);
    within(pen, trunk(build), () => {
      solid(pen, slab(-50, 64, 100, 9), PAINTS.yellow);
      if (!build.machine) fill(pen, `M${front + 3} 22l-10 17h6l-2 14 11-19h-7Z`, WHITE);
    });
    solid(pen, slab(-19, -1, 38, 14, 7), look.clothes_colour);
  },
};

const frontOf = ({ belly }: Build, turn: number) => turn * Math.max(belly, 20) * 0.25;

export function paintTorso(pen: Pen, look: Look, turn: number): void {
  const build = buildOf(look);
  OUTFITS[look.clothes](pen, look, build, frontOf(build, turn));
}

/** It hangs from under a dress's belt. */
export function paintSkirt(pen: Pen, look: Look, turn: number): void {
  const [build, cloth] = [buildOf(look), look.clothes_colour];
  const [waist, hem, front] = [build.belly - 4, build.belly + 25, frontOf(build, turn)];
  const shape = `M${waist} ${WAIST}Q${hem - 6} 80 ${hem} 114Q0 130 ${-hem} 114
    Q${6 - hem} 80 ${-waist} ${WAIST}Q0 ${WAIST - 24} ${waist} ${WAIST}Z`;
  solid(pen, shape, cloth, () => {
    const spot = (at: number) =>
      [front + (at % 7) * 20 - 60 + (at > 6 ? 10 : 0), at > 6 ? 94 : 72, 4] as const;
    fill(pen, discs(upTo(14).map(spot)), lighter(cloth, 0.8));
    line(pen, `M${-hem} 112Q0 128 ${hem} 112`, WHITE, 10);
  });
}

/** It hangs from the neck, behind everything else. `curl` bends it, from -1 to 1: clockwise above 0. */
export function paintCape(pen: Pen, { clothes_colour: cloth, body }: Look, curl: number): void {
  const hem = BUILD_SIZES[body].belly * 0.5 + 34;
  const at = (x: number, y: number) => {
    const down = y / 132;
    const bent = rotate({ x, y: 0 }, 0.7 * curl * down * down);
    return `${bent.x - curl * (84 * down - 52) * down} ${y + bent.y}`;
  };
  const shape = `M-14 2H14C${at(hem - 12, 36)} ${at(hem - 4, 84)} ${at(hem, 132)}Q${at(hem / 2, 148)} ${at(0, 136)}
    Q${at(-hem / 2, 148)} ${at(-hem, 132)}C${at(4 - hem, 84)} ${at(12 - hem, 36)} -14 2Z`;
  const fold = (way: number) => `M${at(8 * way, 30)}Q${at(20 * way, 80)} ${at(20 * way, 142)}`;
  solid(pen, shape, cloth, () => line(pen, fold(-1) + fold(1), sheer(darker(cloth, 0.6), 0.22), 7));
}
