import { msg } from '../../i18n/words.ts';
import { rotate } from '../../maths/point.ts';
import type { PropEntry } from '../prop-entry.ts';

/** A cannon's mouth in its own drawing, and the radians clockwise from level at which it points. */
export const MUZZLE = { at: { x: 76, y: -44 }, angle: -Math.PI / 6 } as const;

/** The props that work by themselves, or at a card's word. */
export const WORKING_PROPS = {
  button: {
    label: () => msg('Button'),
    size: { x: 160, y: 30 },
    body: 'fixed',
    pressable: true,
    machine: true,
    paintable: true,
  },
  sliding_door: {
    label: () => msg('Sliding door'),
    size: { x: 96, y: 352 },
    body: 'fixed',
    machine: true,
    paintable: true,
  },
  /** Carries to its right, or to its left when flipped. */
  conveyor: {
    label: () => msg('Conveyor'),
    size: { x: 384, y: 32 },
    body: 'fixed',
    switchable: true,
    reversible: true,
    machine: true,
  },
  /** A horseshoe, with its poles down. */
  magnet: {
    label: () => msg('Magnet'),
    size: { x: 112, y: 112 },
    body: 'loose',
    machine: true,
    tie: { x: 0, y: -56 },
    switchable: true,
  },
  iron_ball: {
    label: () => msg('Iron ball'),
    size: { x: 56, y: 56 },
    round: true,
    body: 'loose',
    machine: true,
  },
  cannon: {
    label: () => msg('Cannon'),
    size: { x: 192, y: 152 },
    body: 'fixed',
    fires: true,
    points: rotate({ x: 1, y: 0 }, MUZZLE.angle),
    machine: true,
    paintable: true,
  },
} as const satisfies Record<string, PropEntry>;
