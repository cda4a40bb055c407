/** The strips of two figures, and of coming and going. */
import type { TogetherType } from '../../src/scene/actions/together.ts';
import { PARTNER_ID, PROP_ID, type Strip } from './strips.ts';

const to = (type: Exclude<TogetherType, 'chase'>) => ({ type, other_id: PARTNER_ID });
const at = (x: number, y = 0, scale = 1) => ({ position: { x, y }, scale });
const CHASE = { queue: [{ type: 'chase', other_id: PARTNER_ID, style: 'run' }] } as const;

export const TOGETHER_STRIPS: Readonly<Record<string, Strip>> = {
  chase: { ...CHASE, partner: at(400), from: 12, every: 14, wide: 1.3 },
  'chase-back': { ...CHASE, partner: at(400), from: 176, every: 18, wide: 1.3 },
  shove: { queue: [to('push')], partner: { ...at(140), topples: true }, from: 16, every: 7 },
  'high-five': { queue: [to('high_five')], partner: at(155), from: 18, every: 6 },
  'high-five-small': {
    queue: [to('high_five')],
    partner: at(135, 0, 0.75),
    scale: 1.3,
    from: 26,
    every: 6,
    wide: 1.3,
  },
  hug: { queue: [to('hug')], partner: at(130), from: 28, every: 11 },
  'hug-small': {
    queue: [to('hug')],
    partner: at(130, 0, 0.75),
    scale: 1.3,
    from: 28,
    every: 11,
    wide: 1.3,
  },
  give: {
    queue: [{ type: 'pick_up', prop_id: PROP_ID }, to('give')],
    props: [{ kind: 'ball', position: { x: 90, y: -32 } }],
    partner: at(260),
    from: 62,
    every: 8,
  },
  'vanish-appear': { queue: [{ type: 'vanish' }, { type: 'appear' }], from: 4, every: 6 },
  sword: { queue: [to('swing_sword')], partner: at(240), from: 24, every: 8, wide: 1.15 },
};
