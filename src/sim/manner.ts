/** What acting shows of a figure besides its joints. Each number is 0 at rest, and about 1 at most. */
export interface Manner {
  /** How much farther to the right the head is turned than the body. Over the shoulder it is 2 or -2. */
  readonly glance: number;
  /** Where the eyes point, from -1 for up to 1 for down. */
  readonly gaze: number;
  /** How far a light thing, and a long one, are left behind by a move to the right. */
  readonly hair: number;
  readonly cape: number;
  /** How far they are left behind by a move downward. */
  readonly lift: number;
}

export const AT_REST: Manner = { glance: 0, gaze: 0, hair: 0, cape: 0, lift: 0 };

/** None at rest, as in the editor's frame. */
export const mannerOf = (glance: number, gaze: number, hair: number, cape: number, lift: number) =>
  glance || gaze || hair || cape || lift ? { glance, gaze, hair, cape, lift } : undefined;

/** How long the mouth and the hands go on for a line that has no recording. */
export const secondsToSay = (text: string): number => 0.5 + text.length * 0.09;
