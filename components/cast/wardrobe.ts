/** Everything that the figure maker offers, with its words. */
import { msg, type Words } from '../../src/i18n/words.ts';
import { ANIMALS, type AnimalName } from '../../src/scene/animals.ts';
import { everyReadyMade, readyMadeAnimal } from '../../src/scene/cast.ts';
import { LIMITS } from '../../src/scene/limits.ts';
import { BUILDS, CLOTHES, FEATURES, HAIRS, HATS, type Look } from '../../src/scene/look.ts';
import type { CastMember } from '../../src/scene/types.ts';
import { PAINTS } from '../../src/theme/tokens.ts';

export type Feature = 'body' | 'hair' | 'face' | 'hat' | 'clothes';

const none = () => msg('None');

export const FEATURE_WORDS: { readonly [Key in Feature]: Readonly<Record<Look[Key], Words>> } = {
  body: {
    stick: () => msg('Stick'),
    chunky: () => msg('Strong'),
    round: () => msg('Round'),
    robot: () => msg('Robot'),
  },
  hair: {
    none,
    tuft: () => msg('Tuft'),
    short: () => msg('Short'),
    curly: () => msg('Curly'),
    long: () => msg('Long'),
    bunches: () => msg('Bunches'),
    spiky: () => msg('Spiky'),
    bun: () => msg('Bun'),
  },
  face: {
    plain: () => msg('Plain'),
    freckles: () => msg('Freckles'),
    glasses: () => msg('Glasses'),
    lashes: () => msg('Lashes'),
    moustache: () => msg('Moustache'),
    mask: () => msg('Mask'),
  },
  hat: {
    none,
    cap: () => msg('Cap'),
    crown: () => msg('Crown'),
    wizard: () => msg('Wizard'),
    top: () => msg('Top hat'),
    bow: () => msg('Ribbon'),
    scarf: () => msg('Headscarf'),
    helmet: () => msg('Helmet'),
  },
  clothes: {
    none: () => msg('Plain'),
    shirt: () => msg('T-shirt'),
    stripes: () => msg('Stripes'),
    dress: () => msg('Dress'),
    dungarees: () => msg('Dungarees'),
    cape: () => msg('Cape'),
  },
};

export const SIZE_STEPS = [
  { scale: LIMITS.figureScale.least, label: () => msg('Small') },
  { scale: 1, label: () => msg('Medium') },
  { scale: 1.25, label: () => msg('Big') },
  { scale: LIMITS.figureScale.most, label: () => msg('Giant') },
] as const;

export const NATURAL_SKINS = ['#ffd9b3', '#f5cf9e', '#d9a273', '#a86b42', '#7d4a2b'] as const;
const METAL = '#cfd9e8';
export const SKINS = [...NATURAL_SKINS, METAL, '#a5e08a', '#c9b2f7'] as const;

const NAMES = [
  'Ada',
  'Bao',
  'Cleo',
  'Dev',
  'Emi',
  'Finn',
  'Gus',
  'Hana',
  'Idris',
  'Juno',
  'Kai',
  'Lulu',
  'Milo',
  'Nia',
  'Omar',
  'Remy',
  'Suki',
  'Tavi',
] as const;

type Some<Item> = readonly [Item, ...Item[]];

const BRIGHT: Some<string> = [
  PAINTS.red,
  PAINTS.orange,
  PAINTS.yellow,
  PAINTS.green,
  PAINTS.teal,
  PAINTS.blue,
  PAINTS.purple,
  PAINTS.pink,
];

const pickerOf =
  (dice: () => number) =>
  <Item>(items: Some<Item>): Item =>
    items[Math.floor(dice() * items.length)] ?? items[0];

/** A figure by chance, whose clothes always stand out from its body. `dice` gives 0 up to 1. */
export function surprise(dice: () => number = Math.random): Omit<CastMember, 'key'> {
  const pick = pickerOf(dice);
  const [body, colour, cloth] = [pick(BUILDS), pick(BRIGHT), pick(BRIGHT)];
  return {
    name: pick(NAMES),
    scale: 1,
    look: {
      body,
      colour,
      skin: body === 'robot' ? METAL : pick(NATURAL_SKINS),
      hair: pick(HAIRS),
      hair_colour: pick([PAINTS.black, PAINTS.brown, pick(BRIGHT)]),
      face: pick(FEATURES),
      hat: pick(['none', pick(HATS), pick(HATS)]),
      clothes: pick(CLOTHES),
      clothes_colour: cloth === colour ? PAINTS.white : cloth,
    },
  };
}

/** By chance, and one that none of these has while there is one left. */
export function newName(others: readonly { readonly name: string }[]): string {
  const [first, ...rest] = NAMES.filter((name) => others.every((other) => other.name !== name));
  return pickerOf(Math.random)<string>(first ? [first, ...rest] : NAMES);
}

export function surpriseAnimal(dice: () => number = Math.random): Omit<CastMember, 'key'> {
  const pick = pickerOf(dice);
  const { key, look, ...animal } = readyMadeAnimal(pick(Object.keys(ANIMALS) as [AnimalName]));
  const [colour, cloth] = [pick([look.colour, pick(BRIGHT)]), pick(BRIGHT)];
  const worn = { hat: pick(HATS), face: pick(['plain', pick(FEATURES)] as const) };
  return {
    ...animal,
    look: { ...look, ...worn, colour, clothes_colour: cloth === colour ? PAINTS.white : cloth },
  };
}

/** A ready-made figure is never changed: making one over gives a new figure, with its own key. */
export function keyFor(member?: CastMember): string {
  if (member?.key && !everyReadyMade().some(({ key }) => key === member.key)) return member.key;
  const parts = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36));
  return ['made', ...parts].join('-');
}
