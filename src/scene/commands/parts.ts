import { partOf, type Part } from '../game/parts.ts';
import { LIMITS } from '../limits.ts';
import type { Id, Stickman } from '../types.ts';
import { changeSome, patched, stageCommand } from './things.ts';

function recast(figure: Stickman, part: Part): Stickman {
  if (partOf(figure) === part) return figure;
  const usualScale = figure.part === 'boss' ? undefined : figure.scale;
  return patched(figure, {
    part: part === 'actor' ? undefined : part,
    hearts: undefined,
    scale: part === 'boss' ? LIMITS.figureScale.most : usualScale,
  });
}

/** A figure gets the usual hearts of its new part, and a Boss grows as big as a figure can be. */
export const givePart = (ids: readonly Id[], part: Part) =>
  stageCommand('give part', (scene) => ({
    ...scene,
    stickmen: changeSome(scene.stickmen, ids, (figure) => recast(figure, part)),
  }));
