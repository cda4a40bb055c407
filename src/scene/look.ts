import type { Point } from '../maths/point.ts';

export const BUILDS = ['stick', 'chunky', 'round', 'robot'] as const;
export const HAIRS = ['none', 'tuft', 'short', 'curly', 'long', 'bunches', 'spiky', 'bun'] as const;
export const FEATURES = ['plain', 'freckles', 'glasses', 'lashes', 'moustache', 'mask'] as const;
export const HATS = ['none', 'cap', 'crown', 'wizard', 'top', 'bow', 'scarf', 'helmet'] as const;
export const CLOTHES = ['none', 'shirt', 'stripes', 'dress', 'dungarees', 'cape'] as const;

export const BODY_PARTS = [
  'head',
  'torso',
  'left_upper_arm',
  'left_forearm',
  'right_upper_arm',
  'right_forearm',
  'left_thigh',
  'left_shin',
  'right_thigh',
  'right_shin',
] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

/**
 * A line that a child drew on one part of a figure of scale 1 facing right. On the head, points
 * are measured from its centre. Elsewhere they are measured from the part's upper joint (neck, hip,
 * elbow or knee) with the part hanging straight down.
 */
export interface Stroke {
  readonly colour: string;
  readonly width: number;
  readonly points: readonly Point[];
  /** The colour of what it goes round. */
  readonly fill?: string;
}

/** A child's picture that is the whole figure, and bends at its joints. */
export interface LiveDrawing {
  /** The key of a picture that is clear all round the figure. */
  readonly picture: string;
  /** Where each joint of the figure's body plan was drawn, in the picture's pixels. */
  readonly joints: Readonly<Record<string, Point>>;
  /** It was drawn looking to the left. */
  readonly faces_left?: boolean;
}

/** How a figure is drawn. The simulation never reads it. Colours are `#rrggbb`. */
export interface Look {
  readonly colour: string;
  readonly skin: string;
  readonly body: (typeof BUILDS)[number];
  readonly hair: (typeof HAIRS)[number];
  readonly hair_colour: string;
  readonly face: (typeof FEATURES)[number];
  readonly hat: (typeof HATS)[number];
  readonly clothes: (typeof CLOTHES)[number];
  readonly clothes_colour: string;
  /** The key of a picture that fills the head, in place of the drawn face. */
  readonly face_picture?: string;
  readonly drawings?: Readonly<Partial<Record<BodyPart, readonly Stroke[]>>>;
  /** Takes the place of all the above but the hat and its colour. */
  readonly drawing?: LiveDrawing;
}
