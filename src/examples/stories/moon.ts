import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  bumps,
  feel,
  flop,
  getUp,
  hide,
  hop,
  jump,
  pickUp,
  say,
  send,
  sound,
  stopAndSay,
  think,
  throwAt,
  wait,
  waitFor,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch, WORLD } from '../sketch.ts';

export const moon: Example = {
  title: () => msg('Moon ball'),
  scenes() {
    const stage = new Sketch({ backdrop: 'moon', tune: 'dreamy' }).ground('stone');
    stage.ground('stone', WORLD.left, 448, 704).piece('ramp', 'stone', [448, 704, 704, 896], true);
    stage.piece('ramp', 'stone', [1664, 768, 1920, 896]).ground('stone', 1920, WORLD.right, 768);
    stage.prop('sign', 1530, { text: '🚀🌙' });
    const pip = stage.figure('Pip', 260, {
      on: 704,
      wears: { hat: 'helmet', clothes: 'shirt', clothes_colour: PAINTS.white },
    });
    const bolt = stage.figure('Bolt', 1330, { facing: 'left' });
    const ball = stage.prop('ball', 1020, { colour: PAINTS.orange, scale: 1.25 });

    stage.inTurn(
      [pip, say(msg('One small step…')), feel('happy'), jump(860), pickUp(ball)],
      [pip, say(msg('Catch!'), 1), throwAt(1130, -150)],
      [bolt, think('⏳', 1), feel('cross'), say(msg('It is never coming down.'))],
      [pip, waitFor('red'), wait(1), say('😂', 1.5), hop()],
    );
    stage.when(
      bumps(ball, bolt),
      sound('pop'),
      send('red'),
      [ball, hide()],
      [bolt, feel('surprised'), flop(), stopAndSay(msg('Found it!')), getUp()],
    );
    return [stage.scene];
  },
};
