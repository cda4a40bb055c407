/** The props that work by themselves, or at a card's word. `src/sim/works` makes them go. */
import { polygon, type Kind } from './kind.ts';

export const WORKING_KINDS = {
  // Its body is its shape when pressed, with slopes that a ball rolls up.
  button: {
    parts: [
      {
        shapes: [polygon([-44, -1], [44, -1], [80, 15], [-80, 15])],
        friction: 0.9,
        padding: 1,
        rollingResistance: 0.1,
      },
    ],
    pressedBy: 0.9,
    shows: 'cap',
  },
  conveyor: {
    parts: [
      {
        shapes: [
          polygon(
            [-184, -16],
            [184, -16],
            [192, -8],
            [192, 8],
            [184, 16],
            [-184, 16],
            [-192, 8],
            [-192, -8],
          ),
        ],
        // A ball would otherwise spin on the spot.
        ...{ friction: 1, padding: 0.6, rollingResistance: 0.4 },
      },
    ],
    belt: 130,
    shows: 'belt',
  },
  magnet: {
    parts: [
      {
        shapes: [polygon([-24, -56], [24, -56], [56, -20], [56, 56], [-56, 56], [-56, -20])],
        ...{ mass: 20, friction: 0.9, padding: 1, rollingResistance: 0.3 },
      },
    ],
    attracts: { pull: 4, reach: 560 },
    shows: 'field',
  },
  iron_ball: { parts: [{ mass: 9, friction: 0.8, rollingDrag: 1, bounce: 0.1 }] },
  cannon: {
    parts: [
      {
        shapes: [
          polygon([-66, 2], [60, -72], [92, -16], [-40, 54], [-70, 46]),
          polygon([-60, 30], [30, 30], [30, 76], [-90, 76]),
        ],
        padding: 1,
      },
    ],
    shows: 'recoil',
  },
} as const satisfies Record<string, Kind>;
