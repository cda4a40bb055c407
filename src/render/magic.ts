/** The effects that cards and rules ask for. Each picture depends only on the effect and the tick. */
import type { Put } from '../art/drawing.ts';
import type { GroundFinder } from '../art/figure/layout.ts';
import { BURST, cloud, paper, twinkle } from '../art/magic.ts';
import { around } from '../art/shapes.ts';
import { STAR } from '../art/sparks.ts';
import { arch, smooth } from '../maths/easing.ts';
import { mix } from '../maths/number.ts';
import { add, type Point } from '../maths/point.ts';
import { scatter, upTo } from '../maths/scatter.ts';
import type { EffectName } from '../scene/actions/effect.ts';
import { EFFECT_TICKS, type EffectFrame, type Frame } from '../sim/frame.ts';
import { PAINTS } from '../theme/tokens.ts';

interface Moment {
  /** Puts about the effect's middle, at its size. */
  readonly put: Put;
  /** From 0 to 1. */
  readonly age: number;
  /** From 0 to 1, and the same for as long as the effect lasts. */
  readonly luck: (piece: number, which: number) => number;
  /** The y of the ground under an x, from its middle and for its size. */
  readonly floorAt: (x: number) => number;
}

const { red, orange, yellow, green, blue, purple, pink } = PAINTS;
const CLOUDS = ['#f4eefc', '#ffffff'].map(cloud);
const SMOKE = ['#ffe3b8', '#fff3dc'].map(cloud);
const TWINKLES = [yellow, pink, '#7fe3ff', yellow].map(twinkle);
const PAPERS = [false, false, true].flatMap((curly) =>
  [red, orange, yellow, green, blue, purple, pink].map((colour) => paper(colour, curly)),
);

const oneOf = <Each>(list: readonly Each[], piece: number) => list[piece % list.length] as Each;
const sized = (size: number) => ({ stretchX: size, stretchY: size });
/** Fast at first, and slowing to a stop. */
const flown = (age: number): number => 1 - (1 - Math.min(1, age)) ** 4;

/** Big enough, for a moment, to hide a figure that comes, goes or changes behind it. */
function puff({ put, age, luck }: Moment): void {
  for (const piece of upTo(15)) {
    const isCore = piece >= 11;
    const rim = around(0, 0, 1, (piece + luck(piece, 0) * 0.4) / 11);
    const home = isCore
      ? { x: piece % 2 ? 16 : -16, y: (piece - 12.5) * 66 }
      : { x: rim.x * 82, y: rim.y * 128 };
    const out = mix(0.5, 1, flown(age * 4)) + age * 0.35;
    const left = 1 - smooth((age - 0.3) / mix(0.4, 0.7, luck(piece, 1)));
    put(oneOf(CLOUDS, piece), {
      at: { x: home.x * out, y: home.y * out - 50 * age * age },
      rotation: (luck(piece, 2) - 0.5) * (2 + 2 * age),
      ...sized((isCore ? 1.35 : mix(0.8, 1.1, luck(piece, 3))) * flown(age * 5) * left),
    });
  }
}

/** They wind upward round it, and each comes and goes once. */
function sparkle({ put, age, luck }: Moment): void {
  const count = 22;
  for (const piece of upTo(count)) {
    const own = (age - (0.6 * piece) / count) / 0.4;
    if (own <= 0 || own >= 1) continue;
    const x = around(0, 0, mix(80, 130, luck(piece, 0)), piece * 0.382 + own * 0.12).x;
    put(oneOf(TWINKLES, piece), {
      at: { x, y: 130 - (280 * piece) / count + 70 * (luck(piece, 1) - 0.5) - 45 * own },
      rotation: (own - 0.5) * 1.4,
      ...sized(mix(0.7, 1.35, luck(piece, 2)) * arch(own)),
    });
  }
}

/** Shot up in a fan, it flutters down and settles. */
function confetti({ put, age, luck, floorAt }: Moment): void {
  for (const piece of upTo(64)) {
    const top = around(0, 0, mix(110, 400, luck(piece, 0)), (luck(piece, 1) - 0.5) * 0.36);
    const out = flown(age * 3.2);
    const fallen = mix(480, 640, luck(piece, 2)) * (age - 0.2 * (1 - Math.exp(-age / 0.2)));
    const [rest, floor] = [top.y * out + fallen, floorAt(top.x * out) - 5];
    const aloft = smooth((floor - rest) / 30);
    const beat = age * mix(14, 24, luck(piece, 3)) + piece;
    put(oneOf(PAPERS, piece), {
      at: { x: top.x * out + 20 * Math.sin(beat) * out * aloft, y: Math.min(rest, floor) },
      rotation: (piece % 3) * 0.2 + Math.cos(beat) * aloft,
      stretchY: mix(0.6, Math.cos(beat * 1.3), aloft),
      alpha: smooth((1 - age) / 0.15),
    });
  }
}

function bang({ put, age, luck, floorAt }: Moment): void {
  for (const piece of upTo(12)) {
    const reach = mix(170, 230, luck(piece, 0)) * flown(age * 1.3);
    const { x, y } = around(0, 0, reach, piece / 12);
    put(oneOf(SMOKE, piece), {
      at: { x, y: Math.min(y, floorAt(x) - 20) - 40 * age },
      rotation: (luck(piece, 1) - 0.5) * 4 * age + piece,
      ...sized(mix(0.8, 1.2, luck(piece, 2)) * flown(age * 4) * (1 - smooth((age - 0.3) / 0.7))),
    });
  }
  const size = 1.15 * flown(age * 4) * (1 - smooth((age - 0.25) / 0.35));
  put(BURST, { at: { x: 0, y: 0 }, rotation: age * 0.6, ...sized(size) });
  for (const piece of upTo(9)) {
    const reach = mix(300, 440, luck(piece, 3)) * flown(age);
    put(STAR, {
      at: add(around(0, 0, reach, (piece / 8 - 0.5) * 0.62), { x: 0, y: 110 * age * age }),
      rotation: 7 * age * (luck(piece, 4) - 0.5),
      ...sized(1.6 * flown(age * 5) * (1 - age ** 3)),
    });
  }
}

const PICTURES: Readonly<Record<EffectName, (moment: Moment) => void>> = {
  puff,
  sparkle,
  confetti,
  bang,
};

/** A sparkle stays with its figure or prop. The others are left in the air where they began. */
function middleOf({ effect, at, onId }: EffectFrame, { figures, props }: Frame): Point {
  if (effect !== 'sparkle' || onId === undefined) return at;
  const isIt = ({ id }: { id: number }) => id === onId;
  return figures.find(isIt)?.joints.hip ?? props.find(isIt)?.position ?? at;
}

/** px below an effect within which there may be ground for its pieces to settle on. */
const DEEPEST = 700;

export function putEffects(put: Put, frame: Frame, ground: GroundFinder): void {
  for (const shown of frame.effects ?? []) {
    const { effect, since, size } = shown;
    const age = (frame.tick - since) / EFFECT_TICKS[effect];
    if (age >= 1) continue;
    const { x, y } = middleOf(shown, frame);
    PICTURES[effect]({
      age,
      put: (drawing, { at, ...rest }) =>
        put(drawing, { ...rest, scale: size, at: { x: x + at.x * size, y: y + at.y * size } }),
      luck: (piece, which) => scatter(since + Math.round(shown.at.x), piece * 8 + which),
      floorAt: (across) =>
        ((ground({ x: x + across * size, y }, DEEPEST * size) ?? Infinity) - y) / size,
    });
  }
}
