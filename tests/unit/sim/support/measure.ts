/** Measures the joints that are drawn against the scene's own polygons, with none of the simulation's geometry. */
import { expect } from 'vitest';
import { boxAround, holds } from '../../../../src/maths/box.ts';
import { distance, distanceToSegment, subtract } from '../../../../src/maths/point.ts';
import { edgesOf, spanAt } from '../../../../src/maths/polygon.ts';
import { terrainPolygons } from '../../../../src/scene/geometry/outlines.ts';
import { FOOT_JOINTS, PLANS } from '../../../../src/scene/skeleton/plans.ts';
import { BONE_ENDS } from '../../../../src/scene/skeleton/skeleton.ts';
import { landOf } from '../../../../src/scene/terrain.ts';
import { skeletonIn, socketIn } from '../../../../src/sim/frame.ts';
import { hasEnded } from './scenes.ts';

export function groundOf({ terrain }) {
  const polygons = landOf(terrain).flatMap(terrainPolygons);
  const edges = polygons.flatMap(edgesOf);
  const boxes = polygons.map((polygon) => ({ polygon, box: boxAround(polygon) }));
  const isInside = (point) =>
    boxes.some(({ polygon, box }) => {
      const span = holds(box, point) && spanAt(polygon, point.x);
      return span && point.y >= span.top && point.y <= span.bottom;
    });
  /** px to the open air, looking in eight directions, in steps of a quarter that double. */
  const depthOf = (point) => {
    if (!isInside(point)) return 0;
    for (let depth = 0.25; depth < 64; depth *= 2) {
      for (let turn = 0; turn < 8; turn++) {
        const angle = (turn * Math.PI) / 4;
        const probe = {
          x: point.x + depth * Math.sin(angle),
          y: point.y - depth * Math.cos(angle),
        };
        if (!isInside(probe)) return depth === 0.25 ? 0 : depth;
      }
    }
    return 64;
  };
  const gapOf = (point) =>
    Math.min(...edges.map(([from, to]) => distanceToSegment(point, from, to)));
  return { depthOf, gapOf };
}

/** px, but `stretch` is a share. */
export const BOUNDS = { drift: 1, hover: 1, sunk: 1, stretch: 0.01, jump: 30 };

/** The worst of each measure over a run, with where it was. */
export function measure({ scene, figures }) {
  const ground = groundOf(scene);
  const worst = Object.fromEntries(Object.keys(BOUNDS).map((name) => [name, { value: 0, at: '' }]));
  let planted = {};
  const short = {};
  figures.forEach((figure, tick) => {
    const { joints, support, state, out, scale, breadth = 1 } = figure;
    const { plan, lengths } = skeletonIn(figure);
    const note = (name, value, what) => {
      if (!(value <= worst[name].value)) worst[name] = { value, at: `${what} at tick ${tick}` };
    };
    const before = figures[tick - 1];
    if (out) return void (planted = {});
    if (before && !before.out && (state !== 'ragdoll' || before.state !== 'ragdoll')) {
      for (const [name, joint] of Object.entries(joints)) {
        // With no legs it has no hands to be seen.
        if (plan === 'no_legs' && name.endsWith('hand')) continue;
        const was = subtract(before.joints[name], before.joints.hip);
        note('jump', distance(subtract(joint, joints.hip), was), name);
      }
    }
    for (const side of PLANS[plan].feet) {
      const foot = joints[FOOT_JOINTS[side]];
      if (!support.includes(side)) planted[side] = undefined;
      else if (planted[side]) note('drift', distance(foot, planted[side]), side);
      else note('hover', ground.gapOf((planted[side] = foot)), side);
      if (state !== 'ragdoll') note('sunk', ground.depthOf(foot), side);
    }
    if (plan === 'no_legs') return;
    for (const [bone, [from, to]] of Object.entries(BONE_ENDS)) {
      const seen = distance(joints[from] ?? socketIn(figure, from), joints[to]);
      const stretch = seen / (lengths[bone] * scale) - 1;
      // In a turn an animal is seen end on, so its bones look shorter.
      // So does a drawing's leg, for the moment in which its knee goes over to the other side.
      short[bone] = stretch < -BOUNDS.stretch ? (short[bone] ?? 0) + 1 : 0;
      const isFlipping =
        plan === 'two_legs' &&
        figure.skeleton &&
        /thigh|shin/.test(bone) &&
        short[bone] < 32 * Math.max(1, scale);
      note('stretch', Math.abs(breadth) < 1 || isFlipping ? stretch : Math.abs(stretch), to);
    }
  });
  return worst;
}

const seen = {};

export function expectWithinBounds(run, label = '', except = []) {
  for (const [name, { value, at }] of Object.entries(measure(run))) {
    if (except.includes(name)) continue;
    seen[name] = Math.max(seen[name] ?? 0, value);
    expect(value, `${label}: ${name} of ${at}`).toBeLessThanOrEqual(BOUNDS[name]);
  }
}

/** Prints figures for docs/simulation.md: by default, the worst that this file has measured. */
export function report(figures = seen) {
  if (process.env.MEASURE) console.log(JSON.stringify(figures));
}

export function expectEachActionToEndOnce({ events }, label = '') {
  const steps = events
    .filter(({ type }) => type.startsWith('action_'))
    .map(({ type, action }) => `${type === 'action_started' ? 'start' : 'end'} ${action.id}`);
  const started = steps.filter((step) => step.startsWith('start'));
  expect(steps, label).toEqual(started.flatMap((step) => [step, step.replace('start', 'end')]));
  const ends = events.filter(hasEnded);
  expect(ends, `${label}: the queue's end`).toHaveLength(1);
}
