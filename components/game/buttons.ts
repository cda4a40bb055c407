/** A game's four buttons, and the keys and gamepad buttons that stand for them. */
import { msg, type Words } from '../../src/i18n/words.ts';
import type { GameInput } from '../../src/sim/events.ts';
import type { IconName } from '../../src/theme/icon-name.ts';

interface PadButton {
  readonly label: Words;
  readonly icon: IconName;
  /** By their place on the keyboard, whatever its language. */
  readonly keys: readonly string[];
  /** In the standard layout of a gamepad. */
  readonly gamepad: readonly number[];
}

export const BUTTONS = {
  left: {
    label: () => msg('Left'),
    icon: 'ph:arrow-fat-left',
    keys: ['ArrowLeft', 'KeyA'],
    gamepad: [14],
  },
  right: {
    label: () => msg('Right'),
    icon: 'ph:arrow-fat-right',
    keys: ['ArrowRight', 'KeyD'],
    gamepad: [15],
  },
  bonk: {
    label: () => msg('Bonk'),
    icon: 'ph:cricket',
    keys: ['KeyX', 'KeyS', 'ArrowDown'],
    gamepad: [1, 2],
  },
  jump: {
    label: () => msg('Jump'),
    icon: 'ph:arrow-fat-up',
    keys: ['Space', 'ArrowUp', 'KeyW'],
    gamepad: [0, 3, 12],
  },
} as const satisfies Record<string, PadButton>;
export type ButtonName = keyof typeof BUTTONS;

const NAMES = Object.keys(BUTTONS) as ButtonName[];
/** How far a stick must lean to count. */
const LEAN = 0.4;

export const buttonForKey = (code: string): ButtonName | undefined =>
  NAMES.find((name) => (BUTTONS[name] as PadButton).keys.includes(code));

export function heldOnGamepads(): ButtonName[] {
  // A page that is not secure has no gamepads at all.
  const pads = 'getGamepads' in navigator ? navigator.getGamepads() : [];
  return pads.flatMap((pad) => {
    const [stick = 0] = pad?.axes ?? [];
    const leans: ButtonName[] = Math.abs(stick) > LEAN ? [stick < 0 ? 'left' : 'right'] : [];
    const isDown = (at: number) => pad?.buttons[at]?.pressed;
    return [...leans, ...NAMES.filter((name) => BUTTONS[name].gamepad.some(isDown))];
  });
}

/** Of left and right together, the later one counts. */
export function padInput(held: readonly ButtonName[]): GameInput {
  const way = held.findLast((name) => name === 'left' || name === 'right');
  const move = way ? (way === 'left' ? -1 : 1) : 0;
  return { type: 'pad', move, jump: held.includes('jump'), bonk: held.includes('bonk') };
}
