/** Throws a limp figure at terrain, straight through the rig and the physics. */
import { distance } from '../../../../src/maths/point.ts';
import { PLANS } from '../../../../src/scene/skeleton/plans.ts';
import { toWorld } from '../../../../src/sim/physics/bodies.ts';
import { createPhysics } from '../../../../src/sim/physics/state.ts';
import { stepPhysics } from '../../../../src/sim/physics/step.ts';
import { StickmanRig } from '../../../../src/sim/rig/rig.ts';
import { newFigureState } from '../../../../src/sim/rig/state.ts';
import { landscapeOf } from '../../../../src/sim/terrain/landscape.ts';
import { gravityOf } from '../../../../src/sim/tuning.ts';
import { embodied } from './bodies.ts';
import { groundOf } from './measure.ts';
import { dice, piece, sceneOf } from './scenes.ts';

/** A rig in a world of its own, with no rules or props. */
export function rigOf(scene, physics = createPhysics(gravityOf(scene))) {
  const events = [];
  const landscape = landscapeOf(scene);
  const world = {
    physics,
    landscape,
    incoming: new Map(),
    emit: (event) => events.push(event),
    cue() {},
  };
  const [stickman] = scene.stickmen;
  const rig = new StickmanRig(newFigureState(stickman, world), stickman, world);
  const step = () => {
    stepPhysics(physics, landscape);
    rig.tick();
    return rig.frame();
  };
  return { rig, physics, events, step };
}

/** Only 32 px thick, so that anything that can pass through does. */
const FLOOR = piece('ground', -9000, 0, 18_000, 32);

function throwScene(seed, { roll, pick }) {
  const shape = ['ground', 'ramp', 'step'][seed % 3];
  const [width, height] = [pick([256, 512, 768]), pick([128, 256])];
  const hills = Array.from({ length: shape === 'ground' ? 0 : 16 }, (_, index) =>
    piece(shape, (index - 8) * width, -height, width, height, { flip: index % 2 === 1 }),
  );
  const figure = {
    position: { x: roll(-300, 300), y: -height - roll(10, 900) },
    facing: pick(['left', 'right', 'forward']),
    scale: pick([0.75, 1, 1, 1.5]),
    auto_recover: false,
  };
  return sceneOf({ terrain: [FLOOR, ...hills], figure });
}

export function throwFigure(seed, anatomy = {}) {
  const chance = dice(seed);
  const scene = embodied(throwScene(seed, chance), anatomy);
  const { rig, physics, step } = rigOf(scene);
  const [angle, speed] = [chance.roll(0, 2 * Math.PI), chance.pick([1800, chance.roll(0, 1800)])];
  const figures = [rig.frame(), step()];
  if (chance.pick([true, false])) rig.slip();
  else rig.flop();
  rig.fling({ x: speed * Math.cos(angle), y: speed * Math.sin(angle) });
  figures.push(rig.frame());

  const found = { gap: 0, overshoot: 0, lowest: -Infinity, ticksToRest: 0 };
  for (let landed = false; !rig.isAtRest && !rig.out;) {
    figures.push(step());
    landed ||= physics.touches.length > 0;
    if (landed) found.ticksToRest++;
    for (const { a, b, onA, onB, limits } of physics.joints) {
      const bend = b.angle - a.angle;
      found.gap = Math.max(found.gap, distance(toWorld(a, onA), toWorld(b, onB)));
      found.overshoot = Math.max(
        found.overshoot,
        (Math.max(limits[0] - bend, bend - limits[1]) * 180) / Math.PI,
      );
      found.lowest = Math.max(found.lowest, a.position.y, b.position.y);
    }
  }
  const [ground, feet] = [groundOf(scene), Math.min(2, PLANS[rig.skeleton.plan].feet.length)];
  const buried = Math.max(...Object.values(figures.at(-1).joints).map(ground.depthOf));
  for (
    let tick = 0;
    tick < 900 && (rig.state !== 'animated' || figures.at(-1).support.length < feet);
    tick++
  ) {
    rig.recover();
    figures.push(step());
  }
  return { ...found, buried, scene, figures, last: figures.at(-1) };
}
