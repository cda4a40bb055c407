import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import type { Choices } from '../fields.ts';
import { defineAction, overlay } from './entry.ts';

export const EFFECTS = {
  puff: { label: () => msg('Puff'), icon: 'ph:wind' },
  sparkle: { label: () => msg('Sparkle'), icon: 'ph:sparkle', colour: PAINTS.purple },
  confetti: { label: () => msg('Confetti'), icon: 'ph:confetti', colour: PAINTS.pink },
  bang: { label: () => msg('Bang'), icon: 'ph:seal', colour: PAINTS.orange },
} as const satisfies Choices;
export type EffectName = keyof typeof EFFECTS;

export const EFFECT_ACTIONS = {
  effect: defineAction({
    label: () => msg('Magic'),
    icon: 'ph:magic-wand',
    group: 'story',
    performer: 'thing',
    role: overlay,
    summary: 'effect',
    fields: {
      effect: {
        kind: 'choice',
        label: () => msg('Which magic?'),
        choices: EFFECTS,
        initial: 'puff',
      },
      target: {
        kind: 'place',
        label: () => msg('On the spot, or at a place:'),
        hint: () => msg('Tap where it should happen'),
        onGround: false,
        optional: true,
      },
    },
  }),
};
