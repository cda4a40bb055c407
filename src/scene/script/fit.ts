/** Who can have which cards. */
import { ACTIONS, fitsQueue, type ActionType } from '../actions/registry.ts';
import type { Id } from '../types.ts';
import { CREW, crewNameOf } from './rows.ts';

/** Any id that is not the narrator's or the camera's is taken for a figure's. */
export function fitsRow(type: ActionType, rowId: Id): boolean {
  const name = crewNameOf(rowId);
  if (!name) return fitsQueue(type);
  const { performer } = ACTIONS[type];
  if (performer === name || type === 'wait') return true;
  return name === 'narrator' && performer === 'stage' && fitsQueue(type);
}

/** The narrator's or the camera's id, for an action that only they can do. */
export function crewIdFor(type: ActionType): Id | undefined {
  const { performer } = ACTIONS[type];
  return performer === 'narrator' || performer === 'camera' ? CREW[performer].id : undefined;
}

/** In a rule it has no `target_id`. */
export const namesNobody = (type: ActionType): boolean =>
  ACTIONS[type].performer === 'stage' || crewIdFor(type) !== undefined;
