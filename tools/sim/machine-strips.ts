/** Figures on and among joined things. */
import type { Joint, Prop } from '../../src/scene/types.ts';
import { LEVEL, piece, PROP_ID, type Strip } from './strips.ts';

const at = (x: number, y: number) => ({ x, y });
const part = (kind: Prop['kind'], x: number, y: number, scale = 1) => ({
  kind,
  position: at(x, y),
  scale,
});

const AXLES = [-120, 120];
const car = (motor: number) => ({
  props: [part('plank', 0, -48), ...AXLES.map((x) => part('wheel', x, -48))],
  joints: AXLES.map((x, index): Omit<Joint, 'id'> => ({
    kind: 'hinge',
    a_id: PROP_ID + 1 + index,
    b_id: PROP_ID,
    position: at(x, -48),
    motor,
  })),
  start: at(0, -60),
});

const PLANKS = [0, 1, 2, 3];
const BRIDGE = {
  terrain: [piece('ground', -600, 0, 700, 400), piece('ground', 740, 0, 700, 400)],
  props: PLANKS.map((index) => part('plank', 180 + 160 * index, -8, 0.5)),
  joints: [...PLANKS, 4].map((index): Omit<Joint, 'id'> => ({
    kind: 'hinge',
    a_id: PROP_ID + Math.min(index, 3),
    b_id: index % 4 ? PROP_ID + index - 1 : undefined,
    position: at(100 + 160 * index, -8),
  })),
};

export const MACHINE_STRIPS: Readonly<Record<string, Strip>> = {
  car: {
    ...car(8),
    terrain: [LEVEL, piece('ramp', 300, -400, 1493, 400)],
    queue: [],
    from: 0,
    every: 11,
    wide: 1.5,
  },
  'car-crash': {
    ...car(8),
    terrain: [LEVEL, piece('ground', 500, -120, 900, 120)],
    queue: [],
    from: 55,
    every: 9,
    wide: 1.5,
  },
  bridge: {
    ...BRIDGE,
    queue: [{ type: 'move_to', target: at(900, 0), style: 'walk' }],
    from: 20,
    every: 13,
    wide: 1.5,
  },
};
