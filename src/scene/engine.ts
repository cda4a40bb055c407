import { PROPS } from './props.ts';
import type { Scene, Story } from './types.ts';

/** The number of the simulation. Positions and hashes hold within one number; plots hold across all. */
export const ENGINE = 2;

const engineOf = (scene: Scene): number => scene.engine ?? 1;

export const mayTumbleOtherwise = (scene: Scene): boolean =>
  engineOf(scene) < ENGINE && scene.props.some(({ kind }) => PROPS[kind].body === 'loose');

/** The edited story, in which each scene that the edit changed names this engine. */
export function withEngineNoted(edited: Story, isChanged: (scene: Scene) => boolean): Story {
  const scenes = edited.scenes.map((scene) =>
    engineOf(scene) !== ENGINE && isChanged(scene) ? { ...scene, engine: ENGINE } : scene,
  );
  return { ...edited, scenes };
}
