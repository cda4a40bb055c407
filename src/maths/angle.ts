const FULL_TURN = 2 * Math.PI;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The same direction, by the fewest whole turns from `near`. */
export const unwind = (angle: number, near = 0): number =>
  angle - FULL_TURN * Math.round((angle - near) / FULL_TURN);
