import { msg } from '../i18n/words.ts';
import { PAINTS } from '../theme/tokens.ts';
import type { Facing } from './body.ts';
import type { Choice, Choices } from './fields.ts';

/** The menus list these rows, and the simulation has a gait for each. */
export const MOVE_STYLES = {
  walk: {
    label: () => msg('Walk'),
    icon: 'ph:person-simple-walk',
    hint: () => msg('Tap where they should walk'),
  },
  run: {
    label: () => msg('Run'),
    icon: 'ph:person-simple-run',
    hint: () => msg('Tap where they should run'),
  },
} as const satisfies Choices;
export type MoveStyle = keyof typeof MOVE_STYLES;

export const DIRECTIONS = {
  left: { label: () => msg('Left'), icon: 'ph:arrow-fat-left' },
  forward: { label: () => msg('Front'), icon: 'ph:user' },
  right: { label: () => msg('Right'), icon: 'ph:arrow-fat-right' },
} as const satisfies Record<Facing, Choice>;

export const GESTURES = {
  wave: { label: () => msg('Wave'), icon: 'ph:hand-waving' },
  dance: { label: () => msg('Dance'), icon: 'ph:disco-ball' },
  cheer: { label: () => msg('Cheer'), icon: 'ph:confetti' },
  sit: { label: () => msg('Sit'), icon: 'ph:chair' },
  point: { label: () => msg('Point'), icon: 'ph:hand-pointing' },
  bow: { label: () => msg('Bow'), icon: 'ph:mask-happy' },
  laugh: { label: () => msg('Laugh'), icon: 'ph:smiley-wink' },
  cry: { label: () => msg('Cry'), icon: 'ph:mask-sad' },
  sleep: { label: () => msg('Go to sleep'), icon: 'ph:bed' },
} as const satisfies Choices;
export type Gesture = keyof typeof GESTURES;

/** These leave the legs free, so a figure can make them on the move. */
const ARM_GESTURES = [
  'wave',
  'cheer',
  'point',
  'laugh',
  'cry',
] as const satisfies readonly Gesture[];
export type ArmGesture = (typeof ARM_GESTURES)[number];

export const isArmGesture = (gesture: Gesture): gesture is ArmGesture =>
  ARM_GESTURES.some((each) => each === gesture);

export const FACES = {
  happy: { label: () => msg('Happy'), icon: 'ph:smiley' },
  sad: { label: () => msg('Sad'), icon: 'ph:smiley-sad' },
  cross: { label: () => msg('Cross'), icon: 'ph:smiley-angry' },
  surprised: { label: () => msg('Surprised'), icon: 'ph:seal-warning' },
  asleep: { label: () => msg('Asleep'), icon: 'ph:moon' },
  plain: { label: () => msg('Calm'), icon: 'ph:smiley-meh' },
} as const satisfies Choices;
export type Face = keyof typeof FACES;

/** Each colour has a shape too, for children who cannot tell the colours apart. */
export const MESSAGES = {
  red: { label: () => msg('Red'), icon: 'ph:heart', colour: PAINTS.red },
  orange: { label: () => msg('Orange'), icon: 'ph:triangle', colour: PAINTS.orange },
  yellow: { label: () => msg('Yellow'), icon: 'ph:star', colour: PAINTS.yellow },
  green: { label: () => msg('Green'), icon: 'ph:clover', colour: PAINTS.green },
  blue: { label: () => msg('Blue'), icon: 'ph:drop', colour: PAINTS.blue },
  purple: { label: () => msg('Purple'), icon: 'ph:diamond', colour: PAINTS.purple },
} as const satisfies Choices;
export type MessageColour = keyof typeof MESSAGES;
