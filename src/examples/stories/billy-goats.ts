import { msg } from '../../i18n/words.ts';
import { PLAIN_LOOK, readyMadeAnimal } from '../../scene/cast.ts';
import { GROUND_LEVEL } from '../../scene/new-scene.ts';
import type { TuneName } from '../../scene/sounds.ts';
import type { Scene } from '../../scene/types.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  act,
  closeUp,
  effect,
  fadeOut,
  feel,
  getUp,
  push,
  run,
  say,
  shake,
  slowMotion,
  sound,
  tell,
  walk,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { CAMERA, NARRATOR, Sketch, WORLD } from '../sketch.ts';

const BRIDGE = { x: 832, deck: GROUND_LEVEL - 72 };
const GORGE = { left: 544, right: 1120, floor: GROUND_LEVEL + 288 };

function goat(name: string, scale: number, colour: string, hair_colour: string) {
  const { species, look } = readyMadeAnimal('goat');
  return { name, scale, species, look: { ...look, colour, hair_colour } };
}

const cast = () => ({
  little: goat(msg('Little Goat'), 0.75, '#fffaf0', '#e5b98a'),
  middle: goat(msg('Middle Goat'), 1.05, '#e5b98a', PAINTS.brown),
  big: goat(msg('Big Goat'), 1.5, '#9c93a8', '#57506b'),
  troll: {
    name: msg('Troll'),
    scale: 0.9,
    look: {
      ...PLAIN_LOOK,
      body: 'round',
      colour: '#7fbf5f',
      skin: '#a5e08a',
      hair: 'spiky',
      hair_colour: PAINTS.purple,
      face: 'freckles',
      clothes: 'dungarees',
      clothes_colour: PAINTS.brown,
    } as const,
  },
});

/** Bare sand on this side, and a green meadow on the other. */
function crossing(key: number, tune: TuneName): Sketch {
  const stage = new Sketch({ backdrop: 'meadow', tune, key })
    .ground('sand', WORLD.left, GORGE.left)
    .ground('stone', GORGE.left, GORGE.right, GORGE.floor)
    .ground('grass', GORGE.right);
  stage.prop('rock', -360, { scenery: true });
  stage.prop('oak_tree', 2120);
  stage.prop('mushroom', 1050, { on: GORGE.floor, scenery: true });
  stage.prop('bone', 630, { on: GORGE.floor, scenery: true });
  for (const x of [1270, 1420, 1590]) stage.prop('tulip', x, { scenery: true });
  stage.prop('bridge', BRIDGE.x);
  return stage;
}

function twoCross(): Scene {
  const [stage, who] = [crossing(1, 'sneaky'), cast()];
  const little = stage.character(who.little, 360);
  const middle = stage.character(who.middle, 160);
  stage.character(who.big, -110);
  const troll = stage.character(who.troll, 930, { on: GORGE.floor, facing: 'left' });
  stage.inTurn(
    [NARRATOR, tell(msg('Three goats wanted the green grass over the bridge.'), 3.5)],
    ['meanwhile', little, sound('bleat')],
    [little, walk(740, BRIDGE.deck)],
    ['meanwhile', NARRATOR, tell(msg('Trip, trap! Trip, trap!'), 1.5)],
    [troll, feel('cross'), say(msg('Who is on my bridge? I will eat you!'), 2.5)],
    ['meanwhile', little, feel('surprised')],
    [little, feel('plain'), say(msg('Wait for my brother. He is bigger!'), 2.5)],
    [middle, walk(740, BRIDGE.deck)],
    ['meanwhile', little, run(1700)],
    [troll, say(msg('Then I will eat YOU!'), 1.5)],
    [middle, say(msg('Wait for my brother. He is HUGE!'), 2.5)],
    [middle, run(1460)],
    ['meanwhile', troll, feel('happy')],
    ['meanwhile', troll, say(msg('Yum!'), 1.5)],
  );
  return stage.scene;
}

function theBiggest(): Scene {
  const [stage, who] = [crossing(2, 'chase'), cast()];
  const big = stage.character(who.big, 120);
  const middle = stage.character(who.middle, 1730, { facing: 'left' });
  const little = stage.character(who.little, 1900, { facing: 'left' });
  const troll = stage.character(who.troll, 810, {
    on: BRIDGE.deck,
    facing: 'left',
    topples: true,
  });
  stage.inTurn(
    [big, feel('cross'), walk(450)],
    ['meanwhile', NARRATOR, tell(msg('TRIP, TRAP! TRIP, TRAP!'), 2)],
    ['meanwhile', CAMERA, shake()],
    [big, sound('roar'), say(msg('Here I am!'), 1.5)],
    ['meanwhile', CAMERA, closeUp()],
    [troll, feel('surprised'), sound('uh_oh'), say(msg('Uh-oh'), 1)],
    [big, push(troll)],
    ['meanwhile', CAMERA, slowMotion()],
    [big, feel('happy'), walk(1040, BRIDGE.deck)],
    ['meanwhile', troll, feel('sad')],
    [troll, getUp(), say(msg('Can I try some grass?'), 2)],
    [middle, feel('happy')],
    [little, feel('happy'), sound('bleat')],
    [troll, feel('happy'), effect('confetti'), act('dance', 3)],
    ['meanwhile', NARRATOR, tell(msg('And they all ate happily ever after.'))],
    ['meanwhile', big, act('cheer', 3)],
    ['meanwhile', middle, act('dance', 3)],
    ['meanwhile', little, act('dance', 3)],
    [CAMERA, fadeOut()],
  );
  return stage.scene;
}

export const billyGoats: Example = {
  title: () => msg('Three Billy Goats'),
  scenes: () => [twoCross(), theBiggest()],
};
