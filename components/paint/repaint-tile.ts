import { nothing } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { pictureShownBy } from '../../src/scene/picture-uses.ts';
import type { Id } from '../../src/scene/types.ts';
import { tile } from '../kit/tile.ts';

/** For a thing or a figure that has a picture, or with no id for a painted backdrop. */
export const repaintTile = ({ scene, edit }: Editor, thingId?: Id) =>
  pictureShownBy(scene, thingId) === undefined
    ? nothing
    : tile('ph:palette', msg('Repaint'), () =>
        edit.paintRequests.send({ kind: 'repaint', thingId }),
      );
