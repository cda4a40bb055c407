import { msg } from '../../i18n/words.ts';
import { DIRECTIONS, FACES, GESTURES, isArmGesture } from '../choices.ts';
import { DELAY, HOW_LONG } from './basic.ts';
import { defineAct, defineAction, overlay } from './entry.ts';

export const BODY_ACTIONS = {
  jump: defineAct({
    label: () => msg('Jump'),
    icon: 'ph:arrow-arc-right',
    group: 'body',
    fields: {
      target: {
        kind: 'place',
        label: () => msg('Jump on the spot, or to a place:'),
        hint: () => msg('Tap where they should land'),
        onGround: true,
        optional: true,
      },
      delay: DELAY,
    },
  }),
  turn: defineAct({
    label: () => msg('Turn'),
    icon: 'ph:arrows-left-right',
    group: 'body',
    summary: 'facing',
    fields: {
      facing: {
        kind: 'choice',
        label: () => msg('Which way?'),
        choices: DIRECTIONS,
        initial: 'left',
      },
    },
  }),
  gesture: defineAct({
    label: () => msg('Gesture'),
    icon: 'ph:hand-waving',
    group: 'body',
    summary: 'gesture',
    fields: {
      gesture: {
        kind: 'choice',
        label: () => msg('What do they do?'),
        choices: GESTURES,
        initial: 'wave',
      },
      duration: HOW_LONG,
      delay: DELAY,
    },
    role: ({ gesture }) => (isArmGesture(gesture) ? 'overlay' : 'sequential'),
  }),
  face: defineAction({
    label: () => msg('Face'),
    icon: 'ph:smiley',
    group: 'body',
    performer: 'figure',
    role: overlay,
    summary: 'face',
    fields: {
      face: {
        kind: 'choice',
        label: () => msg('How do they feel?'),
        choices: FACES,
        initial: 'happy',
      },
    },
  }),
  think: defineAction({
    label: () => msg('Think'),
    icon: 'ph:cloud',
    group: 'body',
    performer: 'figure',
    role: overlay,
    summary: 'text',
    fields: {
      text: { kind: 'text', label: () => msg('What do they think?') },
      duration: { ...HOW_LONG, followsText: true },
    },
  }),
  pose: defineAct({
    label: () => msg('Strike a pose'),
    icon: 'ph:person-simple-tai-chi',
    group: 'body',
    notFor: ['four_legs', 'no_legs'],
    fields: {
      pose: { kind: 'pose', label: () => msg('Pose:') },
      duration: { ...HOW_LONG, initial: 0.5 },
    },
  }),
};
