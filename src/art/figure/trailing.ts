/** Places what trails behind a figure. Each is a fixed drawing, turned and stretched about where it is held. */
import { clamp } from '../../maths/number.ts';
import { add, rotate, subtract, type Point } from '../../maths/point.ts';
import type { FigureFrame } from '../../sim/frame.ts';
import { AT_REST, type Manner } from '../../sim/manner.ts';
import type { Drawing, Put } from '../drawing.ts';
import type { PartPlacement } from './layout.ts';

/** How a loose part gives. */
export interface Give {
  /** Where it is held, in its own drawing. */
  readonly root: Point;
  /** Radians clockwise in a run to the right: above 0 for what hangs, and below for what stands up. */
  readonly sway: number;
  /** Cloth swings slowly, and a toss of the head does not stir it. */
  readonly isCloth?: boolean;
  /** In a fall: radians clockwise in its own drawing, and the shares by which it grows wider and taller. */
  readonly flap?: number;
  readonly spread?: number;
  readonly rise?: number;
}

export interface Loose extends Give {
  readonly drawing: Drawing;
}

export function putLoose(put: Put, loose: Loose, on: PartPlacement, manner: Manner): void {
  const [trail, lift] = [loose.isCloth ? manner.cape : manner.hair, manner.lift];
  if (trail === 0 && lift === 0) return put(loose.drawing, on);
  const { root, sway, flap = 0, spread = 0, rise = 0 } = loose;
  const moved = {
    rotation: on.rotation + sway * trail + flap * lift * Math.sign(on.stretchX),
    scale: on.scale,
    stretchX: on.stretchX * (1 + spread * Math.max(0, lift)),
    stretchY: on.stretchY * (1 + rise * Math.max(-0.5, lift)),
  };
  const rootIn = ({ rotation, scale, stretchX, stretchY }: typeof moved) =>
    rotate({ x: root.x * scale * stretchX, y: root.y * scale * stretchY }, rotation);
  put(loose.drawing, { at: subtract(add(on.at, rootIn(on)), rootIn(moved)), ...moved });
}

/** A cape has so many bends to each side of straight. */
export const CAPE_CURLS = 3;

/** It hangs by its own weight, streams out in a run, billows in a fall, and its hem comes last. */
export function putCape(
  put: Put,
  cape: (curl: number) => Drawing,
  torso: PartPlacement,
  { state, turn, manner = AT_REST }: FigureFrame,
  tick: number,
): void {
  const { hair, cape: trail, lift } = manner;
  const isUp = state === 'animated';
  const wind = Math.min(1, Math.abs(trail) + 0.7 * Math.abs(lift));
  const billow = Math.max(0, lift) * (isUp ? turn : 0);
  const drape = isUp ? turn * 0.2 + Math.sin(tick / 25) * 0.025 : 0;
  // It lies on a back that is bent forward, and falls away from one that leans back.
  const lying = isUp && torso.rotation * turn < 0 ? 0.3 : isUp ? 1 - 0.5 * wind : 1;
  const flown = trail * (isUp ? 0.85 : 0.35) + 1.1 * billow * (1 - 0.6 * Math.abs(trail));
  const rotation = torso.rotation * lying + drape + flown + Math.sin(tick / 3.2) * 0.07 * wind;
  const ripple = (trail - hair) * 0.9 - Math.cos(tick / 3.2) * wind;
  const curl = Math.round(clamp(ripple * torso.stretchX, -1, 1) * CAPE_CURLS);
  const stretchY = torso.stretchY * (1 - 0.3 * Math.max(0, lift) * (1 - Math.abs(turn)));
  put(cape(curl), { ...torso, rotation, stretchY });
}
