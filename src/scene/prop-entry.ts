/** All that the document, the editor and the tray know of a kind of prop. */
import type { Words } from '../i18n/words.ts';
import type { Box } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { BOXES } from './things/boxes.ts';

/** What a kind is or does, for code to ask in place of its name. */
export interface PropTraits {
  /** It is only drawn while the stage is being built or directed. No finger, rope or camera heeds it. */
  readonly unseen?: boolean;
  /** Rules hear of whatever comes into it. */
  readonly watched?: boolean;
  /** Each has a `size` of its own. One that `stretches` has handles for it, as terrain does. */
  readonly sized?: boolean;
  readonly stretches?: boolean;
  /** A child makes it, and it has the `outline` that they gave it. */
  readonly outlined?: boolean;
  /** It takes an axle from what it is put on, and paddles in water. */
  readonly wheel?: boolean;
  /** Though it is scenery, things can be joined to it. */
  readonly anchor?: boolean;
  /** It floats up, and a poke bursts it. */
  readonly pops?: boolean;
  /** The machine cards that act on it, and the When that it has. */
  readonly switchable?: boolean;
  readonly reversible?: boolean;
  readonly fires?: boolean;
  readonly pressable?: boolean;
  /** It is in the tray only while the scene is a game. */
  readonly forGames?: boolean;
}

export interface PropEntry extends PropTraits {
  readonly label: Words;
  /** Its box at scale 1, centred on its position. Art and physics both fill this box. */
  readonly size: Point;
  readonly round?: boolean;
  /** `loose` falls and can be pushed, `fixed` stays but is solid, `scenery` is passed through. */
  readonly body: 'loose' | 'fixed' | 'scenery';
  /** Where a rope is tied, from its centre. The centre itself when absent. */
  readonly tie?: Point;
  /** For one that things go into: the two lips of its opening, with its inside to the right of the way from the first to the second. */
  readonly opening?: readonly [Point, Point];
  /** For a fixed one with a part that tilts: the pivot, and the box in which a joint takes hold of that part. */
  readonly tilts?: { readonly pivot: Point; readonly part: Box };
  /** Whether `colour` changes it. */
  readonly paintable?: boolean;
  /** It is one plain shape, which can be made of wood, stone, rubber or ice. */
  readonly plain?: boolean;
  /** It only measures. It may lie in the ground, and a scene plays the same without it. */
  readonly instrument?: boolean;
  /** The way in its drawing that it blows or fires, which is the way that a Swivel points. */
  readonly points?: Point;
  /** Where the tray lists one of the library's things. */
  readonly tab?: keyof typeof BOXES;
  /** The tray lists it among the machines, and not the toys. */
  readonly machine?: boolean;
  /** Things stand on it, and figures pass in front. They can sit on a `seat`, and lie in a `bed` too. */
  readonly furniture?: 'furniture' | 'seat' | 'bed';
  /** The middle of the surface on which they do, from its centre. */
  readonly seat?: Point;
  /** The middle of a boat's deck, from its centre. */
  readonly deck?: Point;
}
