import { msg } from '../../i18n/words.ts';
import {
  act,
  appear,
  bonk,
  chase,
  closeUp,
  effect,
  feel,
  flip,
  giveTo,
  highFive,
  pickUp,
  push,
  run,
  say,
  shake,
  slowMotion,
  wait,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { CAMERA, Sketch } from '../sketch.ts';

export const stopThief: Example = {
  title: () => msg('Stop, thief!'),
  scenes() {
    const stage = new Sketch({ backdrop: 'town', tune: 'chase' }).ground('stone');
    stage.ground('stone', -320, 128, 704);
    const mei = stage.figure('Mei', 40, { on: 704, hidden: true });
    const bo = stage.figure('Bo', 440);
    const bolt = stage.figure('Bolt', 960, { facing: 'left', topples: true });
    const ball = stage.prop('beach_ball', 760, { scale: 0.75 });
    for (const [x, on] of [
      [1760, 896],
      [1760, 800],
      [1760, 704],
    ] as const)
      stage.prop('crate', x, { on });

    stage.inTurn(
      [bolt, pickUp(ball), say(msg('Mine now!'), 1.5), act('laugh', 1)],
      [bo, say(msg('Stop, thief!'), 1.5)],
      ['meanwhile', bo, act('cry')],
      ['meanwhile', CAMERA, closeUp()],
      [mei, appear(), say(msg('I will help you!'), 1.5), flip(300)],
      ['meanwhile', CAMERA, slowMotion()],
      [bolt, feel('surprised'), run(1480)],
      ['meanwhile', mei, chase(bolt)],
      [bolt, feel('cross'), bonk(mei)],
      [mei, feel('cross'), push(bolt)],
      ['meanwhile', CAMERA, slowMotion()],
      ['meanwhile', CAMERA, closeUp()],
      [CAMERA, shake()],
      [bolt, wait(1), feel('sad'), say(msg('Sorry!'), 1.5)],
      [mei, feel('happy'), pickUp(ball), giveTo(bo)],
      ['meanwhile', bo, run(720)],
      [bo, feel('happy'), highFive(mei), effect('confetti'), act('cheer')],
      ['meanwhile', mei, act('cheer')],
    );
    return [stage.scene];
  },
};
