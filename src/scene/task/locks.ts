import { sameData } from '../../state/same-data.ts';
import { patched } from '../commands/things.ts';
import type { Prop, Scene, Stickman, Terrain } from '../types.ts';

export type Thing = Prop | Stickman | Terrain;

export const thingsOf = ({ stickmen, props, terrain }: Scene): Thing[] => [
  ...stickmen,
  ...props,
  ...terrain,
];

/** Directing changes these: an entrance hides a figure until it comes, and a start stops a machine. */
const DIRECTED = { queue: null, hidden: null, stopped: null, locked: null };

/** Whether it is the same but for its cards and what follows from them. */
export const isAsPlaced = (thing: object, now: object | undefined): boolean =>
  thing === now ||
  (now !== undefined && sameData({ ...thing, ...DIRECTED }, { ...now, ...DIRECTED }));

/** Gives the same scene, and the same lists, where no lock changes. */
export function withLocks(scene: Scene, isLocked: (thing: Thing) => boolean): Scene {
  const set = <Each extends Thing>(things: readonly Each[]): readonly Each[] => {
    const changed = things.map((thing) =>
      isLocked(thing) === (thing.locked === true)
        ? thing
        : patched(thing, { locked: isLocked(thing) || undefined } as Partial<Each>),
    );
    return changed.every((thing, index) => thing === things[index]) ? things : changed;
  };
  const [stickmen, props, terrain] = [set(scene.stickmen), set(scene.props), set(scene.terrain)];
  const isSame = stickmen === scene.stickmen && props === scene.props && terrain === scene.terrain;
  return isSame ? scene : { ...scene, stickmen, props, terrain };
}
