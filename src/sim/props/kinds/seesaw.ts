import { ORIGIN } from '../../../maths/point.ts';
import { propToWorld } from '../../../scene/geometry/outlines.ts';
import { positionOf, setVelocity, spinOf, toLocal, wake } from '../../physics/bodies.ts';
import type { Body } from '../../physics/matter.ts';
import type { StickmanRig } from '../../rig/rig.ts';
import { ridersOf, type Kind, type Stage } from '../kind.ts';
import { addPart, hinge, polygon, slab } from '../parts.ts';
import { wakeLoadOf } from '../settle.ts';
import { handOf } from '../state.ts';
import { blowOf, inertiaOf, momentOf, type Lever, type Weight } from './lever.ts';
import { begin, follow, TILT } from './tipping.ts';

const PIVOT = { x: 0, y: -20 };
/** A lip at each end keeps a ball on the low end until it is launched. */
const BEAM = [slab(-224, -32, 224, -8), slab(-224, -46, -214, -32), slab(214, -46, 224, -32)];
const STAND = polygon([0, -20], [48, 48], [-48, 48]);
/** The cosine of the most slanting blow that counts in full. */
const GLANCING = 0.4;

const AT_FIRST: Lever = { angle: 0, spin: 0, loads: [], riders: 0 };

const FIGURE_MASS = 16.5;
function weightOf(rig: StickmanRig, beam: Body): Weight {
  const { id, position, landingSpeed: speed } = rig;
  const seat = toLocal(beam, position);
  return { id, mass: FIGURE_MASS, seat, arm: seat.x, speed };
}

/** The props and limp figures that have pressed down on the beam during this tick. */
function loadsOn(beam: Body, { loads: before }: Lever, { world, rigs }: Stage): Weight[] {
  const loads: Weight[] = [];
  for (const { a, b, normal, speed, solid } of world.physics.touches) {
    const load = a === beam ? b : b === beam ? a : undefined;
    const down = a === beam ? normal.y : -normal.y;
    if (!load || !solid || load.isStatic || down <= 0) continue;
    const { id } = load.tag;
    if (loads.some((each) => each.id === id)) continue;
    const limp = rigs.get(id);
    const place = limp?.position ?? positionOf(load);
    const seat = toLocal(beam, place);
    // One that was lying there is met anew when the beam is knocked up into it.
    const lands = speed > 0 && !before.some((each) => each.id === id);
    const arm = lands ? place.x - beam.position.x : seat.x;
    // A thing that clips a lip on its way down was falling no slower for that.
    const fall = lands ? speed / Math.max(down, GLANCING) : 0;
    loads.push({ id, mass: limp ? FIGURE_MASS : load.mass, seat, arm, speed: fall });
  }
  return loads;
}

export const seesaw: Kind = {
  deck: true,
  build(prop, physics) {
    const beam = addPart(physics, prop, BEAM, { mass: 10, friction: 1, heavy: true, drag: 0.02 });
    const stand = addPart(physics, prop, [STAND], {});
    hinge(physics, stand, beam, propToWorld(prop, PIVOT), { limits: [-TILT, TILT] });
    return [beam, stand];
  },

  // Standing figures are no part of the physics, so their weight is put on the beam by hand.
  drive(prop, stage) {
    const [beam] = prop.bodies;
    if (!beam) return;
    const riders = ridersOf(prop, stage);
    if (riders.length !== (prop.lever ?? AT_FIRST).riders) {
      wake(beam);
      wakeLoadOf(beam, stage.world.physics);
    }
    if (riders.some(({ velocity }) => velocity.x !== 0)) wake(beam);
    const weights = riders.map((rig) => weightOf(rig, beam));
    beam.inverseInertia = 1 / (beam.inertia + inertiaOf(weights));
    const blow = blowOf(weights) * beam.inverseInertia;
    if (blow !== 0) setVelocity(beam, ORIGIN, spinOf(beam) + blow);
    stage.push(beam, ORIGIN, momentOf(weights) * stage.world.physics.gravity * beam.inverseInertia);
    prop.lever = { ...(prop.lever ?? AT_FIRST), riders: riders.length };
  },

  react(prop, stage) {
    const {
      lever,
      bodies: [beam],
    } = prop;
    if (!beam || !lever) return;
    const loads = loadsOn(beam, lever, stage);
    const arrivals = [
      ...loads.filter(({ speed }) => speed > 0),
      ...ridersOf(prop, stage).map((rig) => weightOf(rig, beam)),
    ];
    const tipping = lever.tipping ?? begin(beam, lever, arrivals, stage.world.physics.gravity);
    const goesOn = tipping && follow(prop, beam, lever, tipping, stage);
    prop.lever = {
      angle: beam.angle,
      spin: spinOf(beam),
      // Sleepers are not tested against each other, but lie where they did.
      loads: beam.isSleeping ? lever.loads : loads,
      riders: lever.riders,
      tipping: goesOn ? tipping : undefined,
    };
  },

  motion: ({ bodies: [beam], placed }) => (beam?.angle ?? 0) * handOf(placed),
};
