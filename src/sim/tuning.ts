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
  /** How stiff contacts and joints are, as the swings in a second of the mass that they hold. */
  contactHertz: 120,
  jointHertz: 240,
  /** px/s: the fastest that two things which overlap are parted. */
  pushOut: 150,
  /** px/s and rad/s. A fall reaches this speed after 3,060 px. */
  topSpeed: 3500,
  topSpin: 90,
  /** px/s. A gentler meeting does not bounce. */
  leastBounce: 90,
  /** px/s, at a body's rim. Slower than this counts as still. */
  stillSpeed: 6,
  /** Ticks of stillness before a prop can be stood on. */
  restTicks: 6,
  /** An island sleeps once none of its bodies has strayed this many px for this many ticks. */
  sleep: { distance: 2, ticks: 40 },
  /** The same for a body that has been awake for `after` ticks, as one that is jammed would be for ever. */
  lateSleep: { distance: 30, ticks: 150, after: 480 },
  /** px below the lowest terrain at which something has left the world. */
  worldDepth: 1500,
} as const;

/** Mass for each px². A crate has 0.6 of it. */
export const WATER_DENSITY = 0.0009;

export const WATER = {
  /** The share of its speed, or spin, that a floating thing loses in a second. It glides, but soon stops bobbing. */
  drag: { across: 0.7, down: 4, boat: 12, paddle: 25, turn: 3, roll: 1 },
  /** And more for each of its own radii that it goes in a second. */
  wash: 1,
  /** How much further a boat's hold reaches into the picture than the things that it carries. */
  beam: 2,
  /** A small boat is broader still, up to `most`, so that it would lift so many figures: by its hold, and by a share of its hull. */
  smallBoat: { figures: 2.6, most: 10, freeboard: 0.25 },
  /** The share of its way from a hollow boat's middle at which a passenger, who keeps its balance, weighs on it. */
  heel: 0.2,
  /** As a share of its radius: how far below its middle the weight of a thing that rights itself hangs. */
  keel: 0.4,
  /** Seconds for a hold to fill over its lip, to be bailed out afloat, and to empty in the air. */
  fills: 0.8,
  bails: 3,
  drains: 0.5,
  /** px/s up or down at which a floating thing may fall asleep. */
  settled: 0.8,
  /** A limp figure's density, and that of its head, whose face must stay out. */
  limp: 0.75,
  limpHead: 0.35,
} as const;

export const MACHINES = {
  /** Every spring's force for each px of stretch. A crate sags 25 px on one, and a figure 83. */
  stiffness: 400,
  /** The most that a motor lifts, in masses of what it turns. */
  mostLift: 60,
  /** px/s² at the rim, at which a vehicle's wheels gain and lose speed. */
  pickUp: 1000,
  /** The share of its spin that a wheel on a free axle loses in a second. */
  axleDrag: 0.4,
  /** Seconds for which hinges and springs swing freely after a knock of so many px/s, and the share of their speed that they then lose in a second. */
  swingsFor: 12,
  knock: 200,
  tiredDrag: 1.5,
} as const;

interface Surface {
  /** Sliding force as a share of the pressing force. The lesser of two surfaces counts. */
  readonly friction: number;
  /** The share of its speed that a thing keeps in a bounce. The greater of two counts. */
  readonly bounce: number;
  /** The share of the usual hold that feet have when starting and stopping. */
  readonly traction: number;
  /** The share of its weight with which it holds back a thing that rolls. */
  readonly rollingResistance: number;
}

export const SURFACES: Readonly<Record<Material, Surface>> = {
  grass: { friction: 1.1, bounce: 0, traction: 1, rollingResistance: 0.07 },
  stone: { friction: 1.1, bounce: 0, traction: 1, rollingResistance: 0.035 },
  wood: { friction: 1.1, bounce: 0, traction: 1, rollingResistance: 0.035 },
  sand: { friction: 1.1, bounce: 0, traction: 1, rollingResistance: 0.14 },
  ice: { friction: 0.02, bounce: 0, traction: 0.14, rollingResistance: 0.015 },
  bouncy: { friction: 1.1, bounce: 0.85, traction: 1, rollingResistance: 0.07 },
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

export type GaitName = MoveStyle | 'sneak';

export const GAITS: Readonly<Record<GaitName, Gait>> = {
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
  sneak: {
    pace: 170,
    cycle: 1.15,
    contact: 0.56,
    lead: 0.56,
    hipHeight: 117,
    bob: 9,
    lift: 58,
    lowAt: 0.2,
    lean: 0,
    armAngle: 0,
    armSwing: 0,
    elbow: 90,
    elbowSwing: 0,
  },
};

export const FIGURE = {
  /** Times its scale. A crate is 5 and an anvil 60. */
  mass: 16.5,
  /** What an arm or a leg puts behind a hit. */
  limbMass: 2.5,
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
  /** px from a prop at which it begins to brace. */
  brace: 70,
  /** Seconds of shoving before a prop counts as one that cannot give way. */
  patience: 0.4,
  /** The share of its pace that it keeps while pushing. */
  pushPace: 0.75,
  /** px/s: the least fall that bouncy ground throws back. */
  leastBounce: 420,
  /** px, at every scale: the most that a joint moves in a tick, seen from the hip. */
  jointStep: 27,
} as const;

export const SWIMMING = {
  /** The share of its pace that a figure keeps once it is out of its depth. */
  pace: 0.65,
  /** px/s² of starting and stopping, and the share of a greater speed that is lost in a second. */
  grip: 600,
  brake: 2.2,
  /** The share of its fall that it keeps as it goes in. */
  plunge: 0.75,
  /** Toward the depth at which it floats: px/s² for each px, their most, and the share of its speed lost in a second. */
  stiffness: 40,
  lift: 1700,
  drag: 7,
  /** Seconds for a stroke with each arm. */
  cycles: { treading: 1.2, swimming: 1.05, racing: 0.74 },
  /** px at every scale, and px/s up its face. */
  highestBank: 1500,
  scaling: 150,
} as const;

/** A blow is measured by the speed that it gives the whole figure, in px/s. */
export const BLOWS = {
  /** The least for each answer. Only a figure that `topples` goes flying. */
  flinches: 45,
  staggers: 170,
  topples: 420,
  /** px/s² at which planted feet take up a shove that is too small to stagger it. */
  bracing: 700,
  /** Faster than this no step keeps up, and it skids on its heels. */
  steps: 520,
  /** px/s² lost in a skid, and in steps: a little, and a share of its speed besides. */
  skidBrake: 2400,
  stepBrake: 480,
  stepDrag: 0.3,
  /** Slower than this, even a figure that topples catches itself at a ledge. */
  overEdge: 220,
  /** px/s: the fastest that a blow sends a figure that stays upright, or that a floor carries one. */
  fastest: 2400,
} as const;

/** A throw or a kick has so much energy, shared between the thing and a limb of this mass. */
export const THROWS = {
  strength: 4200,
  limb: 1.5,
  /** px/s. */
  fastest: 2600,
  /** The greatest mass that a figure of scale 1 catches. */
  catches: 10,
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
  /** The share of a joint's spin that is lost in a second. */
  jointDrag: 6,
  friction: 1.1,
  /** px by which two limp figures may begin inside each other and still be parted. */
  tangled: 12,
  /** The share of its speed that the air takes in a tick. */
  drag: 0.001,
} as const;

/** A finger's hold. Forces are in mass times px/s², so a figure weighs 33,000 and an anvil 120,000. */
export const HOLD = {
  /** rad/s at which a held thing would bob on its spring, and the share of the damping that stops that. */
  pace: 60,
  damping: 0.8,
  /** The greatest force, and the greatest px/s² that it gives a light thing. */
  strongest: 420_000,
  quickest: 40_000,
  /** Against what does not give way: this force, and so many times the weight of the thing. */
  gentle: 30_000,
  lifts: 1.5,
  /** The share of its spin and swing that a held thing loses in a second. */
  steadying: 1.6,
  /** px/s: the fastest that it is moved or flung, and the slowest finger that flings. */
  fastest: 3000,
  flick: 150,
  /** A fling's greatest mass times speed squared, and the px that it can rise. */
  energy: 110_000_000,
  highest: 1800,
  /** px past the last of the scene to which it can be taken. */
  reach: 3000,
} as const;
