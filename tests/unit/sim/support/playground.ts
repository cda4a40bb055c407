/** Three figures at once, on and among things that move, under things that fall and swing. */
import { PROPS } from '../../../../src/scene/props.ts';
import { randomPose } from './random-scenes.ts';
import { dice, go, LEVEL, piece, prop, sceneOf, wait, withFigures } from './scenes.ts';

const FLOORS = ['crate', 'plank', 'barrel', 'seesaw', 'swing', 'cart', 'anvil', 'cake', 'fan'];
const FALLING = ['anvil', 'crate', 'barrel', 'ball', 'plank', 'pin'];
const WALLS = [-1000, 2400].map((x) => piece('ground', x, -4000, 64, 4000));

export function playgroundScene(seed) {
  const chance = dice(seed);
  const { roll, pick } = chance;
  const floors = [0, 480, 960, 1440, 1920].map((x) => prop(pick(FLOORS), x));
  const places = floors.slice(1, 4).map(({ kind, position: { x } }) => {
    const onIt = { x: x + roll(-30, 30), y: kind === 'swing' ? -100 : -PROPS[kind].size.y - 20 };
    return pick([onIt, { x: x + 240, y: 0 }]);
  });
  const falling = places.map(({ x }) =>
    prop(pick(FALLING), x + roll(-250, 250), roll(-1800, -900)),
  );
  const [x, rope] = [pick(places).x - 90, roll(250, 500)];
  const wrecker = [prop('hook', x, -260 - rope), prop(pick(FALLING), x - rope, -260 - rope)];
  const errand = () => {
    const [target, prop_id] = [{ x: roll(-600, 2200), y: -300 }, pick([105, 106, 107, 109])];
    const pickUp = { type: 'pick_up', prop_id };
    return pick([
      [go(target.x, pick(['walk', 'run']))],
      [{ type: 'jump', ...pick([{}, { target }]) }],
      [wait(1.5)],
      [pickUp, go(target.x)],
      [pickUp, { type: 'throw', target: { x: pick(places).x, y: -250 } }],
      [{ type: 'kick', prop_id, target }],
      [{ type: 'gesture', gesture: pick(['dance', 'sit', 'cheer']), duration: 1.5 }],
      [{ type: 'pose', pose: randomPose(chance), duration: 0.4 }],
      [{ type: 'ragdoll' }],
    ]);
  };
  const scene = sceneOf({
    terrain: [{ ...LEVEL, material: pick(['grass', 'grass', 'grass', 'ice']) }, ...WALLS],
    props: [...floors, ...falling, ...wrecker],
    ropes: [{ id: 99, from_id: 108, to_id: 109 }],
    backdrop: pick(['meadow', 'meadow', 'meadow', 'moon']),
  });
  const figures = places.map((position) => ({
    position,
    scale: pick([0.75, 1, 1, 1.5]),
    topples: pick([true, true, false]),
    queue: Array.from({ length: 3 }, errand).flat(),
  }));
  return withFigures(scene, figures);
}
