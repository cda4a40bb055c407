import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  act,
  bumps,
  enters,
  feel,
  finishes,
  flop,
  getUp,
  hide,
  hop,
  say,
  show,
  sound,
  stopAndSay,
  think,
  wait,
  walk,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

export const cakeThief: Example = {
  title: () => msg('The cake thief'),
  scenes() {
    const stage = new Sketch({ backdrop: 'castle', tune: 'sneaky' }).ground('grass');
    stage.prop('tree', 260, { scale: 1.4 });
    stage.prop('sign', 1660, { text: '🎂🎉' });
    const mei = stage.figure('Mei', 380);
    const kofi = stage.figure('Kofi', 1320, { facing: 'left', wears: { hat: 'crown' } });
    const cake = stage.prop('cake', 960, { scale: 1.25 });
    const balloon = stage.prop('balloon', 960, {
      y: 600,
      scale: 1.5,
      colour: PAINTS.pink,
      hidden: true,
    });
    const sky = stage.prop('area', 960, { y: 20, size: { x: 640, y: 128 } });
    stage.rope(balloon, cake);

    stage.inTurn(
      [kofi, feel('happy'), say(msg('My cake! But first, a nap.'), 2.5), feel('asleep')],
      [mei, walk(780), feel('happy'), think('💡', 1), say(msg('Hee hee!'), 1.5)],
      [mei, wait(1.5), walk(960), act('dance', 6)],
    );
    stage.direct(kofi, act('sit', 20));
    stage.when(finishes(mei, 'think'), sound('ding'), [balloon, show()]);
    stage.when(enters(balloon, sky), sound('pop'), [balloon, hide()]);
    stage.when(bumps(cake, mei), sound('crash'), [
      mei,
      feel('sad'),
      flop(),
      wait(2),
      stopAndSay(msg('No, thank you.')),
      getUp(),
    ]);
    stage.when(bumps(cake, mei), [
      kofi,
      feel('surprised'),
      hop(),
      stopAndSay(msg('Would you like some?')),
      feel('happy'),
    ]);
    return [stage.scene];
  },
};
