/**
 * What the painter needs to know of a species, besides its skeleton. Whatever belongs to the head is
 * in head units, in which the skull has a radius of 34, as a person's has. The rest is in px.
 */
import type { Look } from '../../scene/look.ts';
import { darker } from '../colour.ts';
import type { Pen } from '../drawing.ts';

/** An animal's colours. `pale` is for its muzzle and belly, and `accent` for its mane, ears or patches. */
export interface Coat {
  readonly fur: string;
  readonly pale: string;
  readonly accent: string;
  readonly collar: string;
}

/** `shade` is for the side that is turned away. */
export const coatOf = (look: Look, shade = 0): Coat => ({
  fur: darker(look.colour, shade),
  pale: darker(look.skin, shade),
  accent: darker(look.hair_colour, shade),
  collar: look.clothes_colour,
});

/** `slide` is how far the face has moved to the right. */
export type HeadLayer = (pen: Pen, coat: Coat, slide: number) => void;

export interface Ear {
  /** Where the one on the right of the picture is held. It is painted about that point. */
  readonly root: readonly [x: number, y: number];
  /** It lies over the cheek, and swings as hair does. */
  readonly hangs?: boolean;
  readonly paint: (pen: Pen, coat: Coat) => void;
}

export interface Head {
  /** How far above its centre its ears, horns or mane reach. */
  readonly top: number;
  /** The colour of the face, if not the fur's. */
  readonly colour?: keyof Coat;
  /** Tufts that share the skull's outline, for the right of the picture. */
  readonly cheek?: string;
  readonly muzzle: {
    readonly radius: number;
    /** How much wider than tall its end is from the front. */
    readonly breadth: number;
    /** Pale all over, only at its end, or not at all. */
    readonly pale?: 'whole' | 'end';
    readonly nose: 'button' | 'dainty' | 'nostrils' | 'snout';
    readonly whiskers?: boolean;
    readonly fangs?: boolean;
    readonly beard?: boolean;
  };
  readonly ear: Ear;
  /** Behind the ears: horns, or a lion's mane. */
  readonly crest?: HeadLayer;
  /** Inside the skull's outline. */
  readonly markings?: HeadLayer;
  /** Over the brow. A hat hides it. */
  readonly forelock?: HeadLayer;
}

/** A trunk runs from the hip at the origin to the shoulders at (`length`, 0). */
export interface TrunkSize {
  readonly length: number;
  readonly radius: number;
}

export type TrunkLayer = (pen: Pen, coat: Coat, size: TrunkSize) => void;

export interface Tail {
  /** How hard it wags for nothing at all: 1 for a dog. */
  readonly wag: number;
  /** It is painted about its root. `bend` curls a path whose points are all absolute pairs. */
  readonly paint: (pen: Pen, coat: Coat, bend: (path: string) => string) => void;
}

export interface Breed {
  readonly head: Head;
  readonly trunk: {
    /** As shares of half the girth. */
    readonly rump: number;
    readonly chest: number;
    readonly belly?: boolean;
    /** A fleece hides the tops of the legs. */
    readonly fleece?: boolean;
    readonly spikes?: boolean;
    readonly wings?: boolean;
    readonly markings?: TrunkLayer;
  };
  readonly neck: {
    /** Its radius at the head, as a share of half the girth. */
    readonly width: number;
    readonly bib?: boolean;
    readonly mane?: boolean;
    readonly collar?: 'tag' | 'bell';
  };
  readonly legs: {
    /** The radius at the ankle. */
    readonly width: number;
    readonly foot: 'paw' | 'claw' | 'hoof' | 'cloven';
    /** The colour of the feet and what is just above them, if not the fur's. */
    readonly socks?: keyof Coat;
  };
  readonly tail: Tail;
}
