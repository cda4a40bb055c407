/** A library thing's picture as plain data, which the build makes and an exported page carries. */

/** A filled shape, or with a `width` a line. */
export interface Stroke {
  /** In SVG notation. */
  readonly path: string;
  readonly colour: string;
  readonly width?: number;
  /** A shape that has one is only shading, and gets no outline. */
  readonly alpha?: number;
  readonly hasHoles?: boolean;
}

export interface Artwork {
  /** Takes its paths into the prop's own drawing. */
  readonly matrix: readonly number[];
  /** From back to front. */
  readonly strokes: readonly Stroke[];
  /** Each shape has an outline. Otherwise the whole has one. */
  readonly isInked?: boolean;
}

/** By the kind of prop. */
export type Artworks = Readonly<Partial<Record<string, Artwork>>>;
