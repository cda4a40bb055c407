import { msg } from '../../i18n/words.ts';
import {
  act,
  enters,
  feel,
  finishes,
  hide,
  hop,
  launch,
  message,
  run,
  say,
  send,
  sound,
  think,
  wait,
  waitFor,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

export const seesaw: Example = {
  title: () => msg('Going up!'),
  scenes() {
    const stage = new Sketch({ backdrop: 'meadow', tune: 'happy' }).ground('grass');
    stage.prop('tree', 620, { scale: 1.8 });
    stage.prop('tree', 1730);
    stage.prop('seesaw', 960, { scale: 1.5 });
    const bo = stage.figure('Bo', 670, { on: 776 });
    const amira = stage.figure('Amira', 1520, { facing: 'left' });
    const cake = stage.prop('cake', 670, { y: 270, pinned: true, scale: 1.3 });
    const branch = stage.prop('area', 670, { y: 320, size: { x: 256, y: 224 } });
    const anvil = stage.prop('anvil', 1100, { y: 200, scale: 1.25, pinned: true });
    const balloon = stage.prop('balloon', 1100, { y: 40, pinned: true });
    stage.rope(balloon, anvil);

    stage.inTurn(
      [bo, think('🎂'), feel('sad'), say(msg('I am too small!'))],
      [amira, say(msg('Hold on to your hat!')), sound('drum'), act('point')],
      [bo, feel('surprised')],
      [amira, waitFor('green'), wait(0.5), say(msg('Where is my piece?')), send('yellow')],
      [bo, say(msg('Burp!'), 1.5), sound('uh_oh'), run(200)],
      ['meanwhile', amira, feel('cross'), hop(), hop()],
    );
    stage.when(
      finishes(amira, 'gesture'),
      sound('pop'),
      [balloon, hide()],
      [anvil, launch(1100, 760)],
    );
    stage.when(
      enters(bo, branch),
      sound('ding'),
      [cake, hide()],
      [bo, feel('happy'), say(msg('Yum!'), 1.5)],
      send('green'),
    );
    stage.when(message('yellow'), [anvil, launch(1480, 320)]);
    return [stage.scene];
  },
};
