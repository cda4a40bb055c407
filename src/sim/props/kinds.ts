/** The bodies of each kind of prop. For comparison, a whole figure has a mass of 16.5. */
import { unwind } from '../../maths/angle.ts';
import { PROPS, type PropKind } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import { WATER_DENSITY } from '../tuning.ts';
import { drawn } from './drawn.ts';
import { floating } from './floating.ts';
import { polygon, slab, type Kind, type BodyPart } from './kind.ts';
import { LIBRARY_KINDS } from './library.ts';
import { madeOf, STUFF } from './made-of.ts';
import { WORKING_KINDS } from './working-kinds.ts';

const SCENERY: Kind = { parts: [] };
const solid = (part: BodyPart): Kind => ({ parts: [part] });
const rolling = (part: BodyPart): Kind => solid({ friction: 0.8, rollingDrag: 1, ...part });

/** A lip at each end keeps a ball on the low end. At its limit an end meets the ground. */
const SEESAW: Kind = {
  parts: [
    {
      shapes: [slab(-224, -32, 224, -8), slab(-224, -46, -214, -32), slab(214, -46, 224, -32)],
      ...{ mass: 10, friction: 1, padding: 1, heavy: true, deck: true, drag: 0.02 },
    },
    { shapes: [polygon([0, -20], [48, 48], [-48, 48])] },
  ],
  pins: [{ a: 1, b: 0, at: { x: 0, y: -20 }, limits: [-0.25, 0.25] }],
  shows: 'tilt',
};

/** Radians from hanging straight down. Any higher, and real ropes would go slack. */
const HIGHEST_SWING = 1.4;

/** A walker sets the seat swaying and goes by. One that did not give way would be shoved over the bar. */
function swing({ rotation = 0, scale = 1 }: Prop): Kind {
  const hangs = -unwind(rotation);
  const limits = [Math.min(0, hangs - HIGHEST_SWING), Math.max(0, hangs + HIGHEST_SWING)] as const;
  const friction = { speed: 0, torque: 50_000 * scale * scale * scale };
  const shapes = [slab(-60, 98, 60, 118)];
  return {
    parts: [{ shapes, mass: 5, friction: 1, drag: 0.004, deck: true, givesWayAt: 10_000 }],
    pins: [{ b: 0, at: { x: 0, y: -180 }, limits, motor: friction }],
    pumped: { strength: 0.09, height: 0.42 },
    shows: 'tilt',
  };
}

const AXLES = [-60, 60].map((x) => ({ x, y: 22 }));

/** Its tray is deep enough to keep a load in, and shallow enough for a figure to step out of. */
const CART: Kind = {
  parts: [
    {
      shapes: [slab(-104, -16, 104, 20), slab(-104, -48, -92, -16), slab(92, -48, 104, -16)],
      ...{ mass: 6, friction: 0.8, deck: true },
    },
    ...AXLES.map((centre) => ({
      shapes: [{ centre, radius: 26 }],
      ...{ mass: 3, friction: 1, rollingDrag: 0.6, deck: true },
    })),
  ],
  pins: AXLES.map((at, index) => ({ a: 0, b: index + 1, at, drag: 1 })),
  shows: 'wheels',
};

/** A ball rolls away in its wind, and a crate stays. */
const FAN: Kind = {
  parts: [{}],
  regions: [
    {
      ...polygon([0, -80], [900, -260], [900, 260], [0, 80]),
      ...{ kind: 'wind', from: { x: 0, y: -24 }, velocity: { x: 900, y: 0 } },
      ...{ reach: 900, pressure: 34 },
    },
  ],
  shows: 'blades',
};

/** Wicker and nets give nothing back. */
const NETTING = { friction: 0.9, padding: 1, rollingResistance: 0.5 };

/** A kind with no row below is its box, or its circle, and weighs as much wood would. */
function plain(prop: Prop): Kind {
  const { body, round, size } = PROPS[prop.kind];
  if (body !== 'loose') return body === 'fixed' ? solid({}) : SCENERY;
  const mass = size.x * size.y * (round ? Math.PI / 4 : 1) * STUFF.wood.density * WATER_DENSITY;
  return round ? rolling({ mass, bounce: STUFF.wood.bounce }) : solid({ mass });
}

const KINDS: Readonly<Partial<Record<PropKind, Kind | ((prop: Prop) => Kind)>>> = {
  ball: rolling({ mass: 1.5, bounce: 0.62, mutualBounce: 0.96 }),
  football: rolling({ mass: 1.2, bounce: 0.55, mutualBounce: 0.85 }),
  beach_ball: rolling({ mass: 0.6, bounce: 0.72, drag: 0.008, gravity: 0.5 }),
  barrel: rolling({ mass: 8, bounce: 0.12 }),
  wheel: rolling({ mass: 3, friction: 1.1, rollingDrag: 0.6 }),
  crate: solid({ mass: 5 }),
  plank: solid({ mass: 4, friction: 0.8 }),
  anvil: solid({ mass: 60, friction: 0.9 }),
  cake: solid({ mass: 1, friction: 0.9 }),
  // It springs off whatever walks into it, and trips over its own foot.
  domino: solid({ mass: 2, friction: 0.3, bounce: 0.25 }),
  // Its foot is narrower than its belly, so it falls at a touch and lies crooked.
  pin: solid({
    shapes: [polygon([-10, -56], [10, -56], [18, 22], [12, 56], [-12, 56], [-18, 22])],
    ...{ mass: 0.8, friction: 0.4, bounce: 0.25, grip: { x: 0, y: -44 } },
  }),
  seesaw: SEESAW,
  trampoline: {
    // Enough to rise 240 px on Earth.
    parts: [{ friction: 0.8, bounce: 0.8, material: 'bouncy', launch: { x: 0, y: -980 } }],
    shows: 'press',
  },
  balloon: {
    parts: [
      {
        mass: 1,
        friction: 0.3,
        bounce: 0.5,
        drag: 0.025,
        gravity: -0.12,
        spinDrag: 3,
        grip: PROPS.balloon.tie,
      },
    ],
    floats: { pull: 2.3, rise: 220 },
  },
  fan: FAN,
  swing,
  cart: CART,
  basket: solid({
    shapes: [slab(-88, 42, 88, 56), slab(-88, -56, -74, 42), slab(74, -56, 88, 42)],
    ...NETTING,
  }),
  goal: {
    parts: [{ shapes: [slab(-80, -160, 80, -146), slab(66, -146, 80, 160)], ...NETTING }],
    regions: [{ ...slab(-40, -146, 66, 160), kind: 'drag', rate: 3 }],
  },
  banana: {
    parts: [
      {
        shapes: [polygon([-6, -14], [6, -14], [36, 6], [34, 14], [-34, 14], [-36, 6])],
        ...{ mass: 0.4, friction: 0.7 },
      },
    ],
    slippery: true,
  },
  drawn,
  picture: drawn,
  ...WORKING_KINDS,
  ...LIBRARY_KINDS,
};

export function kindOf(prop: Prop): Kind {
  const kind = prop.scenery ? SCENERY : (KINDS[prop.kind] ?? plain);
  return madeOf(prop, floating(prop, typeof kind === 'function' ? kind(prop) : kind));
}
