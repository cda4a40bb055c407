import { msg } from '../../i18n/words.ts';
import {
  act,
  bumps,
  enters,
  feel,
  flop,
  getUp,
  run,
  say,
  send,
  sound,
  wait,
  waitFor,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch, WORLD } from '../sketch.ts';

export const ice: Example = {
  title: () => msg('No brakes!'),
  scenes() {
    const stage = new Sketch({ backdrop: 'snow', tune: 'chase' })
      .ground('ice', WORLD.left, 1600)
      .ground('stone', 1600);
    stage.ground('stone', WORLD.left, 320, 576).piece('ramp', 'ice', [320, 576, 960, 896], true);
    const bo = stage.figure('Bo', 150, { on: 576, wears: { hat: 'helmet' } });
    const kofi = stage.figure('Kofi', 1750, { facing: 'left' });
    const edge = stage.prop('area', 450, { y: 540, size: { x: 96, y: 256 } });
    const skittles = [1200, 1280, 1360, 1440].map((x) => stage.prop('pin', x, { scale: 1.25 }));

    stage.inTurn(
      [kofi, say(msg('Where is my ball?'))],
      [bo, feel('happy'), say(msg('I will help you!')), run(800, 816)],
      [kofi, waitFor('red'), feel('surprised'), wait(1.5), feel('happy')],
      [kofi, say(msg('You are a very good ball.'), 2.5), sound('clap'), act('cheer')],
    );
    stage.when(enters(bo, edge), sound('whistle'), [
      bo,
      say(msg('I cannot stop!')),
      flop(),
      wait(2),
      getUp(),
      act('bow'),
    ]);
    stage.when(bumps(bo, skittles[0]), sound('crash'), send('red'));
    return [stage.scene];
  },
};
