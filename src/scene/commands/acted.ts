import { idSource } from '../lookup.ts';
import type { ActedRow } from '../performance.ts';
import { withQueues } from '../script/rows.ts';
import type { Scene } from '../types.ts';
import { sceneCommand } from './command.ts';

/** Each row's new cards follow its own and wait for nobody else, as the figure did when it was led. */
export function withActedCards(scene: Scene, rows: readonly ActedRow[]): Scene {
  const freshId = idSource(scene);
  return withQueues(scene, ({ id, queue }) => {
    const cards = rows.find((row) => row.id === id)?.cards ?? [];
    return [...queue, ...cards.map((card) => ({ ...card, id: freshId() }))];
  });
}

export const ADD_ACTED_CARDS = 'add acted cards';

export const addActedCards = (rows: readonly ActedRow[]) =>
  sceneCommand(ADD_ACTED_CARDS, (scene) => withActedCards(scene, rows));
