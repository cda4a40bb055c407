/** The one theme, read by both CSS (as custom properties) and the stage. */
export const COLOURS = {
  ink: '#2b2a4a',
  inkSoft: '#5b5a78',
  paper: '#fffdf7',
  paperShade: '#f3eee1',
  line: '#ddd5c2',
  white: '#ffffff',
  edit: '#1f6fdc',
  editDeep: '#154fa3',
  editTint: '#dfedff',
  direct: '#ffb627',
  directDeep: '#a35f00',
  directTint: '#fff1cc',
  play: '#16853f',
  playDeep: '#0d5f2b',
  playTint: '#dcf6e2',
  danger: '#cf3340',
  dangerDeep: '#961f2a',
  dangerTint: '#ffe3e3',
  rule: '#7b4bd6',
  ruleDeep: '#56309f',
  ruleTint: '#eee5ff',
  sky: '#bfe6ff',
} as const;

/** What a child paints with, and the colours of messages. */
export const PAINTS = {
  red: '#ef4b4b',
  orange: '#ff8c2e',
  yellow: '#ffd23e',
  green: '#3fbf62',
  teal: '#1fb9b0',
  blue: '#3585f5',
  purple: '#9660ea',
  pink: '#ff7ab8',
  brown: '#9a6238',
  white: '#ffffff',
  black: '#2b2a4a',
} as const;

/** CSS pixels. Children miss small targets: nothing is under `touch`, main controls are `main`. */
export const SIZES = {
  touch: 48,
  main: 64,
  transport: 76,
  gap: 8,
  radius: 16,
  radiusLarge: 26,
  textSmall: 14,
  text: 18,
  textLarge: 22,
} as const;

export const FONT_FAMILY = "'Nunito Variable', ui-rounded, system-ui, sans-serif";

/** A young child's tap wanders. */
export const TAP_WOBBLE_PX = 14;
