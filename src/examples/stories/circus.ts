import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { act, feel, flop, getUp, jump, run, say, sound, turn, walk } from '../cards.ts';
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

    stage.inTurn(
      [otto, say(msg('Welcome to the circus!')), sound('drum')],
      [mei, feel('happy'), run(1540), sound('clap'), turn('forward'), act('bow')],
      ['meanwhile', bo, run(1410), sound('clap'), turn('left')],
      ['meanwhile', mei, turn('left')],
      [otto, say(msg('Easy! Watch me.'))],
      ['meanwhile', bo, act('cheer')],
      [otto, sound('drum'), walk(940), jump(760, 851), feel('surprised'), flop()],
      [otto, sound('fanfare'), say(msg('Ta-da'))],
      ['meanwhile', mei, act('cheer', 2)],
      ['meanwhile', bo, say('😂', 1.5)],
      [otto, getUp()],
    );
    return [stage.scene];
  },
};
