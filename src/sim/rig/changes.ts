/** The changes of state. Each says whether it was allowed; one that was not changes nothing. */
import { ORIGIN, subtract, type Point } from '../../maths/point.ts';
import type { RigState } from '../frame.ts';
import { positionOf, removeBodies } from '../physics/bodies.ts';
import { floorAt } from '../terrain/solid.ts';
import type { World } from '../world.ts';
import { STANDING } from './acts/furniture/perch.ts';
import { isLyingDown, isSleep } from './acts/sleeping.ts';
import { addColliders, bodiesOfColliders } from './colliders.ts';
import { letGo } from './load.ts';
import { isAloft } from './locomotion/state.ts';
import { standAmong } from './posture.ts';
import { crumpleOf, fallingOf } from './ragdoll/falling.ts';
import {
  beginGettingUp,
  groundUnder,
  withFeetClear,
  withKneesClear,
} from './ragdoll/getting-up.ts';
import {
  createRagdoll,
  knock,
  ragdollJoints,
  restingFor,
  speedOfRagdoll,
  velocityOfRagdoll,
} from './ragdoll/ragdoll.ts';
import { topple } from './ragdoll/topple.ts';
import { groundBetween } from './senses.ts';
import { mirrorOf } from './stance.ts';
import type { FigureState } from './state.ts';
import { endTask } from './upright.ts';
import { floatingPlace } from './water/coming-round.ts';
import { floatOff } from './water/swim.ts';
import { wayOf } from './ways.ts';

/** px/s. Slower than this, a flop needs help to fall over, and a limp body can start to get up. */
const SLOW = 160;
/** px/s backward for a flop in mid-bounce, which would otherwise go on bouncing on the same spot. */
const KEELS_OVER = 360;
/** px to each side of the hip within which any limb can lie. */
const SPRAWL = 400;
const sprawlOf = ({ locomotion }: FigureState): number =>
  SPRAWL * Math.max(1, locomotion.scale / 1.5);

export function setState(figure: FigureState, world: World, state: RigState): void {
  figure.state = state;
  world.emit({ type: 'state_changed', id: figure.id, state });
}

/** Leaves nothing of the figure in the physics. */
export function removeFigureBodies(figure: FigureState, { physics }: World): void {
  const { colliders, ragdoll, rider } = figure;
  letGo(figure, physics);
  if (colliders) removeBodies(physics, bodiesOfColliders(colliders));
  if (ragdoll) removeBodies(physics, ragdoll.bodies);
  if (rider) removeBodies(physics, [rider.weight.b]);
  figure.colliders = figure.ragdoll = figure.rider = undefined;
}

export function flop(figure: FigureState, world: World, push: Point = ORIGIN, spin = 0): boolean {
  if (figure.state === 'ragdoll' || figure.out) return false;
  const { id, locomotion } = figure;
  const { facing, flight, speed, position } = locomotion;
  const terrain = world.landscape.between(position.x - SPRAWL, position.x + SPRAWL);
  removeFigureBodies(figure, world);
  const ragdoll = (figure.ragdoll = createRagdoll(
    world.physics,
    id,
    withKneesClear(fallingOf(locomotion, figure.before), terrain),
  ));
  if (!ragdoll.skeleton.isUsual) ragdoll.crumple = crumpleOf(locomotion, ragdollJoints(ragdoll));
  locomotion.breadth = ragdoll.breadth;
  const slow = speedOfRagdoll(ragdoll) < SLOW;
  if (flight) {
    // In the air it has nothing to push off, however its limbs were moving.
    const across = speed + locomotion.drift;
    const keels = flight.sprung && !push.x && Math.abs(across) < SLOW;
    const flying = { x: keels ? -mirrorOf(facing) * KEELS_OVER : across, y: flight.fall };
    knock(world.physics, ragdoll, subtract(flying, velocityOfRagdoll(ragdoll)));
  } else if (!spin && slow) topple(world.physics, ragdoll, -mirrorOf(facing));
  // A runner's feet stop before the rest of it does.
  else if (!spin) knock(world.physics, ragdoll, ORIGIN, Math.sign(speed) * 1.5);
  knock(world.physics, ragdoll, push, spin);
  if (!figure.detour) endTask(figure, 'knocked');
  figure.gettingUp = figure.held = figure.gesture = figure.playing = undefined;
  figure.sleep = figure.perch = figure.atShore = undefined;
  figure.flinch = {};
  figure.unbraced = ORIGIN;
  locomotion.drift = 0;
  setState(figure, world, 'ragdoll');
  return true;
}

/** One that is thrown or sent reeling is on its feet at once. */
export function wake(figure: FigureState, world: World): boolean {
  const { sleep, task, locomotion } = figure;
  if (!sleep) return false;
  const getsUp =
    isLyingDown(figure) &&
    locomotion.skeleton.plan === 'two_legs' &&
    !isAloft(locomotion) &&
    !locomotion.stagger;
  figure.sleep = undefined;
  if (task && isSleep(task)) endTask(figure, 'knocked');
  if (getsUp) {
    figure.gettingUp = beginGettingUp(locomotion, true);
    setState(figure, world, 'recovering');
  }
  return true;
}

export function recover(figure: FigureState, world: World): boolean {
  if (figure.perch) figure.perch.goal = STANDING;
  if (figure.perch || wake(figure, world)) return true;
  const { ragdoll } = figure;
  if (!ragdoll || figure.drive?.down || figure.detour?.phase === 'held') return false;
  const resting = restingFor(ragdoll) >= 0;
  const tumbling = speedOfRagdoll(ragdoll) > SLOW || ragdoll.age < 20;
  if (ragdoll.airborne > 2 || (tumbling && !resting)) return false;
  const lying = ragdollJoints(ragdoll);
  const [{ x }, sprawl] = [lying.hip, sprawlOf(figure)];
  const joints = withFeetClear(
    lying,
    ragdoll.skeleton.plan,
    world.landscape.between(x - sprawl, x + sprawl),
  );
  const solids = groundBetween(world, x - sprawl, x + sprawl);
  const floating = floatingPlace(figure.locomotion, positionOf(ragdoll.parts.torso), world);
  const ground = floating?.position ?? groundUnder(joints, solids, figure.locomotion);
  if (!ground && !resting) return false;
  removeFigureBodies(figure, world);
  figure.locomotion = wayOf(figure.locomotion).anchor(
    figure.locomotion,
    joints,
    ground ?? joints.hip,
    solids,
  );
  if (floating) {
    figure.locomotion.depth = floating.depth;
    floatOff(figure.locomotion);
  }
  figure.before = joints;
  figure.gettingUp = beginGettingUp(figure.locomotion);
  figure.colliders = addColliders(world.physics, figure.id, figure.locomotion);
  setState(figure, world, 'recovering');
  return true;
}

export function snapUpright(figure: FigureState, world: World): boolean {
  if (figure.state === 'animated' || figure.out || figure.drive?.down) return false;
  const { position } = figure.locomotion;
  const { x, y } = figure.ragdoll ? ragdollJoints(figure.ragdoll).hip : position;
  const solids = groundBetween(world, x - SPRAWL, x + SPRAWL);
  const below = floorAt(solids, x, y - 1)?.y ?? Infinity;
  standUpAt(figure, world, { x, y: below - y < SPRAWL / 2 ? below : y });
  return true;
}

/** Puts it on its feet at a place, however it was before. */
export function standUpAt(figure: FigureState, world: World, place: Point): void {
  const { facing, scale, bends, skeleton, age, takeOffs } = figure.locomotion;
  const solids = groundBetween(world, place.x - SPRAWL, place.x + SPRAWL);
  if (figure.apron) solids.push(figure.apron);
  removeFigureBodies(figure, world);
  figure.out = false;
  figure.locomotion = Object.assign(
    standAmong(solids, { position: place, facing, scale, bends, skeleton }),
    {
      age,
      takeOffs,
    },
  );
  figure.before = figure.locomotion.joints;
  figure.gettingUp = figure.sleep = figure.perch = figure.atShore = undefined;
  figure.colliders = addColliders(world.physics, figure.id, figure.locomotion);
  if (figure.state !== 'animated') setState(figure, world, 'animated');
}
