import { msg } from '../../i18n/words.ts';
import { defineAct, defineAction, overlay } from './entry.ts';

const WHICH_THING = {
  kind: 'thing',
  label: () => msg('Which thing?'),
  hint: () => msg('Tap the thing'),
  filter: 'loose_prop',
} as const;

const AIM = {
  kind: 'place',
  label: () => msg('Place to aim at:'),
  hint: () => msg('Tap where it should fly'),
  onGround: false,
} as const;

const byProp = { group: 'prop', performer: 'prop', role: overlay } as const;

/** What figures do with props. To pick up or kick, a figure first walks to the prop. */
export const THING_ACTIONS = {
  pick_up: defineAct({
    group: 'things',
    label: () => msg('Pick Up'),
    icon: 'ph:hand-grabbing',
    summary: 'prop_id',
    fields: { prop_id: WHICH_THING },
  }),
  throw: defineAct({
    group: 'things',
    label: () => msg('Throw'),
    icon: 'ph:person-simple-throw',
    fields: { target: AIM },
  }),
  drop: defineAct({
    group: 'things',
    label: () => msg('Drop'),
    icon: 'ph:hand-withdraw',
    fields: {},
  }),
  kick: defineAct({
    group: 'things',
    label: () => msg('Kick'),
    icon: 'ph:sneaker-move',
    summary: 'prop_id',
    fields: { prop_id: WHICH_THING, target: { ...AIM, optional: true } },
  }),
};

/** What rules do to props. */
export const PROP_ACTIONS = {
  show: defineAction({
    ...byProp,
    label: () => msg('Show', { id: 'Show #reveal' }),
    icon: 'ph:eye',
    fields: {},
  }),
  hide: defineAction({ ...byProp, label: () => msg('Hide'), icon: 'ph:eye-slash', fields: {} }),
  launch: defineAction({
    ...byProp,
    label: () => msg('Launch'),
    icon: 'ph:rocket-launch',
    fields: { target: AIM },
  }),
  reset: defineAction({
    ...byProp,
    label: () => msg('Back to start'),
    icon: 'ph:arrow-u-up-left',
    fields: {},
  }),
};
