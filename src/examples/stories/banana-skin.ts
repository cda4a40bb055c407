import { msg } from '../../i18n/words.ts';
import { act, feel, getUp, jump, run, say, sound, turn, wait, walk } from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

export const bananaSkin: Example = {
  title: () => msg('Mind the banana'),
  scenes() {
    const stage = new Sketch({ backdrop: 'beach', tune: 'sneaky' }).ground('stone');
    stage.prop('sign', 820, { text: '⚠️🍌', scale: 1.25 });
    stage.prop('banana', 720, { scale: 1.25 });
    stage.prop('banana', 1250, { scale: 1.25 });
    const amira = stage.figure('Amira', 130);
    const kofi = stage.figure('Kofi', 320, { wears: { hat: 'top' } });

    stage.inTurn(
      [kofi, walk(540), say(msg('Ha! You cannot trick me.')), jump(940), feel('happy')],
      [
        kofi,
        turn('forward'),
        sound('clap'),
        act('bow'),
        feel('asleep'),
        walk(1600),
        sound('uh_oh'),
      ],
      [amira, wait(1), feel('surprised'), say(msg('I will help you!')), run(1200)],
      [amira, sound('crash'), wait(1), say('🙈', 1.5)],
      [kofi, feel('plain'), say(msg('Thanks for the help.'), 2.5), getUp()],
      ['meanwhile', amira, getUp()],
    );
    return [stage.scene];
  },
};
