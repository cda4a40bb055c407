/** The pose presenter: puts an appearance on a frame's joints, from back to front. */
import type { FigureFrame, Side } from '../../sim/frame.ts';
import type { Put } from '../drawing.ts';
import type { Appearance } from './appearance.ts';
import { layOutFigure, type GroundFinder, type PartPlacement } from './layout.ts';
import { moodOf } from './mood.ts';

export interface Staging {
  readonly scale: number;
  readonly tick: number;
  readonly ground?: GroundFinder;
  readonly voice?: number;
}

/** Beyond this much of a turn, one side of the body is behind it. */
const SIDE_ON = 0.35;

const ARM = ['upper_arm', 'forearm'] as const;
const LEG = ['thigh', 'shin', 'shoe'] as const;

/** A cape trails further the more its wearer leans into a run. */
function capePlacement(torso: PartPlacement, figure: FigureFrame, tick: number): PartPlacement {
  if (figure.state !== 'animated') return torso;
  const lean = Math.min(0.3, Math.max(0, torso.rotation * figure.turn));
  const flutter = Math.sin(tick / 3) * lean * 0.35 + Math.sin(tick / 25) * 0.025;
  return { ...torso, rotation: torso.rotation + figure.turn * (0.2 + lean * 2.2 + flutter) };
}

export function putFigure(put: Put, look: Appearance, figure: FigureFrame, staging: Staging): void {
  const layout = layOutFigure(figure, look.build, staging.scale, staging.ground);
  const turn = Math.abs(figure.turn);
  const near = figure.turn < 0 ? 'left' : 'right';
  const far = figure.turn < 0 ? 'right' : 'left';
  const sideOn = turn > SIDE_ON;
  const putLimb = (side: Side, parts: readonly (keyof typeof layout.left)[]) => {
    const drawings = look.limb(side, sideOn && side === far);
    for (const part of parts) put(drawings[part], layout[side][part]);
    if (parts === LEG && drawings.overShoe) put(drawings.overShoe, layout[side].shin);
  };
  const backHair = look.backHair(turn);

  if (look.cape) put(look.cape, capePlacement(layout.torso, figure, staging.tick));
  if (backHair) put(backHair, layout.head);
  if (sideOn) putLimb(far, ARM);
  putLimb(far, LEG);
  putLimb(near, LEG);
  put(look.torso(turn), layout.torso);
  put(look.head(turn, moodOf(figure, staging.tick, staging.voice)), layout.head);
  if (!sideOn) putLimb(far, ARM);
  putLimb(near, ARM);
}
