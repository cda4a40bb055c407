/** Our bodies and pins, built again in each peer. Both take their usual one step for each tick. */
import RAPIER from '@dimforge/rapier2d-compat';
import * as planck from 'planck';
import { times, type Point } from '../../../src/maths/point.ts';
import { createBody, setVelocity, toLocal } from '../../../src/sim/physics/bodies.ts';
import type { Body } from '../../../src/sim/physics/body.ts';
import { createPhysics, type Physics } from '../../../src/sim/physics/state.ts';
import { stepPhysics } from '../../../src/sim/physics/step.ts';
import type { Landscape } from '../../../src/sim/terrain/landscape.ts';
import { SURFACES, TICK } from '../../../src/sim/tuning.ts';

/** Speeds are in px/s and rad/s, and `body` is the one of ours that was copied. */
export interface Engine {
  step(): void;
  fling(body: Body, velocity: Point, spin: number): void;
  placeOf(body: Body): { readonly position: Point; readonly angle: number };
}

export type EngineOf = (physics: Physics, landscape: Landscape) => Engine;

/** Both peers are tuned for metres, and this makes a figure about two tall. */
const METRE = 128;
const inMetres = (point: Point) => times(point, 1 / METRE);
const cornersOf = (body: Body) => body.vertices.map((vertex) => inMetres(toLocal(body, vertex)));
const densityOf = ({ isStatic, mass, area, circleRadius }: Body) =>
  isStatic ? 0 : (mass * METRE ** 2) / (circleRadius ? Math.PI * circleRadius ** 2 : area);
/** As in our world, a ragdoll's limbs meet those of others, and not each other. Rapier has 16 groups. */
const groupOf = ({ tag }: Body) => (tag.kind === 'ragdoll' ? 1 + (tag.id % 15) : 0);

const withTerrain = ({ bodies }: Physics, { solids }: Landscape): Body[] => [
  ...bodies,
  ...solids.map(({ corners, material }) => {
    const { friction } = SURFACES[material];
    return createBody(createPhysics(0), {
      kind: 'terrain',
      id: 0,
      shapes: [{ corners }],
      friction,
    });
  }),
];

const inOurs: EngineOf = (physics, landscape) => ({
  step: () => stepPhysics(physics, landscape),
  fling: (body, velocity, spin) => setVelocity(physics, body, velocity, spin),
  placeOf: (body) => body,
});

const inPlanck: EngineOf = (physics, landscape) => {
  const world = new planck.World({ gravity: { x: 0, y: physics.gravity / METRE } });
  const copies = new Map<Body, planck.Body>();
  for (const body of withTerrain(physics, landscape)) {
    const type = body.isStatic ? 'static' : 'dynamic';
    const copy = world.createBody({ type, position: inMetres(body.position), angle: body.angle });
    copy.createFixture({
      shape: body.circleRadius
        ? new planck.Circle(body.circleRadius / METRE)
        : new planck.Polygon(cornersOf(body)),
      density: densityOf(body),
      friction: body.friction,
      restitution: body.restitution,
      filterGroupIndex: -groupOf(body),
    });
    copies.set(body, copy);
  }
  for (const { a, b, onA, onB, limits } of physics.joints) {
    world.createJoint(
      new planck.RevoluteJoint({
        bodyA: copies.get(a),
        bodyB: copies.get(b),
        localAnchorA: inMetres(onA),
        localAnchorB: inMetres(onB),
        referenceAngle: 0,
        ...(limits && { enableLimit: true, lowerAngle: limits[0], upperAngle: limits[1] }),
      }),
    );
  }
  return {
    step: () => world.step(TICK, 8, 3),
    fling(body, velocity, spin) {
      copies.get(body).setLinearVelocity(inMetres(velocity));
      copies.get(body).setAngularVelocity(spin);
    },
    placeOf: (body) => ({
      position: times(copies.get(body).getPosition(), METRE),
      angle: copies.get(body).getAngle(),
    }),
  };
};

export const loadRapier = (): Promise<void> => RAPIER.init();

/** What a collider is in the high half, and what it meets in the low. */
const rapierGroups = (group: number) =>
  ((0x1_0000 << group) | (group ? 0xffff ^ (1 << group) : 0xffff)) >>> 0;

const inRapier: EngineOf = (physics, landscape) => {
  const { ColliderDesc, JointData, RigidBodyDesc } = RAPIER;
  const world = new RAPIER.World({ x: 0, y: physics.gravity / METRE });
  world.timestep = TICK;
  const copies = new Map<Body, RAPIER.RigidBody>();
  for (const body of withTerrain(physics, landscape)) {
    const { x, y } = inMetres(body.position);
    const plan = body.isStatic ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic();
    const copy = world.createRigidBody(plan.setTranslation(x, y).setRotation(body.angle));
    const shape = body.circleRadius
      ? ColliderDesc.ball(body.circleRadius / METRE)
      : ColliderDesc.convexHull(new Float32Array(cornersOf(body).flatMap(({ x, y }) => [x, y])));
    shape.setDensity(densityOf(body)).setFriction(body.friction).setRestitution(body.restitution);
    world.createCollider(shape.setCollisionGroups(rapierGroups(groupOf(body))), copy);
    copies.set(body, copy);
  }
  for (const { a, b, onA, onB, limits } of physics.joints) {
    const pin = JointData.revolute(inMetres(onA), inMetres(onB));
    const joint = world.createImpulseJoint(pin, copies.get(a), copies.get(b), true);
    joint.setContactsEnabled(false);
    if (limits) joint.setLimits(...limits);
  }
  return {
    step: () => world.step(),
    fling(body, velocity, spin) {
      copies.get(body).setLinvel(inMetres(velocity), true);
      copies.get(body).setAngvel(spin, true);
    },
    placeOf: (body) => ({
      position: times(copies.get(body).translation(), METRE),
      angle: copies.get(body).rotation(),
    }),
  };
};

export const ENGINES = [inOurs, inPlanck, inRapier] as const;
