/** What a plain or drawn thing can be made of. */
import { msg } from '../i18n/words.ts';
import { PROPS } from './props.ts';
import type { Prop } from './types.ts';

export const SUBSTANCES = {
  wood: { label: () => msg('Wood', { id: 'Wood #stuff' }) },
  stone: { label: () => msg('Stone') },
  rubber: { label: () => msg('Rubber', { id: 'Rubber #stuff' }) },
  ice: { label: () => msg('Ice') },
} as const;
export type Substance = keyof typeof SUBSTANCES;

/** Nothing for a thing that is as its kind comes. Only a `plain` kind heeds its `material`. */
export const substanceOf = ({ kind, material }: Pick<Prop, 'kind' | 'material'>) =>
  PROPS[kind].plain ? material : undefined;
