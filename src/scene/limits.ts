/** The reader refuses what exceeds these and the editor keeps to them, so every save opens again. */
export const LIMITS = {
  fileBytes: 100_000_000,
  nesting: 32,
  stickmen: 200,
  props: 2_000,
  terrain: 10_000,
  rules: 500,
  ropes: 500,
  joints: 2_000,
  /** Radians a second, either way. */
  motorSpeed: 60,
  /** Things with a trail, and stopwatches. */
  trails: 12,
  stopwatches: 12,
  actions: 500,
  text: 500,
  /** As it is typed for a shelf. */
  childsName: 60,
  seconds: 3_600,
  coordinate: 1_000_000,
  figureScale: { least: 0.75, most: 1.5 },
  propScale: { least: 0.5, most: 4 },
  /** Corners of one drawn prop. */
  outlinePoints: 64,
  /** Pixels along one side of a picture, and the bytes of its image. */
  pictureSide: 2048,
  pictureBytes: 6_000_000,
  /** Strokes on one part of a figure, and points in one stroke. */
  strokes: 100,
  strokePoints: 200,
  /** Inputs in one take, and its last tick, which is a day in. */
  takeInputs: 50_000,
  takeTicks: 5_184_000,
  /** Fingers are numbered from 0, up to one less than this. */
  fingers: 32,
  /** Of one scene, when a story keeps coming back to it. */
  takesOfScene: 100,
} as const;
