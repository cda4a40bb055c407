import { boxAround, cornersOf, grow } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import type { Look } from '../../scene/look.ts';
import { bounds } from '../drawing.ts';
import { appearanceOf } from './appearance.ts';
import { headroomOf } from './head.ts';
import { putFigure } from './pose.ts';
import type { Presenter } from './presenting.ts';

export const personPresenter = perObject((look: Look): Presenter => ({
  headroom: headroomOf(look),
  put: (put, figure, staging) => putFigure(put, appearanceOf(look), figure, staging),
  putFace(put, at, scale, mood) {
    const appearance = appearanceOf(look);
    for (const { drawing } of appearance.locks(0)) put(drawing, { at, scale });
    put(appearance.head(0, mood), { at, scale });
  },
  framing({ joints }, crop) {
    const { x, y } = joints.head;
    const head = bounds(x - 74, y - headroomOf(look) - 4, x + 74, y + 60);
    if (crop !== 'whole') return crop === 'head' ? head : { ...head, bottom: y + 186 };
    return boxAround([
      ...cornersOf(head),
      ...cornersOf(grow(boxAround(Object.values(joints)), 14)),
    ]);
  },
}));
