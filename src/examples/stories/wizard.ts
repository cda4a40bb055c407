import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import {
  act,
  closeUp,
  effect,
  fadeOut,
  feel,
  getUp,
  giveTo,
  grow,
  pickUp,
  say,
  shake,
  shrink,
  sneak,
  tell,
  think,
  walkOn,
} from '../cards.ts';
import type { Example } from '../example.ts';
import { CAMERA, NARRATOR, Sketch } from '../sketch.ts';

/** The folk tale of the boaster who is dared to make himself small. */
export const wizard: Example = {
  title: () => msg('The greedy wizard'),
  scenes() {
    const stage = new Sketch({ backdrop: 'castle', tune: 'sneaky' }).ground('grass');
    stage.prop('tree', 240, { scale: 1.4 });
    stage.prop('tree', 1720, { scale: 1.2, flip: true });
    const zoe = stage.figure('Zoë', 400, {
      hidden: true,
      wears: { clothes: 'cape', clothes_colour: PAINTS.red },
    });
    const otto = stage.figure('Otto', 1260, { facing: 'left' });
    const cake = stage.prop('cake', 980, { scale: 1.25 });

    stage.inTurn(
      [NARRATOR, tell(msg('Once upon a time, a greedy wizard took every cake in the land.'), 4)],
      ['meanwhile', otto, act('laugh', 3.5)],
      [otto, act('sleep', 2)],
      ['meanwhile', zoe, walkOn()],
      [zoe, sneak(760)],
      ['meanwhile', NARRATOR, tell(msg('One clever girl came to get one back.'))],
      [otto, feel('cross'), getUp(), grow()],
      ['meanwhile', CAMERA, shake()],
      ['meanwhile', zoe, feel('surprised')],
      [otto, say(msg('Look how big I am!'))],
      [zoe, feel('happy'), think('💡', 1)],
      ['meanwhile', CAMERA, closeUp()],
      [zoe, say(msg('But can you be small?'))],
      [
        otto,
        feel('happy'),
        say(msg('Easy! Watch me.'), 1.5),
        effect('sparkle'),
        shrink(),
        shrink(),
      ],
      [zoe, pickUp(cake), say(msg('Thank you!'), 1.5)],
      [otto, feel('sad'), act('cry', 2.5)],
      ['meanwhile', CAMERA, closeUp()],
      [NARRATOR, tell(msg('But she was kind as well as clever.'))],
      ['meanwhile', zoe, giveTo(otto)],
      [otto, feel('happy'), effect('confetti'), act('cheer', 3)],
      ['meanwhile', zoe, act('dance', 3)],
      ['meanwhile', NARRATOR, tell(msg('And they shared ever after.'))],
      [CAMERA, fadeOut()],
    );
    return [stage.scene];
  },
};
