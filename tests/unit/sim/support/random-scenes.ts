import { STANDING_POSE } from '../../../../src/scene/body.ts';
import { GESTURES } from '../../../../src/scene/choices.ts';
import { jumbledTerrain, walkableTerrain } from './random-terrain.ts';
import { dice, go, sceneOf } from './scenes.ts';

const SCALES = [0.75, 1, 1, 1.2, 1.5];
const STYLES = ['walk', 'run'];
const FACINGS = ['left', 'right', 'forward'];
const SKY = -4000;

/** There and back over ground that can be walked, with stops on the way. */
export function hikeScene(seed) {
  const chance = dice(seed);
  const { roll, pick } = chance;
  const { terrain, end } = walkableTerrain(chance);
  const stops = [roll(0, end.x), end.x, roll(0, end.x), 0];
  const queue = stops.map((x) => go(x, pick(STYLES), SKY));
  return sceneOf({ terrain, queue, figure: { scale: pick(SCALES), facing: pick(FACINGS) } });
}

export function randomPose({ roll, pick }) {
  const near = ({ x, y }, reach) => ({
    x: x + roll(-reach, reach),
    y: Math.min(0, y + roll(-reach, reach)),
  });
  return {
    hip: near({ x: 0, y: -100 }, 38),
    head: near(STANDING_POSE.head, 70),
    left_hand: near({ x: 0, y: -200 }, 100),
    right_hand: near({ x: 0, y: -200 }, 100),
    left_foot: near({ x: 20, y: 0 }, 70),
    right_foot: near({ x: -20, y: 0 }, 70),
    bends: { left_knee: pick([false, false, true]), right_elbow: pick([false, true]) },
  };
}

function randomAction(chance) {
  const { roll, pick } = chance;
  const target = { x: roll(-1700, 2600), y: pick([0, SKY]) };
  return pick([
    () => go(target.x, 'walk', target.y),
    () => go(target.x, 'run', target.y),
    () => go(target.x, 'run', target.y),
    () => ({ type: 'jump', target }),
    () => ({ type: 'jump' }),
    () => ({ type: 'turn', facing: pick(FACINGS) }),
    () => ({ type: 'gesture', gesture: pick(Object.keys(GESTURES)), duration: roll(0, 2) }),
    () => ({ type: 'pose', pose: randomPose(chance), duration: roll(0, 0.6) }),
    () => ({ type: 'ragdoll', knock_up: pick([true, false]) }),
    () => ({ type: 'recover' }),
  ])();
}

/** Anything at all, over terrain that no one would build. */
export function jumbleScene(seed) {
  const chance = dice(seed);
  const { pick } = chance;
  return sceneOf({
    terrain: jumbledTerrain(chance),
    queue: Array.from({ length: 8 }, () => randomAction(chance)),
    figure: { scale: pick(SCALES), facing: pick(FACINGS) },
    backdrop: pick(['meadow', 'meadow', 'meadow', 'moon']),
  });
}
