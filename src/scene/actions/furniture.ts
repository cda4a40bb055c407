import { msg } from '../../i18n/words.ts';
import { HOW_LONG } from './basic.ts';
import { defineAct } from './entry.ts';

/** A figure walks there first, and stays on after the card until it has something to do on its feet. */
export const FURNITURE_ACTIONS = {
  sit_on: defineAct({
    group: 'body',
    label: () => msg('Take a seat'),
    icon: 'ph:armchair',
    summary: 'prop_id',
    fields: {
      prop_id: {
        kind: 'thing',
        label: () => msg('Which seat?'),
        hint: () => msg('Tap the seat'),
        filter: 'seat',
      },
      duration: HOW_LONG,
    },
  }),
  go_to_bed: defineAct({
    group: 'body',
    label: () => msg('Go to bed'),
    icon: 'ph:bed',
    fields: {
      prop_id: {
        kind: 'thing',
        label: () => msg('Which bed?'),
        hint: () => msg('Tap the bed'),
        filter: 'bed',
      },
      duration: HOW_LONG,
    },
  }),
};
