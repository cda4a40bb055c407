/** Dust, stars and pings. Each depends only on how long ago its cause was, so scrubbing is exact. */
import type { Drawing, Put } from '../art/drawing.ts';
import { presenterFor } from '../art/figure/presenter.ts';
import { heart } from '../art/game/tokens.ts';
import { TEAR } from '../art/magic.ts';
import { around, FULL_TURN } from '../art/shapes.ts';
import { messageBadge, PUFF, ripple, SNORE, STAR } from '../art/sparks.ts';
import { holds } from '../maths/box.ts';
import { add, rotate, times, type Point } from '../maths/point.ts';
import { scatter, upTo } from '../maths/scatter.ts';
import { toScreen, type View } from '../maths/view.ts';
import { MESSAGES } from '../scene/choices.ts';
import { poolsOf } from '../scene/geometry/pools.ts';
import type { Stickman } from '../scene/types.ts';
import type { Cue } from '../sim/events.ts';
import { skeletonIn, TICKS_PER_SECOND, type FigureFrame } from '../sim/frame.ts';
import type { Shot } from './shot.ts';

interface Burst {
  readonly drawing: Drawing;
  readonly count: number;
  readonly seconds: number;
  readonly size: number;
  /** How far its pieces fly, sideways and upward. */
  readonly reach: Point;
  /** The share of a full turn that they fan over, about straight up. */
  readonly fan: number;
}

const LONGEST_BURST_SECONDS = 0.5;

const dust = (count: number, size: number, reach: number): Burst => ({
  drawing: PUFF,
  count,
  size,
  seconds: 0.45,
  reach: { x: reach, y: reach * 0.35 },
  fan: 0.5,
});
const stars = (count: number, reach: number): Burst => ({
  drawing: STAR,
  count,
  size: 0.9,
  seconds: LONGEST_BURST_SECONDS,
  reach: { x: reach, y: reach },
  fan: 0.6,
});

/** Closing speeds, in px/s. */
const IMPACT = { dusty: 220, starry: 620 };
const MOST_CUES = 48;
const THUD = dust(4, 0.85, 60);

const BURSTS: Readonly<Partial<Record<Cue['type'], readonly Burst[]>>> = {
  footstep: [dust(2, 0.6, 26)],
  impact: [THUD],
  jump: [dust(4, 0.75, 52)],
  bounce: [{ ...stars(3, 60), size: 0.6 }],
  bonk: [{ ...stars(6, 150), size: 1.3, fan: 0.8 }],
  collect: [{ ...stars(7, 100), fan: 1 }],
  kick: [stars(3, 54)],
  magic: [
    { ...dust(5, 4, 0), reach: { x: 24, y: 90 }, fan: 1 },
    { ...dust(10, 2.8, 0), reach: { x: 96, y: 160 }, fan: 1 },
    { ...stars(7, 200), fan: 1 },
  ],
  grow: [{ ...stars(7, 170), fan: 1 }],
  shrink: [{ ...stars(7, 130), fan: 1 }],
  clap: [{ ...stars(6, 96), fan: 0.7 }],
  hug: [{ ...stars(4, 130), drawing: heart(1), size: 1.1, fan: 0.36 }],
  pop: [
    { ...dust(6, 0.9, 80), reach: { x: 80, y: 80 }, fan: 1, seconds: 0.3 },
    { ...stars(8, 130), fan: 1 },
  ],
  hop: [dust(2, 0.6, 34)],
  poof: [
    { ...dust(8, 1.7, 70), reach: { x: 70, y: 70 }, fan: 1 },
    { ...stars(5, 110), fan: 1 },
  ],
};
/** There is no dust under water. */
const DUSTY: readonly Cue['type'][] = ['footstep', 'impact', 'jump', 'hop'];
const CRASH = [THUD, stars(4, 84)];

function burstsOf(cue: Cue): readonly Burst[] {
  if (cue.type === 'footstep' && !cue.running) return [];
  if (cue.type === 'impact' && cue.speed < IMPACT.dusty) return [];
  return cue.type === 'impact' && cue.speed > IMPACT.starry ? CRASH : (BURSTS[cue.type] ?? []);
}

/** One serves every piece in turn, as a crowd raises hundreds. */
const flying = { at: { x: 0, y: 0 }, rotation: 0, stretchX: 1, stretchY: 1, alpha: 1 };

function putBurst(put: Put, burst: Burst, cue: Cue, seconds: number): void {
  const age = seconds / burst.seconds;
  if (age < 0 || age >= 1) return;
  const scale = 'scale' in cue ? cue.scale : 1;
  const flown = scale * (1 - (1 - age) ** 3);
  const size = scale * burst.size * Math.min(0.5 + age * 4, 1) * (1 - age ** 3);
  for (let piece = 0; piece < burst.count; piece++) {
    const luck = scatter(cue.tick + cue.id, piece);
    const angle = ((piece + 0.5) / burst.count - 0.5) * burst.fan * FULL_TURN;
    const far = flown * (0.7 + luck * 0.5);
    flying.at.x = cue.at.x + Math.sin(angle) * far * burst.reach.x;
    flying.at.y = cue.at.y - Math.cos(angle) * far * burst.reach.y - 6;
    flying.rotation = (luck - 0.5) * 4 * age;
    flying.stretchX = flying.stretchY = size * (0.7 + luck * 0.3);
    flying.alpha = Math.min(1, 3 - 3 * age);
    put(burst.drawing, flying);
  }
}

export function putBursts(put: Put, { recent, frame, scene }: Shot): void {
  const pools = poolsOf(scene.terrain);
  const isDrowned = ({ type, at }: Cue) =>
    DUSTY.includes(type) && pools.some((pool) => holds(pool, { x: at.x, y: at.y - 2 }));
  const oldest = frame.tick - LONGEST_BURST_SECONDS * TICKS_PER_SECOND;
  const shown = recent?.cues.filter((cue) => cue.tick > oldest && burstsOf(cue).length > 0) ?? [];
  for (const cue of shown.slice(-MOST_CUES)) {
    if (pools.length > 0 && isDrowned(cue)) continue;
    const seconds = (frame.tick - cue.tick) / TICKS_PER_SECOND;
    for (const burst of burstsOf(cue)) putBurst(put, burst, cue, seconds);
  }
}

const TEARS = { count: 8, ticks: 36 };

/** Two fountains, one from each eye. */
function putTears(put: Put, figure: FigureFrame, tick: number): void {
  const { joints, headTilt, scale, manner } = figure;
  const turn = figure.turn + (manner?.glance ?? 0);
  for (const piece of upTo(TEARS.count)) {
    const [side, phase] = [piece % 2 ? 1 : -1, (tick / TEARS.ticks + piece / TEARS.count) % 1];
    const eye = rotate({ x: turn * 14 + side * 17, y: 2 }, headTilt);
    const reach = side * (84 + 30 * scatter(piece, 3));
    const flown = { x: reach * phase, y: (190 * phase - 130) * phase };
    const size = Math.min(1, 0.35 + 3 * phase, 5 - 5 * phase);
    put(TEAR, {
      at: add(joints.head, times(add(eye, flown), scale)),
      rotation: Math.atan2(-reach, 380 * phase - 130),
      ...{ scale, stretchX: size, stretchY: size },
    });
  }
}

/** Stars circle a dizzy head, snores rise from a sleeping one, and tears fly from one that cries. */
export function putHeadSigns(put: Put, { frame }: Pick<Shot, 'frame'>): void {
  frame.figures.forEach((figure) => {
    const {
      expression,
      joints: { head },
      out,
      scale,
    } = figure;
    if (!out && expression === 'crying') putTears(put, figure, frame.tick);
    if (out || (expression !== 'dizzy' && expression !== 'asleep')) return;
    const near = (x: number, y: number) => add(head, { x: x * scale, y: y * scale });
    for (const piece of upTo(3)) {
      const phase = (frame.tick / (expression === 'dizzy' ? 60 : 150) + piece / 3) % 1;
      const { x, y } = around(0, 0, 1, phase);
      const size = expression === 'dizzy' ? 0.7 + y * 0.15 : 0.45 + phase * 0.7;
      const shape = { scale, stretchX: size, stretchY: size };
      if (expression === 'dizzy') {
        put(STAR, { ...shape, at: near(x * 52, y * 12 - 58), rotation: phase * FULL_TURN });
      } else {
        const alpha = Math.min(1, Math.sin(phase * Math.PI) * 2);
        put(SNORE, { ...shape, at: near(48 + phase * 34, -40 - phase * 66), alpha });
      }
    }
  });
}

const PING_SECONDS = 0.9;

/** On the screen: over the head, or behind it when a bubble has that place. */
function pingStart(stickman: Stickman, figure: FigureFrame, view: View): Point {
  const { joints, speech, facing, scale } = figure;
  const head = toScreen(view, joints.head);
  const size = scale * view.zoom;
  const behind = (facing === 'left' ? 1 : -1) * (skeletonIn(figure).headRadius * size + 34);
  return add(
    head,
    speech ? { x: behind, y: 64 } : { x: 0, y: -presenterFor(stickman).headroom * size },
  );
}

/** A message rises from whoever sent it, or from the top of the stage when a rule did. */
export function putPings(putOnScreen: Put, { recent, scene, frame, view, clear }: Shot): void {
  for (const event of recent?.events ?? []) {
    if (event.type !== 'message') continue;
    const age = (frame.tick - event.tick) / TICKS_PER_SECOND / PING_SECONDS;
    if (age < 0 || age >= 1) continue;
    const index = scene.stickmen.findIndex(({ id }) => id === event.id);
    const [stickman, figure] = [scene.stickmen[index], frame.figures[index]];
    const slot = Object.keys(MESSAGES).indexOf(event.colour) - 2.5;
    const from =
      stickman && figure
        ? pingStart(stickman, figure, view)
        : { x: view.size.x / 2 + slot * 52, y: (clear?.top ?? 0) + 110 };
    const at = add(from, { x: 0, y: -24 - age * 30 });
    const [size, spread] = [Math.min(0.85, 0.3 + age * 5), 0.3 + age];
    const ring = ripple(MESSAGES[event.colour].colour);
    putOnScreen(ring, { at, stretchX: spread, stretchY: spread, alpha: 1 - age });
    const alpha = Math.min(1, 4 - 4 * age);
    putOnScreen(messageBadge(event.colour), { at, stretchX: size, stretchY: size, alpha });
  }
}
