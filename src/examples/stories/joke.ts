import { msg } from '../../i18n/words.ts';
import {
  act,
  bumps,
  feel,
  flyUp,
  getUp,
  hide,
  launch,
  message,
  say,
  send,
  sound,
  stopAndSay,
  think,
  wait,
  waitFor,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

export const joke: Example = {
  title: () => msg('The banana joke'),
  scenes() {
    const stage = new Sketch({ backdrop: 'town', tune: 'happy' }).ground('stone');
    stage
      .piece('ground', 'stone', [352, 800, 800, 896])
      .piece('step', 'stone', [160, 800, 352, 896]);
    stage.prop('tree', 1690, { scale: 1.2 });
    stage.prop('sign', 460, { text: '🎤😂', on: 800 });
    const kofi = stage.figure('Kofi', 690, { on: 800 });
    const bolt = stage.figure('Bolt', 1130, { facing: 'left' });
    const zoe = stage.figure('Zoë', 1500, { facing: 'left' });
    const banana = stage.prop('banana', 200, { y: 300, scale: 2, hidden: true });

    stage.inTurn(
      [kofi, feel('happy'), say(msg('What is yellow and can fly?'), 2.5), sound('drum'), wait(1.5)],
      [kofi, say(msg('Super Banana!')), act('bow')],
      ['meanwhile', bolt, think('🍌❓'), feel('cross'), say(msg('Bananas cannot fly.'))],
      [bolt, send('yellow')],
    );
    stage.direct(zoe, waitFor('red'), feel('happy'), say('😂😂😂', 1.5), act('dance', 3));
    stage.when(message('yellow'), sound('whistle'), [banana, launch(1130, 650)]);
    stage.when(
      bumps(banana, bolt),
      sound('crash'),
      send('red'),
      [banana, hide()],
      [kofi, act('cheer', 2)],
      [bolt, flyUp(), feel('surprised'), stopAndSay(msg('Bananas can fly.')), getUp()],
    );
    return [stage.scene];
  },
};
