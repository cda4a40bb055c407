/** Each bone hangs straight down from its upper joint, on a figure that faces right. */
import { BODY } from '../../scene/body.ts';
import type { Look } from '../../scene/look.ts';
import { blend, darker, edgeOf, lighter, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { clump, disc, discs, fill, gleam, line, rod, slab, solid, within } from '../shapes.ts';
import { ANKLE_HEIGHT, BUILD_SIZES, SHOULDER_DROP } from './builds.ts';

export const BONE_LENGTHS = {
  upper_arm: BODY.upperArm - SHOULDER_DROP / 2,
  forearm: BODY.forearm,
  thigh: BODY.thigh,
  shin: BODY.shin - ANKLE_HEIGHT,
} as const;
export type Bone = keyof typeof BONE_LENGTHS;

/** The same look in the body's shadow, for the limbs on its far side. */
export const shaded = (look: Look): Look => ({
  ...look,
  colour: darker(look.colour, 0.2),
  skin: darker(look.skin, 0.12),
  clothes_colour: darker(look.clothes_colour, 0.2),
});

/** Its top has no outline, so that it melts into the part that it hangs from. */
function hangingRod(pen: Pen, length: number, colour: string, width: number): void {
  within(pen, slab(-40, -2, 80, 120), () => rod(pen, `M0 0V${length}`, colour, width));
  line(pen, `M0 0V${length}`, colour, width);
}

function machineJoint(pen: Pen, look: Look, length: number, width: number): void {
  if (!BUILD_SIZES[look.body].machine) return;
  for (let y = 16; y < length - 8; y += 10) {
    line(pen, `M${-width / 2} ${y}h${width}`, darker(look.colour, 0.28), 2);
  }
  solid(pen, disc(0, 0, width / 2 + 2.5), look.skin);
  fill(pen, disc(0, 0, 2.5), edgeOf(look.skin));
}

function upperArm(pen: Pen, look: Look): void {
  const { arm } = BUILD_SIZES[look.body];
  rod(pen, `M0 0V${BONE_LENGTHS.upper_arm}`, look.colour, arm);
  machineJoint(pen, look, BONE_LENGTHS.upper_arm, arm);
  if (!['shirt', 'stripes', 'dress'].includes(look.clothes)) return;
  const half = arm / 2 + 3;
  const end = look.clothes === 'dress' ? 14 : 22;
  const sleeve = `M${-half} 0a${half} ${half} 0 0 1 ${half * 2} 0L${half + 1} ${end}H${-half - 1}Z`;
  solid(pen, sleeve, look.clothes_colour, () => {
    if (look.clothes === 'stripes') line(pen, `M-20 ${end - 4}h40M-20 ${end - 21}h40`, WHITE, 7);
  });
}

function forearm(pen: Pen, look: Look): void {
  const { arm } = BUILD_SIZES[look.body];
  const [palm, y] = [arm / 2 + 2.5, BODY.forearm - 2];
  hangingRod(pen, y - 2, look.colour, arm);
  machineJoint(pen, look, y, arm);
  const hand = discs([
    [0, y, palm],
    [palm - 1.5, y - 4, 4.2],
  ]);
  clump(pen, hand, look.skin);
}

function thigh(pen: Pen, look: Look): void {
  const { leg } = BUILD_SIZES[look.body];
  if (look.clothes === 'dungarees') {
    return hangingRod(pen, BODY.thigh, look.clothes_colour, leg + 5);
  }
  hangingRod(pen, BODY.thigh, look.colour, leg);
  machineJoint(pen, look, BODY.thigh, leg);
}

function shin(pen: Pen, look: Look): void {
  const { leg } = BUILD_SIZES[look.body];
  hangingRod(pen, BONE_LENGTHS.shin - 4, look.colour, leg);
  if (look.clothes !== 'dungarees') return machineJoint(pen, look, BONE_LENGTHS.shin, leg);
  hangingRod(pen, 20, look.clothes_colour, leg + 5);
  solid(pen, slab(-leg / 2 - 5, 25, leg + 10, 11, 4), lighter(look.clothes_colour, 0.45));
}

export const BONE_PAINTERS: Readonly<Record<Bone, (pen: Pen, look: Look) => void>> = {
  upper_arm: upperArm,
  forearm,
  thigh,
  shin,
};

/** The origin is the foot point, and the underside of the sole runs through it. */
export function paintShoe(pen: Pen, look: Look): void {
  const { leg, machine } = BUILD_SIZES[look.body];
  const back = -leg / 2 - 4;
  const colour = look.clothes === 'none' ? darker(look.colour, 0.3) : look.clothes_colour;
  const shoe = machine
    ? slab(back, -21, 27 - back, 19.5, 6)
    : `M${back} -6V-18q0-5 5-5H${leg / 2}q4 5 10 6C26-16 29-11 29-6q0 4.5-5 4.5H${back + 5}q-5 0-5-4.5Z`;
  solid(pen, shoe, machine ? look.skin : colour, () => {
    fill(pen, slab(-30, -8, 70, 10), machine ? look.colour : blend(WHITE, colour, 0.08));
    gleam(pen, 'M14-13.5q4 0 7 2', 2.5);
  });
}
