/** The challenges that need machines or water. */
import { msg } from '../../i18n/words.ts';
import { rotate } from '../../maths/point.ts';
import { readyMadeAnimal } from '../../scene/cast.ts';
import { GROUND_LEVEL } from '../../scene/new-scene.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  enters,
  pickUp,
  pressed,
  released,
  slide,
  snip,
  switchOn,
  think,
  wait,
  walk,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch, WORLD, type Corners } from '../sketch.ts';
import { goal, reward, wish } from './challenge.ts';
import { ARM, CAR, CRANE, LIFT, ROD, SHAFT, STAND } from './shapes.ts';

function pet(animal: 'cat' | 'dog') {
  const { name, scale, species, look, key } = readyMadeAnimal(animal);
  return { name, scale, species, look, cast_key: key };
}

export const door: Example = {
  title: () => msg('Keep the door open'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'forest', tune: 'sneaky' }).ground('grass');
    stage.prop('castle', 1640, { scale: 0.7 });
    const button = stage.prop('button', 500, { scale: 1.75 });
    const gate = stage.prop('sliding_door', 1280, { colour: PAINTS.purple });
    const bone = stage.prop('bone', 90);
    const dog = stage.character(pet('dog'), 410, { on: GROUND_LEVEL - 28, facing: 'left' });
    const mei = stage.figure('Mei', 760);
    stage.prop('treasure_chest', 1760);
    const inside = goal(stage, 1440, 1920, GROUND_LEVEL);
    wish(stage, mei, '👧🚪💎', { x: 1000 });
    stage.direct(dog, wait(1), think('🦴', 1), pickUp(bone));
    stage.direct(mei, wait(0.5), walk(1560));
    stage.when(pressed(button), slide(gate, 1280, 380));
    stage.when(released(button), slide(gate, 1280, 720));
    reward(stage, enters(mei, inside), mei);
    return [stage.scene];
  },
};

export const car: Example = {
  title: () => msg('Make the car go'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'town', tune: 'chase' }).ground('stone');
    // Its underside is as high as the hubs, so a wheel that is rolled along the ground fits.
    const axles = GROUND_LEVEL - 48;
    const body = stage.drawing(420, axles + 8, CAR, { colour: PAINTS.red, name: msg('Car') });
    const zoe = stage.figure('Zoë', 400, { on: axles - 24 });
    const front = stage.prop('wheel', 550, { colour: PAINTS.yellow });
    stage.join({ kind: 'hinge', a_id: front, b_id: body, position: { x: 550, y: axles } });
    stage.prop('wheel', 840, { colour: PAINTS.yellow });
    wish(stage, zoe, '🚗⚙️🏁', { x: 1150 });
    stage.prop('sign', 1660, { text: '🏁🏁', scale: 1.25 });
    reward(stage, enters(body, goal(stage, 1440, 1920, GROUND_LEVEL)), zoe);
    return [stage.scene];
  },
};

export const magnet: Example = {
  title: () => msg('Fish out the key'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'meadow', tune: 'dreamy' }).pond(
      'grass',
      768,
      1408,
      704,
      896,
    );
    stage.drawing(736, 704, ROD, { colour: PAINTS.brown, scenery: true });
    stage.prop('hook', 1056, { y: 264 });
    stage.prop('seaweed', 840, { on: 896, scale: 0.6 });
    stage.prop('fish', 1290, { y: 820 });
    const key = stage.prop('key', 1056, { on: 896, scale: 1.5 });
    stage.prop('magnet', 380, { on: 704 });
    const bo = stage.figure('Bo', 600, { on: 704 });
    stage.prop('treasure_chest', 170, { on: 704 });
    wish(stage, bo, '🧲🔑⬆️', { x: 1680, on: 704 });
    reward(stage, enters(key, goal(stage, 768, 1408, 720)), bo, { balloonsAt: 400 });
    return [stage.scene];
  },
};

export const lift: Example = {
  title: () => msg('Lift Otto up to his cat'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'night', tune: 'dreamy' }).ground('grass');
    stage.ground('stone', 1184, 1536, 448);
    stage.prop('fir_tree', 1740, { scale: 0.9 });
    stage.drawing(992, GROUND_LEVEL, SHAFT, { colour: PAINTS.teal, scenery: true });
    stage.drawing(992, GROUND_LEVEL, LIFT, { colour: PAINTS.yellow, name: msg('Lift') });
    const otto = stage.figure('Otto', 992, { on: GROUND_LEVEL - 28 });
    const cat = stage.character(pet('cat'), 1300, { on: 448, facing: 'left' });
    wish(stage, otto, '🧙⬆️🐈', { x: 420 });
    stage.direct(cat, think('😿', 2));
    reward(stage, enters(otto, goal(stage, 704, 1536, 192)), otto, {
      also: [[cat, think('😻', 2)]],
      balloonsAt: 520,
    });
    return [stage.scene];
  },
};

/** Radians, at which the cup rests on the ground. */
const COCKED = -0.408;

export const catapult: Example = {
  title: () => msg('Fling it over the wall'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'castle', tune: 'happy' }).ground('grass');
    stage.ground('stone', 1024, 1120, 608);
    const hinge = { x: 480, y: GROUND_LEVEL - 152 };
    const tilted = ([x, y]: Corners[number]) => {
      const turned = rotate({ x, y }, COCKED);
      return [Math.round(turned.x), Math.round(turned.y)] as const;
    };
    stage.drawing(hinge.x, hinge.y, STAND, { colour: PAINTS.blue, scenery: true });
    const arm = stage.drawing(hinge.x, hinge.y, ARM.map(tilted), { material: 'wood' });
    stage.join({ kind: 'hinge', a_id: arm, position: hinge });
    const [right, down] = tilted([-316, -54]);
    const present = stage.prop('present', hinge.x + right, {
      y: hinge.y + down,
      rotation: COCKED,
      scale: 0.9,
    });
    stage.prop('anvil', 900);
    const amira = stage.figure('Amira', 1400, { facing: 'left' });
    wish(stage, amira, '🎁↗️👧', { x: 1690 });
    reward(stage, enters(present, goal(stage, 1152, WORLD.right, GROUND_LEVEL)), amira, {
      balloonsAt: 1500,
    });
    return [stage.scene];
  },
};

export const boat: Example = {
  title: () => msg('Sail the gold across'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'beach', tune: 'happy' }).pond(
      'sand',
      384,
      1536,
      704,
      960,
    );
    stage.prop('palm_tree', 170, { on: 704, scale: 1.1 });
    stage.drawing(352, 704, CRANE, { colour: PAINTS.orange, scenery: true });
    const fan = stage.prop('fan', 250, { on: 704, scale: 1.5, stopped: true });
    const chest = stage.prop('treasure_chest', 672, { y: 500, scale: 0.75 });
    const rope = stage.rope(stage.prop('hook', 672, { y: 264 }), chest);
    stage.prop('coral', 1400, { on: 960, scale: 0.6 });
    stage.prop('fish', 1150, { y: 870 });
    const kofi = stage.figure('Kofi', 1590, { on: 704, facing: 'left' });
    wish(stage, kofi, '💰⛵➡️', { x: 1820, on: 704 });
    stage.direct(kofi, snip(rope), wait(1), switchOn(fan));
    reward(stage, enters(chest, goal(stage, 1152, 1920, 800)), kofi);
    return [stage.scene];
  },
};
