/** Our bodies and joints, built again in each peer. Both take their usual one step for each tick. */
import RAPIER from '@dimforge/rapier2d-compat';
import * as planck from 'planck';
import { times, type Point } from '../../../src/maths/point.ts';
import { setVelocity, toLocal } from '../../../src/sim/physics/bodies.ts';
import type { Body } from '../../../src/sim/physics/body.ts';
import type { Physics } from '../../../src/sim/physics/state.ts';
import { TICK } from '../../../src/sim/tuning.ts';

/** Speeds are in px/s and rad/s, and `body` is the one of ours that was copied. */
export interface Engine {
  step(): void;
  fling(body: Body, velocity: Point, spin: number): void;
  heightOf(body: Body): number;
}

/** Both peers are tuned for metres, and this makes a figure about two tall. */
const METRE = 128;
const inMetres = (point: Point) => times(point, 1 / METRE);
const cornersOf = (body: Body) => body.vertices.map((vertex) => inMetres(toLocal(body, vertex)));
const densityOf = ({ isStatic, mass, area, circleRadius }: Body) =>
  isStatic ? 0 : (mass * METRE ** 2) / (circleRadius ? Math.PI * circleRadius ** 2 : area);
/** Ragdolls pass through one another in our world, so the peers are spared that work too. */
const isLimb = (body: Body) => body.tag.kind === 'ragdoll';

export const ours = (step: () => void): Engine => ({
  step,
  fling: setVelocity,
  heightOf: (body) => body.position.y,
});

export function inPlanck({ gravity, bodies, joints }: Physics): Engine {
  const world = new planck.World({ gravity: { x: 0, y: gravity / METRE } });
  const copies = new Map<Body, planck.Body>();
  for (const body of bodies) {
    const type = body.isStatic ? 'static' : 'dynamic';
    const copy = world.createBody({ type, position: inMetres(body.position), angle: body.angle });
    copy.createFixture({
      shape: body.circleRadius
        ? new planck.Circle(body.circleRadius / METRE)
        : new planck.Polygon(cornersOf(body)),
      density: densityOf(body),
      friction: body.friction,
      restitution: body.restitution,
      filterGroupIndex: isLimb(body) ? -1 : 0,
    });
    copies.set(body, copy);
  }
  for (const { a, b, onA, onB, limits } of joints) {
    world.createJoint(
      new planck.RevoluteJoint({
        bodyA: copies.get(a),
        bodyB: copies.get(b),
        localAnchorA: inMetres(onA),
        localAnchorB: inMetres(onB),
        referenceAngle: 0,
        enableLimit: true,
        lowerAngle: limits[0],
        upperAngle: limits[1],
      }),
    );
  }
  return {
    step: () => world.step(TICK, 8, 3),
    fling(body, velocity, spin) {
      copies.get(body).setLinearVelocity(inMetres(velocity));
      copies.get(body).setAngularVelocity(spin);
    },
    heightOf: (body) => copies.get(body).getPosition().y * METRE,
  };
}

export const loadRapier = (): Promise<void> => RAPIER.init();

/** Rapier's collision groups: what a collider is in the high half, and what it meets in the low. */
const GROUPS = { limb: 0x0002_0001, other: 0x0001_0003 };

export function inRapier({ gravity, bodies, joints }: Physics): Engine {
  const { ColliderDesc, JointData, RigidBodyDesc } = RAPIER;
  const world = new RAPIER.World({ x: 0, y: gravity / METRE });
  world.timestep = TICK;
  const copies = new Map<Body, RAPIER.RigidBody>();
  for (const body of bodies) {
    const { x, y } = inMetres(body.position);
    const plan = body.isStatic ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic();
    const copy = world.createRigidBody(plan.setTranslation(x, y).setRotation(body.angle));
    const shape = body.circleRadius
      ? ColliderDesc.ball(body.circleRadius / METRE)
      : ColliderDesc.convexHull(new Float32Array(cornersOf(body).flatMap(({ x, y }) => [x, y])));
    shape.setDensity(densityOf(body)).setFriction(body.friction).setRestitution(body.restitution);
    world.createCollider(shape.setCollisionGroups(isLimb(body) ? GROUPS.limb : GROUPS.other), copy);
    copies.set(body, copy);
  }
  for (const { a, b, onA, onB, limits } of joints) {
    const hinge = JointData.revolute(inMetres(onA), inMetres(onB));
    world.createImpulseJoint(hinge, copies.get(a), copies.get(b), true).setLimits(...limits);
  }
  return {
    step: () => world.step(),
    fling(body, velocity, spin) {
      copies.get(body).setLinvel(inMetres(velocity), true);
      copies.get(body).setAngvel(spin, true);
    },
    heightOf: (body) => copies.get(body).translation().y * METRE,
  };
}
