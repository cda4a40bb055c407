import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  act,
  enters,
  feel,
  flop,
  getUp,
  hop,
  launch,
  message,
  say,
  send,
  sound,
  stopAndSay,
  think,
  turn,
  wait,
  waitFor,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

const COLOURS = [
  PAINTS.red,
  PAINTS.orange,
  PAINTS.yellow,
  PAINTS.green,
  PAINTS.teal,
  PAINTS.blue,
  PAINTS.purple,
  PAINTS.pink,
];

export const dominoes: Example = {
  title: () => msg('Do not sneeze!'),
  scenes() {
    const stage = new Sketch({ backdrop: 'castle', tune: 'sneaky' }).ground('stone');
    const bo = stage.figure('Bo', 200);
    const king = stage.figure('Otto', 1560, {
      facing: 'left',
      wears: { hat: 'crown', clothes: 'cape', clothes_colour: PAINTS.red },
    });
    // Each is a little bigger than the one before, and a little farther off.
    const row = COLOURS.map((colour, index) =>
      stage.prop('domino', 380 + 80 * index + 7 * index * index, { colour, scale: 1 + index / 4 }),
    );
    const throne = stage.prop('area', 1570, { size: { x: 320, y: 384 } });

    stage.inTurn(
      [king, feel('happy'), say(msg('Done at last! Nobody move.'), 2.5), turn('forward')],
      [bo, feel('surprised'), say(msg('Ah… ah…'))],
      ['meanwhile', king, act('bow', 2)],
      [bo, send('red'), say(msg('ACHOO!'), 1), think('😬', 1), waitFor('green'), wait(3)],
      [bo, feel('happy'), say(msg('Again! Again!')), hop(), hop()],
    );
    stage.when(message('red'), sound('pop'), [row[0]!, launch(470, 800)]);
    stage.when(enters(row.at(-1)!, throne), sound('crash'), send('green'), [
      king,
      flop(),
      feel('sad'),
      stopAndSay(msg('Bless you.')),
      getUp(),
    ]);
    return [stage.scene];
  },
};
