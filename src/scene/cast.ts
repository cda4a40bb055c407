import { perObject } from '../maths/memory.ts';
import { PAINTS } from '../theme/tokens.ts';
import { ANIMALS, isAnimal, type AnimalName } from './animals.ts';
import type { Look } from './look.ts';
import { anatomyOf, type Anatomy } from './skeleton/skeleton.ts';
import type { CastMember, Stickman } from './types.ts';

export const PLAIN_LOOK: Look = {
  colour: PAINTS.blue,
  skin: '#ffd9b3',
  body: 'stick',
  hair: 'tuft',
  hair_colour: '#6b3e1e',
  face: 'plain',
  hat: 'none',
  clothes: 'none',
  clothes_colour: PAINTS.yellow,
};

const member = (name: string, scale: number, look: Partial<Look>): CastMember => ({
  key: `ready-${name.toLowerCase()}`,
  name,
  scale,
  look: { ...PLAIN_LOOK, ...look },
});

export const PIP = member('Pip', 1, {});

export const READY_MADE_CAST: readonly CastMember[] = [
  PIP,
  member('Zoë', 1, {
    colour: PAINTS.purple,
    skin: '#a86b42',
    hair: 'bunches',
    hair_colour: PAINTS.black,
    clothes: 'dress',
  }),
  member('Bo', 0.8, {
    colour: PAINTS.red,
    body: 'round',
    hair: 'short',
    hair_colour: PAINTS.orange,
    face: 'freckles',
    hat: 'cap',
    clothes: 'dungarees',
    clothes_colour: PAINTS.blue,
  }),
  member('Amira', 1, {
    colour: PAINTS.teal,
    skin: '#d9a273',
    hair: 'none',
    face: 'lashes',
    hat: 'scarf',
    clothes: 'shirt',
    clothes_colour: PAINTS.pink,
  }),
  member('Kofi', 1.1, {
    colour: PAINTS.orange,
    skin: '#7d4a2b',
    hair: 'curly',
    hair_colour: PAINTS.black,
    face: 'glasses',
    clothes: 'stripes',
    clothes_colour: PAINTS.green,
  }),
  member('Mei', 0.9, {
    colour: PAINTS.pink,
    skin: '#f5cf9e',
    hair: 'bun',
    hair_colour: PAINTS.black,
    face: 'mask',
    clothes: 'cape',
    clothes_colour: PAINTS.red,
  }),
  member('Otto', 1.2, {
    colour: PAINTS.green,
    body: 'chunky',
    hair: 'long',
    hair_colour: PAINTS.white,
    face: 'moustache',
    hat: 'wizard',
    clothes: 'shirt',
    clothes_colour: PAINTS.purple,
  }),
  member('Bolt', 1, { colour: '#7f8ca8', skin: '#cfd9e8', body: 'robot', hair: 'none' }),
];

const coatedIn = perObject(
  ([colour, skin, hair_colour]: readonly [string, string, string]): Look => ({
    ...PLAIN_LOOK,
    ...{ colour, skin, hair_colour, clothes_colour: PAINTS.red },
  }),
);

/** It is named in the language of the moment. */
export const readyMadeAnimal = (species: AnimalName): CastMember => ({
  key: `ready-${species}`,
  name: ANIMALS[species].label(),
  scale: 1,
  species,
  look: coatedIn(ANIMALS[species].coat),
});

export const readyMadeAnimals = (): CastMember[] =>
  (Object.keys(ANIMALS) as AnimalName[]).map(readyMadeAnimal);

export const everyReadyMade = (): CastMember[] => [...READY_MADE_CAST, ...readyMadeAnimals()];

type Dressed = Pick<Stickman, 'id' | 'name' | 'look' | 'species' | 'bones'>;

/** A figure written without a look borrows a ready-made one, so that a crowd is never all alike. */
export function lookOf(figure: Dressed): Look {
  if (isAnimal(figure.species)) return figure.look ?? coatedIn(ANIMALS[figure.species].coat);
  const namesake = READY_MADE_CAST.find(({ name }) => name === figure.name);
  return (
    figure.look ?? (namesake ?? READY_MADE_CAST[figure.id % READY_MADE_CAST.length] ?? PIP).look
  );
}

/** All that decides how a figure is drawn. A cast member is one. */
export interface Likeness extends Anatomy {
  readonly look: Look;
}

export const likenessOf = (figure: Dressed): Likeness => ({
  ...anatomyOf(figure),
  look: lookOf(figure),
});

const withSortedFields = (_name: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Whether two figures differ in nothing but their keys. */
export function isSameFigure(a: CastMember, b: CastMember): boolean {
  const likeness = (each: CastMember) =>
    JSON.stringify({ ...each, key: '', pictures: undefined }, withSortedFields);
  return a.name === b.name && likeness(a) === likeness(b);
}
