import { backdropOf, groundOf, type BackdropName } from '../backdrops.ts';
import { materialOf } from '../terrain.ts';
import type { Scene } from '../types.ts';
import { sceneCommand } from './command.ts';
import { patched } from './things.ts';

/**
 * The old backdrop's ground turns into the new one's, so that a room has no lawn. Where both are in
 * the scene already nothing does, since they could not be told apart again.
 */
export const changeBackdrop = (backdrop: BackdropName) =>
  sceneCommand('change backdrop', (scene) => {
    const [old, material] = [groundOf(backdropOf(scene)), groundOf(backdrop)];
    const terrain = scene.terrain.some((piece) => materialOf(piece) === material)
      ? scene.terrain
      : scene.terrain.map((piece) => (materialOf(piece) === old ? { ...piece, material } : piece));
    return patched<Scene>(scene, { backdrop, backdrop_picture: undefined, terrain });
  });
