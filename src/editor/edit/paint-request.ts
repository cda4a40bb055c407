import type { Point } from '../../maths/point.ts';
import type { Look } from '../../scene/look.ts';
import type { Picture } from '../../scene/pictures.ts';
import type { Id } from '../../scene/types.ts';

/** What the paint box is wanted for. */
export type PaintRequest =
  /** `line` was drawn on the stage, in pixels of the screen, and becomes the first stroke. */
  | { readonly kind: 'new'; readonly line?: readonly Point[] }
  /** From a file, or from the child's shelf. Both begin at "What is it?". */
  | { readonly kind: 'given' | 'shelved'; readonly picture: Picture }
  /** The picture of a thing or a figure on stage, or with no id that of the backdrop. */
  | { readonly kind: 'repaint'; readonly thingId?: Id }
  /** For the figure maker, whose figure is not on stage. */
  | { readonly kind: 'face'; readonly look: Look; readonly give: (face: Picture) => void };
