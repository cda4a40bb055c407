/** The numbers that decide how things move. Lengths are for a figure of scale 1. */
import { BACKDROPS, backdropOf } from '../scene/backdrops.ts';
import type { MoveStyle } from '../scene/choices.ts';
import type { Material } from '../scene/terrain.ts';
import type { Scene } from '../scene/types.ts';
import { TICKS_PER_SECOND } from './frame.ts';

/** Seconds. */
export const TICK = 1 / TICKS_PER_SECOND;
export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** px/s². */
export const EARTH_GRAVITY = 2000;
export const gravityOf = (scene: Pick<Scene, 'backdrop'>): number =>
  EARTH_GRAVITY * BACKDROPS[backdropOf(scene)].gravity;

export const PHYSICS = {
  substeps: 4,
  positionIterations: 6,
  velocityIterations: 4,
  jointIterations: 4,
  /** px/s and rad/s. Nothing this slow crosses the thinnest terrain in one substep. */
  topSpeed: 1800,
  topSpin: 30,
  /** px/s. A gentler meeting does not bounce. */
  leastBounce: 90,
  /** px/s, at a body's rim. Slower than this counts as still. */
  stillSpeed: 6,
  /** Ticks of stillness before a prop can be stood on, and before it sleeps. */
  restTicks: 6,
  sleepTicks: 40,
  /** px below the lowest terrain at which something has left the world. */
  worldDepth: 1500,
} as const;

interface Surface {
  /** Sliding force as a share of the pressing force. The lesser of two surfaces counts. */
  readonly friction: number;
  /** The share of its speed that a thing keeps in a bounce. The greater of two counts. */
  readonly bounce: number;
  /** The share of the usual hold that feet have when starting and stopping. */
  readonly traction: number;
}

export const SURFACES: Readonly<Record<Material, Surface>> = {
  grass: { friction: 1.1, bounce: 0, traction: 1 },
  stone: { friction: 1.1, bounce: 0, traction: 1 },
  ice: { friction: 0.02, bounce: 0, traction: 0.14 },
  bouncy: { friction: 1.1, bounce: 0.85, traction: 1 },
};

export interface Gait {
  /** px/s along level ground. */
  readonly pace: number;
  /** Seconds for two steps. */
  readonly cycle: number;
  /** The share of a cycle for which each foot is down. */
  readonly contact: number;
  /** The share of its contact for which a foot is ahead of the hip. */
  readonly lead: number;
  /** px: the hip's mean height, its rise and fall about that, and a swinging foot's lift. */
  readonly hipHeight: number;
  readonly bob: number;
  readonly lift: number;
  /** The share of a step, from a foot's landing, at which the hip is lowest. */
  readonly lowAt: number;
  /** Degrees: the torso's lean, the upper arm's mean angle and swing, the elbow's bend and swing. */
  readonly lean: number;
  readonly armAngle: number;
  readonly armSwing: number;
  readonly elbow: number;
  readonly elbowSwing: number;
}

export const GAITS: Readonly<Record<MoveStyle, Gait>> = {
  walk: {
    pace: 300,
    cycle: 0.8,
    contact: 0.53,
    lead: 0.5,
    hipHeight: 134.5,
    bob: 6.5,
    lift: 20,
    lowAt: 0.05,
    lean: 4,
    armAngle: -2,
    armSwing: 28,
    elbow: 26,
    elbowSwing: 16,
  },
  run: {
    pace: 500,
    cycle: 0.64,
    contact: 0.3125,
    lead: 0.4,
    hipHeight: 130,
    bob: 8,
    lift: 70,
    lowAt: 0.26,
    lean: 17,
    armAngle: -2,
    armSwing: 52,
    elbow: 92,
    elbowSwing: 16,
  },
};

export const FIGURE = {
  /** px, at every scale: the highest step. */
  stepHeight: 40,
  /** Rise over run: 45°, and a hair for rounding. */
  steepest: 1.02,
  /** px from its middle to where a wall or a prop stops it. */
  halfWidth: 42,
  /** px: the lowest ceiling that it walks under. */
  headroom: 284,
  /** Seconds to blend between standing, walking and running. */
  blend: 0.15,
  /** Seconds. */
  settle: 0.15,
  turn: 0.22,
  shrug: 0.6,
  hardLanding: 0.55,
  /** Seconds of shoving before a prop counts as one that cannot give way. */
  patience: 0.4,
  /** The share of its pace that it keeps while pushing. */
  pushPace: 0.75,
  /** px/s: the least fall that bouncy ground throws back. */
  leastBounce: 420,
  /** px, at every scale: the most that a joint moves in a tick, seen from the hip. */
  jointStep: 27,
} as const;

export const RAGDOLL = {
  /** At rest: the torso stays within this many px and degrees for this many ticks. */
  restDistance: 4,
  restAngle: 8,
  restTicks: 30,
  /** Seconds after which a body that is kept moving counts as at rest. */
  longest: 8,
  /** Seconds at rest before a figure gets up by itself, unless the scene says otherwise. */
  restTimeout: 1.5,
  /** px/s upward. */
  knockUp: 1000,
  /** The share of a joint's spin that is lost in each substep. */
  jointDamping: 0.025,
  friction: 1.1,
  /** A torso that is slower than this many px/s for this many ticks is put to sleep. */
  creep: 22,
  creepTicks: 24,
  /** The share of its speed that the air takes in a tick. */
  drag: 0.006,
} as const;
