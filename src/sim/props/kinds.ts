import type { PropKind } from '../../scene/props.ts';
import type { Kind } from './kind.ts';
import { balloon } from './kinds/balloon.ts';
import { banana } from './kinds/banana.ts';
import { cart } from './kinds/cart.ts';
import { basket, goal } from './kinds/catchers.ts';
import { drawn } from './kinds/drawn.ts';
import { fan } from './kinds/fan.ts';
import { rolling } from './kinds/rolling.ts';
import { seesaw } from './kinds/seesaw.ts';
import { swing } from './kinds/swing.ts';
import { toppling } from './kinds/toppling.ts';
import { trampoline } from './kinds/trampoline.ts';
import { polygon } from './parts.ts';

const SCENERY: Kind = { build: () => [] };

/** Its foot is narrower than its belly, so it falls at a touch and lies crooked. */
const SKITTLE = polygon([-10, -56], [10, -56], [18, 22], [12, 56], [-12, 56], [-18, 22]);

/** For comparison, a whole figure has a mass of 16.5. */
export const KINDS: Readonly<Record<PropKind, Kind>> = {
  ball: rolling({ mass: 1.5, bounce: 0.62 }),
  football: rolling({ mass: 1.2, bounce: 0.55 }),
  beach_ball: rolling({ mass: 0.6, bounce: 0.72, drag: 0.008, gravity: 0.5 }),
  barrel: rolling({ mass: 8, bounce: 0.12 }),
  crate: { stuff: { mass: 5 } },
  plank: { stuff: { mass: 4, friction: 0.8 } },
  anvil: { stuff: { mass: 60, friction: 0.9 } },
  cake: { stuff: { mass: 1, friction: 0.9 } },
  domino: toppling({ mass: 2, friction: 0.25 }),
  pin: { ...toppling({ mass: 0.8, friction: 0.4, bounce: 0.25 }), shapes: () => [SKITTLE] },
  seesaw,
  trampoline,
  balloon,
  fan,
  swing,
  cart,
  basket,
  goal,
  banana,
  drawn,
  hook: SCENERY,
  tree: SCENERY,
  sign: SCENERY,
  area: SCENERY,
  star: SCENERY,
  spikes: SCENERY,
  goal_flag: SCENERY,
};
