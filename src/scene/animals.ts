/** The ready-made animals: what each is called, and the colours that it comes in. */
import { msg, type Words } from '../i18n/words.ts';
import { PAINTS } from '../theme/tokens.ts';
import type { Species } from './skeleton/species.ts';

interface Animal {
  readonly label: Words;
  /** A look's `colour`, `skin` and `hair_colour`: its fur, its muzzle and belly, and its mane or patches. */
  readonly coat: readonly [fur: string, pale: string, accent: string];
}

const CREAM = '#fff4e0';

export const ANIMALS = {
  dog: { label: () => msg('Dog'), coat: ['#e5a55d', CREAM, PAINTS.brown] },
  cat: { label: () => msg('Cat'), coat: ['#a9b1cf', PAINTS.white, '#6f7699'] },
  goat: { label: () => msg('Goat'), coat: ['#efe0c8', '#fffaf0', '#b98f68'] },
  wolf: { label: () => msg('Wolf'), coat: ['#8590ab', '#e9edf5', '#565e7d'] },
  pig: { label: () => msg('Pig'), coat: ['#ffb3c1', '#ffd3da', '#ff8fa8'] },
  horse: { label: () => msg('Horse'), coat: ['#c07a45', '#f5dcc0', '#5c3a2e'] },
  dragon: { label: () => msg('Dragon'), coat: ['#52c97a', '#f4f0a8', PAINTS.orange] },
  sheep: { label: () => msg('Sheep'), coat: ['#fffaf0', '#d9b49a', '#d9b49a'] },
  cow: { label: () => msg('Cow'), coat: ['#fffaf0', '#ffbfc4', '#57506b'] },
  fox: { label: () => msg('Fox'), coat: ['#ff8a3c', CREAM, '#5c3a3e'] },
  lion: { label: () => msg('Lion'), coat: ['#ffc457', CREAM, '#d9702e'] },
  bear: { label: () => msg('Bear'), coat: ['#a56b42', '#efcfa4', '#6b3e1e'] },
} as const satisfies Partial<Record<Species, Animal>>;
export type AnimalName = keyof typeof ANIMALS;

export const isAnimal = (species: Species | undefined): species is AnimalName =>
  species !== undefined && species in ANIMALS;
