import { ANIMALS } from '../../../../src/scene/animals.ts';
import { drawnAnimal } from './bodies.ts';
import { dice } from './scenes.ts';

export const SPECIES_NAMES = Object.keys(ANIMALS);

/** Its first figure is an animal: each species in turn, with a drawn one after every third. Others may be too. */
export function withAnimals(scene, seed) {
  const { pick } = dice(seed + 7000);
  const turn = seed - Math.floor(seed / 4);
  const first =
    seed % 4 === 3 ? drawnAnimal(seed) : { species: SPECIES_NAMES[turn % SPECIES_NAMES.length] };
  const stickmen = scene.stickmen.map((figure, index) =>
    index === 0
      ? { ...figure, ...first, scale: pick([0.5, 0.75, 1, 1, 1.3, 2]) }
      : { ...figure, ...pick([{}, { species: pick(SPECIES_NAMES) }]) },
  );
  return { ...scene, stickmen };
}
