/** Fingers for tests: scripted ones, and a child who grabs at random. */
import { remembered } from '../../../src/maths/memory.ts';
import { add, between } from '../../../src/maths/point.ts';
import { propCorners } from '../../../src/scene/geometry/outlines.ts';
import { PROPS } from '../../../src/scene/props.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { touchableIn } from '../../../src/sim/touchable.ts';
import { groundOf } from '../sim/support/measure.ts';
import { dice } from '../sim/support/scenes.ts';

export const xy = (x, y) => ({ x, y });

/** Grabs on `tick`, goes evenly through each `[by, ticks]` in turn, and lets go on the next unless it `stays`. */
export function stroke(id, tick, at, legs, { finger = 0, stays = false } = {}) {
  const take = [{ tick, type: 'grab', id, finger, at }];
  let from = at;
  for (const [by, ticks] of legs) {
    const to = add(from, by);
    for (let step = 1; step <= ticks; step++)
      take.push({ tick: ++tick, type: 'drag', finger, at: between(from, to, step / ticks) });
    from = to;
  }
  return stays ? take : [...take, { tick: tick + 1, type: 'release', finger }];
}

/** For the `inputs` of `play`. */
export const performing =
  (...takes) =>
  (tick) =>
    takes.flat().flatMap(({ tick: due, ...input }) => (due === tick ? input : []));

const grounds = new Map();

/** Their boxes are not their shapes. */
const SHAPED = ['pin', 'banana', 'cart', 'drawn'];

/**
 * px by which the deepest loose prop or figure is inside the ground, and which that is. The hands, hip and
 * head of an upright figure may overlap a wall, so they count only in those that `areLimp`.
 */
export function deepestIn(scene, { props, figures }, areLimp = () => true) {
  const ground = remembered(grounds, scene, () => groundOf(scene));
  const depths = props.flatMap(({ id, position, rotation, hidden, heldBy }, index) => {
    const prop = scene.props[index];
    const { body, round, size } = PROPS[prop.kind];
    // What a figure carries is no body in the solver, and can swing through a corner.
    if (hidden || heldBy || body !== 'loose' || prop.pinned) return [];
    const centre = ground.depthOf(position);
    if (round) {
      const radius = (size.x * (prop.scale ?? 1)) / 2;
      return { id, depth: centre ? centre + radius : radius - ground.gapOf(position) };
    }
    const corners = SHAPED.includes(prop.kind) ? [] : propCorners({ ...prop, position, rotation });
    return { id, depth: Math.max(centre, ...corners.map(ground.depthOf)) };
  });
  for (const { id, out, state, joints } of figures) {
    const { left_foot, right_foot } = joints;
    const seen =
      state === 'ragdoll' && areLimp(id) ? Object.values(joints) : [left_foot, right_foot];
    if (!out) depths.push({ id, depth: Math.max(...seen.map(ground.depthOf)) });
  }
  return depths.reduce((worst, each) => (each.depth <= worst.depth ? worst : each), { depth: 0 });
}

/** Up to three fingers at once, which shake, fling, ram the ground, leap a million px and miss their mark. */
function child(scene, seed, grabs) {
  const { roll, pick } = dice(seed);
  const fingers = new Map();
  const near = (at, px) => add(at, { x: roll(-px, px), y: roll(-px, px) });
  const legFrom = (from) => ({
    from,
    step: 0,
    ticks: Math.ceil(pick([1, 6, 12, 30, 30]) * roll(0.5, 1.5)),
    to: pick([
      ...[150, 400, 400, 900].map((px) => near(from, px)),
      from,
      add(from, { x: roll(-300, 300), y: -400 }),
      add(from, { x: roll(-300, 300), y: 2000 }),
      roll(0, 1) < 0.3 ? near({ x: 0, y: 0 }, 1_000_000) : from,
    ]),
  });
  let due = Math.floor(roll(1, 400));
  return {
    isDone: () => grabs === 0 && fingers.size === 0,
    inputsFor(frame) {
      const inputs = [];
      for (const [finger, hold] of fingers) {
        const { leg } = hold;
        inputs.push({
          type: 'drag',
          finger,
          at: between(leg.from, leg.to, ++leg.step / leg.ticks),
        });
        if (leg.step < leg.ticks) continue;
        hold.leg = legFrom(leg.to);
        if (--hold.legs > 0) continue;
        inputs.push({ type: 'release', finger });
        fingers.delete(finger);
      }
      const finger = [0, 1, 2].find((each) => !fingers.has(each));
      if (grabs === 0 || frame.tick < due || finger === undefined) return inputs;
      const can = touchableIn(scene, frame);
      const free = ({ id }) => can.get(id) === 'grab';
      const [figure, prop] = [pick(frame.figures.filter(free)), pick(frame.props.filter(free))];
      const thing = pick([figure ?? prop, prop ?? figure]);
      if (!thing) return ((grabs = frame.tick > due + 1200 ? 0 : grabs), inputs);
      const mark = thing.joints ? pick(Object.values(thing.joints)) : thing.position;
      const at = near(mark, pick([0, 12, 12, 40, 300]));
      fingers.set(finger, { leg: legFrom(at), legs: pick([1, 2, 3, 5]) });
      due = frame.tick + pick([1, 10, 40, 90, 200]);
      grabs--;
      return [...inputs, { type: 'grab', id: thing.id, finger, at }];
    },
  };
}

/** Ticks after the last release within which every figure must be seen to go on. */
const PATIENCE = 60 * 90;

/**
 * A figure has gone on if, since the last release, it has ended its cards or come round to the same
 * card again, and is up unless the story leaves it down. One may also be waiting for a message, or for such a one.
 */
export function maul(scene, seed, count) {
  const [simulation, fingers] = [new Simulation(scene), child(scene, seed, count)];
  const changedAt = new Map();
  const found = { grabs: 0, sunk: { depth: 0 }, fell: [], take: [] };
  const [finished, begun, lapped, told] = [new Set(), new Set(), new Set(), new Map()];
  let frame = simulation.frame();
  const isOwing = ({ id, state, out, queueIndex }, index) => {
    const { queue, auto_recover = true } = scene.stickmen[index];
    if (found.fell.includes(id) || lapped.has(id)) return false;
    const isDown = !out && state !== 'animated' && auto_recover;
    return isDown || (queue.length > 0 && !finished.has(id) && queueIndex <= queue.length);
  };
  for (let left = PATIENCE; left > 0; left -= fingers.isDone() ? 1 : 0) {
    const inputs = fingers.inputsFor(frame);
    const { events } = simulation.step(inputs);
    frame = simulation.frame();
    found.take.push(...inputs.map((input) => ({ tick: frame.tick, ...input })));
    for (const { type, id, action } of events) {
      if (type === 'grabbed') found.grabs++;
      else if (type === 'state_changed') changedAt.set(id, frame.tick);
      else if (type === 'queue_finished') finished.add(id);
      else if (type === 'fell_off' && frame.figures.some((each) => each.id === id))
        found.fell.push(id);
      else if (type === 'action_started') {
        told.set(id, action.type);
        if (action.type === 'repeat' && fingers.isDone()) (begun.has(id) ? lapped : begun).add(id);
      }
    }
    const deepest = deepestIn(scene, frame, (id) => frame.tick > changedAt.get(id) + 30);
    if (!(deepest.depth <= found.sunk.depth)) found.sunk = { ...deepest, tick: frame.tick };
    if (!fingers.isDone() || left > PATIENCE - 240) continue;
    if (!frame.figures.some(isOwing) || simulation.isStill()) break;
  }
  const owing = frame.figures.filter(isOwing);
  const awaitsNews = [...told.values()].includes('wait_for_message') && simulation.isStill();
  const stuck = owing
    .filter(({ state }) => !awaitsNews || state !== 'animated')
    .map(({ id }) => id);
  const waiting = owing.length - stuck.length;
  return { ...found, stuck, waiting, left: deepestIn(scene, frame), simulation };
}
