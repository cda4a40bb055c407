import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  act,
  feel,
  flop,
  getUp,
  jump,
  run,
  say,
  send,
  sound,
  turn,
  waitFor,
  walk,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch, WORLD } from '../sketch.ts';

export const circus: Example = {
  title: () => msg('Boing circus'),
  scenes() {
    const stage = new Sketch({ backdrop: 'meadow', tune: 'happy' }).ground('stone');
    stage.ground('stone', WORLD.left, 448, 640);
    stage.prop('sign', 1130, { text: '🎪🤸' });
    stage.prop('trampoline', 760, { scale: 1.25 });
    const mei = stage.figure('Mei', 360, { on: 640 });
    const bo = stage.figure('Bo', 180, { on: 640 });
    const otto = stage.figure('Otto', 1690, {
      facing: 'left',
      wears: { hat: 'top', clothes_colour: PAINTS.red },
    });
    for (const [x, colour] of [
      [1620, PAINTS.red],
      [1730, PAINTS.yellow],
      [1840, PAINTS.blue],
    ] as const)
      stage.rope(stage.prop('hook', x, { on: 916 }), stage.prop('balloon', x, { y: 480, colour }));

    stage.direct(
      otto,
      say(msg('Welcome to the circus!')),
      sound('drum'),
      send('red'),
      waitFor('yellow'),
      say(msg('Easy! Watch me.')),
      sound('drum'),
      walk(940),
      jump(760, 851),
      feel('surprised'),
      flop(),
      sound('fanfare'),
      send('green'),
      say(msg('Ta-da')),
      getUp(),
    );
    stage.direct(
      mei,
      waitFor('red'),
      feel('happy'),
      run(1540),
      sound('clap'),
      send('blue'),
      turn('forward'),
      act('bow'),
      turn('left'),
      waitFor('green'),
      act('cheer', 2),
    );
    stage.direct(
      bo,
      waitFor('blue'),
      run(1410),
      sound('clap'),
      turn('left'),
      send('yellow'),
      act('cheer'),
      waitFor('green'),
      say('😂', 1.5),
    );
    return [stage.scene];
  },
};
