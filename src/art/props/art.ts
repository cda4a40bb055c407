import type { Box } from '../../maths/box.ts';
import type { Prop } from '../../scene/types.ts';
import type { Pen, Placement } from '../drawing.ts';

/** All of a prop that decides how it looks. */
export type PropLook = Pick<Prop, 'kind'> & Partial<Prop>;

export interface PropLayer {
  /** `colour` is the prop's own, or else its kind's. */
  readonly paint: (pen: Pen, colour: string, prop: PropLook) => void;
  /** The prop's box with a small margin when absent. */
  readonly box?: Box;
  /** Where a moving part is, in the prop's own drawing. */
  readonly place?: (motion: number) => readonly Placement[];
}

export interface PropArt {
  readonly colour: string;
  /** From back to front. */
  readonly layers: readonly PropLayer[];
  /** For art that is loaded apart: its colour and layers, once they have come. */
  readonly late?: () => PropArt | undefined;
  /** Behind or in front of the other props. */
  readonly depth?: 'back' | 'front';
  /** It has no weight on the ground to show. */
  readonly shadowless?: boolean;
  /** How it is set on a palette, where a long thin thing is easier to know at a slant. */
  readonly display?: Pick<PropLook, 'rotation' | 'size'> & { readonly motion?: number };
}

export const still = (colour: string, paint: PropLayer['paint']): PropArt => ({
  colour,
  layers: [{ paint }],
});

export const WOOD = '#e3a55f';
export const STEEL = '#8d97b5';
export const RUBBER = '#45436b';
export const ROPE = '#d9b077';
