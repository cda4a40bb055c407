/**
 * Trigonometry from + - * / and sqrt alone. Engines round those alike, but not Math.sin and its
 * kin, and one last bit is enough to end a chain reaction differently on another tablet.
 */

// π/2 in two parts, so that taking away whole quarter turns loses no precision.
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_LOW = 6.077100506506192e-11;

// Taylor's series. The divisions are all of constants, so they are done once and not in each call.
function sinNearZero(x: number): number {
  const s = x * x;
  const far = 1 / 6227020800 - s * (1 / 1307674368000 - s * (1 / 355687428096000));
  const tail = 1 / 5040 - s * (1 / 362880 - s * (1 / 39916800 - s * far));
  return x - x * s * (1 / 6 - s * (1 / 120 - s * tail));
}

function cosNearZero(x: number): number {
  const s = x * x;
  const far = 1 / 479001600 - s * (1 / 87178291200 - s * (1 / 20922789888000));
  const tail = 1 / 720 - s * (1 / 40320 - s * (1 / 3628800 - s * far));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * tail));
}

/** A rotation needs both, and often twice over, so the two are worked out together and kept. */
const latest = { angle: NaN, sin: NaN, cos: NaN };

function workOutLatest(): void {
  const quarters = Math.round(latest.angle / (Math.PI / 2));
  const rest = latest.angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const sine = sinNearZero(rest);
  const cosine = cosNearZero(rest);
  const sign = quarters & 2 ? -1 : 1;
  latest.sin = sign * (quarters & 1 ? cosine : sine);
  latest.cos = sign * (quarters & 1 ? -sine : cosine);
}

function turnTo(angle: number): typeof latest {
  if (angle === latest.angle) return latest;
  latest.angle = angle;
  workOutLatest();
  return latest;
}

export const sin = (angle: number): number => turnTo(angle).sin;
export const cos = (angle: number): number => turnTo(angle).cos;

/** For slopes within ±1. Halving the angle twice makes the series converge in eleven terms. */
function atanOfGentleSlope(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const square = quarter * quarter;
  let sum = 0;
  for (let odd = 21; odd >= 1; odd -= 2) sum = 1 / odd - square * sum;
  return 4 * quarter * sum;
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * Math.PI) / 2 - atanOfGentleSlope(x / y);
  const angle = atanOfGentleSlope(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - Math.PI : angle + Math.PI;
}

/** Values just past ±1, as rounding gives for a straight limb, count as ±1. */
export const acos = (x: number): number => atan2(Math.sqrt(Math.max(0, (1 - x) * (1 + x))), x);

/** For a positive base. Each binary digit of the power picks a repeated square or square root. */
export function pow(base: number, power: number): number {
  if (power < 0) return 1 / pow(base, -power);
  let result = 1;
  for (let whole = Math.floor(power), square = base; whole > 0; whole = Math.floor(whole / 2)) {
    if (whole % 2) result *= square;
    square *= square;
  }
  for (let rest = power % 1, root = base; rest > 0 && root !== 1; rest = (rest * 2) % 1) {
    root = Math.sqrt(root);
    if (rest >= 0.5) result *= root;
  }
  return result;
}
