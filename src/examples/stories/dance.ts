import { msg } from '../../i18n/words.ts';
import type { Pose } from '../../scene/body.ts';
import {
  act,
  feel,
  flop,
  flyUp,
  getUp,
  message,
  say,
  send,
  sound,
  strike,
  wait,
  waitFor,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { Sketch } from '../sketch.ts';

const pose = (hip: number[], head: number[], hands: number[], feet: number[]): Pose => {
  const point = ([x = 0, y = 0]: number[]) => ({ x, y });
  return {
    hip: point(hip),
    head: point(head),
    left_hand: point(hands),
    right_hand: point(hands.slice(2)),
    left_foot: point(feet),
    right_foot: point(feet.slice(2)),
  };
};

const STAR = pose([0, -124], [0, -240], [84, -270, -84, -270], [68, 0, -68, 0]);
const DISCO = pose([-14, -128], [14, -242], [78, -290, -34, -140], [52, 0, -44, 0]);
const FLAMINGO = pose([0, -140], [70, -232], [150, -230, -50, -230], [4, 0, -130, -170]);

export const dance: Example = {
  title: () => msg('Copy my dance'),
  scenes() {
    const stage = new Sketch({ backdrop: 'beach', tune: 'happy' }).ground('stone');
    stage.piece('ground', 'bouncy', [160, 832, 736, 896]);
    stage.prop('sign', 260, { text: '🎵🕺', on: 832 });
    const zoe = stage.figure('Zoë', 540, { on: 832, pose: DISCO, wears: { hat: 'bow' } });
    const troupe = [
      stage.figure('Bolt', 930, { facing: 'left', pose: STAR }),
      stage.figure('Bo', 1240, { facing: 'left', pose: FLAMINGO }),
      stage.figure('Amira', 1550, { facing: 'left', pose: DISCO }),
    ];

    stage.direct(
      zoe,
      feel('happy'),
      say(msg('Do just what I do!')),
      strike(STAR),
      send('yellow'),
      wait(1),
      strike(DISCO),
      send('blue'),
      wait(1),
      strike(FLAMINGO),
      send('purple'),
      wait(1),
      feel('surprised'),
      say(msg('Oops!'), 1),
      sound('uh_oh'),
      send('red'),
      flop(),
      getUp(),
      feel('cross'),
      say(msg('That was not the dance!')),
      wait(0.5),
      feel('happy'),
      send('green'),
      sound('clap'),
      act('dance', 3),
    );
    for (const dancer of troupe) {
      stage.direct(dancer, waitFor('yellow'), strike(STAR), waitFor('blue'), strike(DISCO));
      stage.direct(dancer, waitFor('purple'), strike(FLAMINGO));
      stage.direct(dancer, waitFor('red'), wait(1.5), say(msg('Oops!'), 1), flyUp(), getUp());
      stage.direct(dancer, waitFor('green'), act('dance', 3));
    }
    for (const step of ['yellow', 'blue', 'purple'] as const)
      stage.when(message(step), sound('ding'));
    return [stage.scene];
  },
};
