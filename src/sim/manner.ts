/** What acting shows of a figure besides its joints. Each number is 0 at rest. */
export interface Manner {
  /** How much farther to the right the head is turned than the body. Over the shoulder it is 2 or -2. */
  readonly glance: number;
  /** Where the eyes point, from -1 for up to 1 for down. */
  readonly gaze: number;
  /** How far a light thing, and a long one, are left behind by a move to the right: 1 in a run. */
  readonly hair: number;
  readonly cape: number;
  /** How far they are left behind by a move downward: 1 in a long fall. */
  readonly lift: number;
  /** px by which nodding and leaning have moved the head. */
  readonly headX: number;
  readonly headY: number;
}

export const AT_REST: Manner = {
  glance: 0,
  gaze: 0,
  hair: 0,
  cape: 0,
  lift: 0,
  headX: 0,
  headY: 0,
};

/** None at rest, as in the editor's frame. */
export function unlessAtRest(manner: Manner): Manner | undefined {
  const { glance, gaze, hair, cape, lift, headX, headY } = manner;
  return glance || gaze || hair || cape || lift || headX || headY ? manner : undefined;
}

/** How long the mouth and the hands go on for a line that has no recording. */
export const secondsToSay = (text: string): number => 0.5 + text.length * 0.09;
