import { msg } from '../../i18n/words.ts';
import {
  act,
  feel,
  getsTo,
  getUp,
  hop,
  jump,
  run,
  say,
  sound,
  think,
  turn,
  wait,
  walk,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

export const race: Example = {
  title: () => msg('The big race'),
  scenes() {
    const stage = new Sketch({ backdrop: 'meadow', tune: 'chase' }).ground('grass');
    stage.prop('tree', 930, { scale: 1.4 });
    stage.prop('sign', 1560, { text: '🏁🏁', scale: 1.25 });
    const otto = stage.figure('Otto', 160);
    const mei = stage.figure('Mei', 360, { wears: { clothes: 'stripes', hat: 'cap' } });
    stage.prop('banana', 1210);

    stage.inTurn(
      [mei, say(msg('Ready, steady, go!')), sound('whistle'), run(960)],
      ['meanwhile', otto, walk(300)],
      [mei, turn('left'), say(msg('Too easy! Time for a nap.'))],
      ['meanwhile', otto, think('🐢')],
      [mei, feel('asleep')],
      [otto, walk(720), say(msg('Shh!'), 1), walk(1080), jump(1380), walk(1800)],
      [otto, feel('happy'), turn('left'), act('cheer', 2), act('dance', 3)],
    );
    stage.direct(mei, act('sit', 20));
    stage.when(getsTo(otto, 1800), sound('fanfare'), ...stage.balloons(1600, 440), [
      mei,
      feel('surprised'),
      hop(),
      say(msg('Wait for me!'), 1.5),
      run(1600),
    ]);
    stage.direct(mei, wait(2), feel('happy'), say(msg('I came second!')), getUp());
    return [stage.scene];
  },
};
