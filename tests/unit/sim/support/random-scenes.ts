import { STANDING_POSE } from '../../../../src/scene/body.ts';
import { GESTURES } from '../../../../src/scene/choices.ts';
import { PROPS, TOY_KINDS } from '../../../../src/scene/props.ts';
import { landscapeOf } from '../../../../src/sim/terrain/landscape.ts';
import { jumbledTerrain, walkableTerrain } from './random-terrain.ts';
import { dice, go, LEVEL, piece, sceneOf, withFigures } from './scenes.ts';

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

export function randomAction(chance) {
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
    () => ({ type: 'flip', target: pick([target, undefined]) }),
    () => ({ type: 'sneak', target }),
    () => ({ type: 'climb', target: pick([target, undefined]) }),
    () => ({ type: 'resize', size: pick(['grow', 'shrink']) }),
    () => ({ type: 'effect', effect: 'bang', target: { x: roll(-500, 500), y: -100 } }),
  ])();
}

const KINDS = TOY_KINDS.filter((kind) => kind !== 'drawn');

/** Moves and errands among props of every kind. */
export function clutterScene(seed) {
  const chance = dice(seed);
  const { roll, pick } = chance;
  const props = Array.from({ length: 9 }, (_, index) => {
    const kind = pick(KINDS);
    return { kind, position: { x: 400 + index * 330 + roll(-60, 60), y: -PROPS[kind].size.y / 2 } };
  });
  const loose = props.flatMap(({ kind }, index) =>
    PROPS[kind].body === 'loose' ? [100 + index] : [],
  );
  const errand = () => {
    const target = { x: roll(-300, 3400), y: 0 };
    const prop_id = pick(loose) ?? 100;
    return pick([
      go(target.x, pick(STYLES)),
      go(target.x, pick(STYLES)),
      { type: 'jump', target },
      { type: 'pick_up', prop_id },
      { type: 'kick', prop_id, target },
      { type: 'throw', target },
      { type: 'drop' },
      { type: 'flip', target },
      { type: 'climb', target },
      { type: 'resize', size: pick(['grow', 'shrink']) },
      { type: 'gesture', gesture: 'sleep', duration: 0.5 },
      { type: 'ragdoll' },
    ]);
  };
  return sceneOf({
    props,
    queue: Array.from({ length: 10 }, errand),
    figure: { scale: pick(SCALES) },
  });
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

const HANDLED = ['anvil', 'anvil', 'plank', 'plank', 'crate', 'barrel', 'cart', 'ball', 'pin'];

/** Errands in a small space, among ledges, a rope, and big things that are still coming down. */
export function scrambleScene(seed) {
  const { roll, pick } = dice(seed);
  const material = pick(['grass', 'grass', 'ice']);
  const ledges = [300, 1000].map((x) => {
    const height = pick([32, 64, 128, 192]);
    return piece(pick(['ground', 'ramp', 'step']), x, -height, pick([128, 320]), height);
  });
  const props = Array.from({ length: 5 }, (_, index) => ({
    kind: pick(HANDLED),
    position: { x: index * 420 - 400 + roll(-80, 80), y: roll(-700, -350) },
    scale: pick([1, 1, 1, 2]),
  }));
  const errand = () => {
    const target = { x: roll(-500, 1500), y: -300 };
    const prop_id = pick([100, 101, 102, 103, 104]);
    return pick([
      [go(target.x, pick(STYLES), target.y)],
      [{ type: 'jump', target }],
      [{ type: 'kick', prop_id, target }],
      [{ type: 'pick_up', prop_id }, go(target.x, pick(STYLES), target.y)],
      [
        { type: 'pick_up', prop_id },
        { type: 'throw', target },
      ],
      [{ type: 'gesture', gesture: 'dance', duration: 0.5 }],
    ]);
  };
  return sceneOf({
    terrain: [{ ...LEVEL, material }, ...ledges],
    props: [...props, { kind: 'hook', position: { x: roll(0, 1000), y: -700 } }],
    ropes: [{ id: 99, from_id: 105, to_id: pick([101, 102, 103]) }],
    queue: Array.from({ length: 5 }, errand).flat(),
    figure: { scale: pick(SCALES), topples: pick([true, false]) },
  });
}

/** Three figures on walkable ground, who come, go and do things to each other, all at once. */
export function companyScene(seed) {
  const chance = dice(seed);
  const { roll, pick } = chance;
  const { terrain, end } = walkableTerrain(chance);
  const ground = landscapeOf({ terrain });
  const anyX = () => roll(0, Math.min(end.x, 2000));
  const cardFor = (id) => {
    const other_id = pick([1, 2, 3].filter((each) => each !== id));
    const onFoot = { side: pick(['left', 'near', 'right']), style: pick(STYLES) };
    return pick([
      ...['push', 'high_five', 'hug', 'give', 'swing_sword'].map((type) => [{ type, other_id }]),
      [{ type: 'chase', other_id, style: pick(STYLES) }],
      [go(anyX(), pick(STYLES), SKY)],
      [{ type: 'gesture', gesture: pick(Object.keys(GESTURES)), duration: 2 }],
      [{ type: 'jump' }],
      [
        pick([{ type: 'vanish' }, { type: 'walk_off', ...onFoot }]),
        pick([{ type: 'appear' }, { type: 'walk_on', ...onFoot }]),
      ],
    ]);
  };
  const figures = [1, 2, 3].map((id) => {
    const x = anyX();
    return {
      position: { x, y: ground.floorAt({ x, y: SKY })?.y ?? 0 },
      scale: pick(SCALES),
      facing: pick(FACINGS),
      topples: pick([true, false]),
      queue: Array.from({ length: 4 }, () => cardFor(id)).flat(),
    };
  });
  return withFigures(sceneOf({ terrain }), figures);
}
