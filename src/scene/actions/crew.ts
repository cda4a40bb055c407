import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import type { Choices } from '../fields.ts';
import { HOW_LONG } from './basic.ts';
import { defineAction, overlay, sequential } from './entry.ts';

const FADES = {
  both: { label: () => msg('Dark and back'), icon: 'ph:circle-half' },
  out: { label: () => msg('Go dark'), icon: 'ph:moon-stars' },
  in: { label: () => msg('Come back'), icon: 'ph:sun-horizon' },
} as const satisfies Choices;

const WHO = {
  kind: 'thing',
  label: () => msg('Who or what?'),
  hint: () => msg('Tap who or what to film'),
  filter: 'thing',
} as const;

const byCamera = { group: 'camera', performer: 'camera', role: overlay } as const;

export const NARRATOR_ACTIONS = {
  narrate: defineAction({
    label: () => msg('Tell'),
    icon: 'ph:book-open-text',
    colour: PAINTS.blue,
    group: 'story',
    performer: 'narrator',
    role: overlay,
    summary: 'text',
    fields: {
      text: { kind: 'text', label: () => msg('What does the narrator say?') },
      recording: { kind: 'recording', label: () => msg('Your voice'), optional: true },
      duration: { ...HOW_LONG, followsText: true },
    },
  }),
};

/** The first three last for one deed. Wide, Follow and Hold stay until another of them, or Auto. */
export const CAMERA_ACTIONS = {
  close_up: defineAction({
    ...byCamera,
    label: () => msg('Close-up'),
    icon: 'ph:user-focus',
    colour: PAINTS.green,
    summary: 'thing_id',
    fields: { thing_id: { ...WHO, optional: true, unset: () => msg('Whoever acts') } },
  }),
  slow_motion: defineAction({
    ...byCamera,
    label: () => msg('Slow motion'),
    icon: 'ph:timer',
    colour: PAINTS.blue,
    fields: {},
  }),
  shake: defineAction({
    ...byCamera,
    label: () => msg('Shake'),
    icon: 'ph:vibrate',
    colour: PAINTS.red,
    fields: {},
  }),
  wide: defineAction({
    ...byCamera,
    label: () => msg('Wide shot'),
    icon: 'ph:panorama',
    colour: PAINTS.teal,
    fields: {},
  }),
  follow: defineAction({
    ...byCamera,
    label: () => msg('Follow'),
    icon: 'ph:crosshair',
    colour: PAINTS.orange,
    summary: 'thing_id',
    fields: { thing_id: WHO },
  }),
  hold: defineAction({
    ...byCamera,
    label: () => msg('Hold still'),
    icon: 'ph:frame-corners',
    fields: {},
  }),
  fade: defineAction({
    ...byCamera,
    label: () => msg('Fade'),
    icon: 'ph:circle-half',
    role: sequential,
    summary: 'way',
    fields: {
      way: { kind: 'choice', label: () => msg('Which fade?'), choices: FADES, initial: 'both' },
    },
  }),
  auto_camera: defineAction({
    ...byCamera,
    label: () => msg('Auto camera'),
    icon: 'ph:aperture',
    fields: {},
  }),
};
