import { msg } from '../../i18n/words.ts';
import type { TuneName } from '../../scene/sounds.ts';
import type { Scene } from '../../scene/types.ts';
import {
  act,
  bumps,
  feel,
  flop,
  getUp,
  goToScene,
  hide,
  hop,
  message,
  run,
  say,
  send,
  show,
  sound,
  stopAndSay,
  tapped,
  think,
  wait,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

const [CHOICE, CAKE, BARREL] = [1, 2, 3];

/** The same wood at night, for all three scenes. */
function wood(key: number, tune: TuneName) {
  const stage = new Sketch({ backdrop: 'night', tune, key }).ground('grass');
  stage.prop('tree', 170, { scale: 1.4 });
  stage.prop('tree', 1760, { scale: 1.2, flip: true });
  return {
    stage,
    zoe: stage.figure('Zoë', 450),
    otto: stage.figure('Otto', 1490, { facing: 'left' }),
  };
}

function choice(): Scene {
  const { stage, zoe, otto } = wood(CHOICE, 'sneaky');
  stage.prop('sign', 970, { text: '👈❓👉', scale: 1.5 });
  const crate = stage.prop('crate', 740, { scale: 1.75 });
  const barrel = stage.prop('barrel', 1200, { scale: 1.6 });
  stage.direct(
    otto,
    say(msg('One of these is magic!')),
    act('point', 1),
    say(msg('Tap one! 👆'), 4),
  );
  stage.direct(zoe, wait(2), think('🤔', 3));
  stage.when(tapped(crate), goToScene(CAKE));
  stage.when(tapped(barrel), goToScene(BARREL));
  return stage.scene;
}

function cakeEnding(): Scene {
  const { stage, zoe, otto } = wood(CAKE, 'happy');
  const crate = stage.prop('crate', 900, { scale: 1.75 });
  const cake = stage.prop('cake', 900, { scale: 4, hidden: true });
  stage.inTurn(
    [otto, sound('drum'), say(msg('Abracadabra!')), send('yellow')],
    [zoe, feel('happy'), hop(), run(660), say(msg('Yum!'), 1.5)],
    [zoe, send('green'), say(msg('Burp!'), 1)],
    [otto, feel('sad'), say(msg('That was my lunch.'))],
    ['meanwhile', zoe, act('dance', 3)],
  );
  stage.when(
    message('yellow'),
    sound('fanfare'),
    [crate, hide()],
    [cake, show()],
    ...stage.balloons(900, 460),
  );
  stage.when(message('green'), sound('pop'), [cake, hide()]);
  return stage.scene;
}

function barrelEnding(): Scene {
  const { stage, zoe, otto } = wood(BARREL, 'sneaky');
  const barrel = stage.prop('barrel', 1000, { scale: 1.6 });
  const falling = stage.prop('barrel', 1490, { y: 120, scale: 1.6, hidden: true });
  stage.inTurn(
    [otto, sound('drum'), say(msg('Abracadabra!')), send('yellow'), wait(1), feel('surprised')],
    [otto, say(msg('Where did it go?')), send('purple')],
    [zoe, feel('surprised'), act('point'), wait(2.5), feel('happy'), sound('clap')],
    [zoe, say(msg('Again! Again!')), act('cheer')],
  );
  stage.when(message('yellow'), sound('pop'), [barrel, hide()]);
  stage.when(message('purple'), sound('whistle'), [falling, show()]);
  stage.when(
    bumps(falling, otto),
    sound('crash'),
    [falling, hide()],
    [otto, flop(), stopAndSay(msg('Ta-da')), getUp()],
  );
  return stage.scene;
}

export const tale: Example = {
  title: () => msg('You choose!'),
  scenes: () => [choice(), cakeEnding(), barrelEnding()],
};
