/** The pose presenter: puts an appearance on a frame's joints, from back to front. */
import type { FigureFrame, Side } from '../../sim/frame.ts';
import { AT_REST } from '../../sim/manner.ts';
import type { Put } from '../drawing.ts';
import type { Appearance } from './appearance.ts';
import { layOutFigure } from './layout.ts';
import { moodOf } from './mood.ts';
import type { Staging } from './presenting.ts';
import { putCape, putLoose } from './trailing.ts';

/** Beyond this much of a turn, one side of the body is behind it. */
const SIDE_ON = 0.35;

const ARM = ['upper_arm', 'forearm'] as const;
const LEG = ['thigh', 'shin', 'shoe'] as const;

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
  const { manner = AT_REST } = figure;
  const headTurn = Math.min(1, Math.abs(figure.turn + manner.glance));
  const skirt = look.skirt(turn);

  if (look.cape) putCape(put, look.cape, layout.torso, figure, staging.tick);
  for (const lock of look.locks(headTurn)) putLoose(put, lock, layout.head, manner);
  if (sideOn) putLimb(far, ARM);
  putLimb(far, LEG);
  putLimb(near, LEG);
  if (skirt) putLoose(put, skirt, layout.torso, manner);
  put(look.torso(turn), layout.torso);
  put(look.head(headTurn, moodOf(figure, staging.tick, staging.voice)), layout.head);
  if (!sideOn) putLimb(far, ARM);
  putLimb(near, ARM);
}
