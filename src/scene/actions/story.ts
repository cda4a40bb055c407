import { msg } from '../../i18n/words.ts';
import { MESSAGES } from '../choices.ts';
import { SOUNDS } from '../sounds.ts';
import { defineAction, overlay, sequential } from './entry.ts';

export const WHICH_MESSAGE = {
  kind: 'choice',
  label: () => msg('Which message?'),
  choices: MESSAGES,
  initial: 'red',
} as const;

const byStage = { group: 'story', performer: 'stage', role: overlay } as const;

export const STORY_ACTIONS = {
  send_message: defineAction({
    ...byStage,
    label: () => msg('Send'),
    icon: 'ph:paper-plane-tilt',
    summary: 'colour',
    fields: { colour: WHICH_MESSAGE },
  }),
  wait_for_message: defineAction({
    label: () => msg('Wait for message'),
    icon: 'ph:envelope-simple',
    group: 'story',
    performer: 'figure',
    role: sequential,
    summary: 'colour',
    fields: {
      colour: WHICH_MESSAGE,
      remember: { kind: 'toggle', label: () => msg('Remember'), optional: true, unasked: true },
    },
  }),
  repeat: defineAction({
    label: () => msg('Repeat'),
    icon: 'ph:repeat',
    group: 'story',
    performer: 'figure',
    role: sequential,
    queueOnly: true,
    fields: {},
  }),
  play_sound: defineAction({
    ...byStage,
    label: () => msg('Play a sound'),
    icon: 'ph:music-notes',
    summary: 'sound',
    fields: {
      sound: {
        kind: 'choice',
        label: () => msg('Which sound?'),
        choices: SOUNDS,
        initial: 'boing',
      },
    },
  }),
  go_to_scene: defineAction({
    ...byStage,
    label: () => msg('Go to scene'),
    icon: 'ph:film-slate',
    summary: 'scene_key',
    fields: { scene_key: { kind: 'scene', label: () => msg('Which scene?') } },
  }),
};
