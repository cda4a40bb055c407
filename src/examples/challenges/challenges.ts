import { msg } from '../../i18n/words.ts';
import type { Pose } from '../../scene/body.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { bumps, enters, feel, hide, run, think, wait, walk } from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch, WORLD } from '../sketch.ts';
import { reward, wish } from './challenge.ts';

export const basket: Example = {
  title: () => msg('Ball in the basket'),
  scenes() {
    // The basket is sunk in the ground, so that the ball cannot bump it from outside.
    const stage = new Sketch({ backdrop: 'meadow', tune: 'happy' });
    stage
      .ground('grass', WORLD.left, 1184, 768)
      .ground('stone', 1184, 1536, 992)
      .ground('grass', 1536, WORLD.right, 768);
    stage.ground('grass', WORLD.left, 704, 576).piece('ramp', 'grass', [704, 576, 1088, 768], true);
    stage.prop('tree', 150, { on: 576 });
    const pip = stage.figure('Pip', 340, { on: 576 });
    const ball = stage.prop('ball', 560, { on: 576, scale: 1.25 });
    const target = stage.prop('basket', 1360, { on: 992, scale: 2 });
    wish(stage, pip, '🔴➡️🧺', { x: 1730, on: 768 });
    reward(stage, bumps(ball, target), pip);
    return [stage.scene];
  },
};

export const bridge: Example = {
  title: () => msg('Cross the gap'),
  scenes() {
    const stage = new Sketch({ backdrop: 'castle', tune: 'happy' });
    stage
      .ground('grass', WORLD.left, 832, 768)
      .ground('stone', 832, 1088, 960)
      .ground('grass', 1088, WORLD.right, 768);
    stage.prop('tree', 140, { on: 768, scale: 1.1 });
    const bo = stage.figure('Bo', 400, { on: 768 });
    const cake = stage.prop('cake', 1360, { on: 768, scale: 1.5 });
    wish(stage, bo, '👦➡️🎂', { x: 1680, on: 768 });
    stage.direct(bo, walk(1360, 768));
    reward(stage, bumps(bo, cake), bo, { also: [[cake, hide()]] });
    return [stage.scene];
  },
};

const DOZING: Pose = {
  hip: { x: 0, y: -20 },
  head: { x: 36, y: -126 },
  left_hand: { x: 70, y: -60 },
  right_hand: { x: -30, y: -8 },
  left_foot: { x: 110, y: 0 },
  right_foot: { x: 134, y: 0 },
};

export const wakeUp: Example = {
  title: () => msg('Wake the wizard'),
  scenes() {
    const stage = new Sketch({ backdrop: 'night', tune: 'dreamy' }).ground('grass');
    stage.prop('tree', 1330, { scale: 1.5 });
    const otto = stage.figure('Otto', 1230, { facing: 'left', pose: DOZING });
    stage.figure('Mei', 260);
    stage.prop('beach_ball', 480);
    stage.prop('sign', 780, { text: '😴💥😀', scale: 1.5 });
    stage.direct(otto, feel('asleep'), think('💤', 2));
    reward(stage, bumps(otto), otto);
    return [stage.scene];
  },
};

export const missingDominoes: Example = {
  title: () => msg('Fill the row'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'town', tune: 'sneaky' }).ground('stone');
    const zoe = stage.figure('Zoë', 180);
    const colours = [
      PAINTS.red,
      PAINTS.orange,
      PAINTS.yellow,
      PAINTS.green,
      PAINTS.blue,
      PAINTS.purple,
    ];
    for (const [index, x] of [448, 544, 640, 1024, 1120, 1216].entries())
      stage.prop('domino', x, { colour: colours[index] });
    const skittle = stage.prop('pin', 1324, { scale: 1.5 });
    wish(stage, zoe, '👉💥🎳', { x: 1660 });
    stage.direct(zoe, walk(420), wait(2), think('❓'));
    reward(stage, bumps(skittle), zoe);
    return [stage.scene];
  },
};

export const cakeUp: Example = {
  title: () => msg('Send the cake up'),
  needsAllTools: true,
  scenes() {
    const stage = new Sketch({ backdrop: 'snow', tune: 'dreamy' }).ground('stone');
    stage.ground('stone', 1280, 1664, 448);
    const amira = stage.figure('Amira', 1400, { on: 448, facing: 'left' });
    stage.figure('Kofi', 760);
    const cake = stage.prop('cake', 1080);
    stage.prop('balloon', 1080, { y: 640, scale: 1.25 });
    const top = stage.prop('area', 1312, { on: 448, size: { x: 704, y: 288 } });
    wish(stage, amira, '🎂🎈⬆️', { x: 380 });
    reward(stage, enters(cake, top), amira, { also: [[cake, hide()]] });
    return [stage.scene];
  },
};

export const noSlipping: Example = {
  title: () => msg('Do not slip!'),
  scenes() {
    const stage = new Sketch({ backdrop: 'beach', tune: 'chase' }).ground('stone');
    const kofi = stage.figure('Kofi', 200);
    for (const x of [900, 1020]) stage.prop('banana', x, { scale: 1.25 });
    wish(stage, kofi, '👟➡️🏁', { x: 520 });
    stage.prop('sign', 1660, { text: '🏁🏁', scale: 1.25 });
    const finish = stage.prop('area', 1660);
    stage.direct(kofi, run(1660));
    reward(stage, enters(kofi, finish), kofi);
    return [stage.scene];
  },
};
