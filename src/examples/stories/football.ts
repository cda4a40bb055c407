import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  act,
  bumps,
  enters,
  feel,
  flyUp,
  getUp,
  hop,
  kick,
  launch,
  run,
  say,
  sound,
  stopAndSay,
  turn,
  wait,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

export const football: Example = {
  title: () => msg('What a goal!'),
  scenes() {
    const stage = new Sketch({ backdrop: 'town', tune: 'chase' }).ground('grass');
    stage.prop('tree', 140);
    stage.prop('goal', 1680, { scale: 1.4 });
    const net = stage.prop('area', 1700, { size: { x: 160, y: 400 } });
    const zoe = stage.figure('Zoë', 380, {
      wears: { clothes: 'stripes', clothes_colour: PAINTS.red },
    });
    const bolt = stage.figure('Bolt', 1200, { facing: 'left', wears: { hat: 'cap' } });
    const ball = stage.prop('football', 720, { scale: 1.25 });

    stage.inTurn(
      [bolt, say(msg('Nothing gets past me!')), hop(), turn('forward')],
      [zoe, feel('cross'), sound('whistle'), wait(0.5), run(560), kick(ball, 1200, 640)],
    );
    stage.direct(bolt, act('dance', 6));
    stage.when(
      bumps(ball, bolt),
      sound('boing'),
      [ball, launch(1720, 740)],
      [bolt, flyUp(), wait(1), stopAndSay(msg('I meant to do that.'), 2.5), getUp(), act('bow')],
    );
    stage.when(enters(ball, net), sound('fanfare'), ...stage.balloons(960, 400), [
      zoe,
      feel('happy'),
      say(msg('GOAL!')),
      act('cheer', 3),
      run(300),
      hop(),
      act('dance', 3),
    ]);
    return [stage.scene];
  },
};
