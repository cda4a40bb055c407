import { msg } from '../../i18n/words.ts';
import {
  act,
  feel,
  getUp,
  getsTo,
  hop,
  jump,
  run,
  say,
  send,
  sound,
  think,
  turn,
  wait,
  waitFor,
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

    stage.direct(
      mei,
      say(msg('Ready, steady, go!')),
      sound('whistle'),
      send('green'),
      run(960),
      turn('left'),
      say(msg('Too easy! Time for a nap.')),
      feel('asleep'),
      send('yellow'),
      act('sit', 20),
    );
    stage.direct(
      otto,
      waitFor('green'),
      wait(0.5),
      walk(300),
      think('🐢'),
      waitFor('yellow'),
      walk(720),
      say(msg('Shh!'), 1),
      walk(1080),
      jump(1380),
      walk(1800),
      feel('happy'),
      turn('left'),
      act('cheer', 2),
      act('dance', 3),
    );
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
