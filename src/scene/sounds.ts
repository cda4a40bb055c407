import { msg } from '../i18n/words.ts';
import type { Choices } from './fields.ts';

export const CRIES = {
  bark: { label: () => msg('Woof'), icon: 'ph:dog' },
  miaow: { label: () => msg('Miaow'), icon: 'ph:cat' },
  bleat: { label: () => msg('Baa'), icon: 'ph:cloud' },
  howl: { label: () => msg('Howl'), icon: 'ph:moon' },
  oink: { label: () => msg('Oink'), icon: 'ph:piggy-bank' },
  neigh: { label: () => msg('Neigh'), icon: 'ph:horse' },
  moo: { label: () => msg('Moo'), icon: 'ph:cow' },
  roar: { label: () => msg('Roar'), icon: 'ph:paw-print' },
} as const satisfies Choices;
export type CryName = keyof typeof CRIES;

export const SOUNDS = {
  boing: { label: () => msg('Boing'), icon: 'ph:spiral' },
  pop: { label: () => msg('Pop'), icon: 'ph:balloon' },
  crash: { label: () => msg('Crash'), icon: 'ph:lightning' },
  ding: { label: () => msg('Ding'), icon: 'ph:bell' },
  whistle: { label: () => msg('Whistle'), icon: 'ph:wind' },
  drum: { label: () => msg('Drum roll'), icon: 'ph:metronome' },
  fanfare: { label: () => msg('Ta-da'), icon: 'ph:trophy' },
  clap: { label: () => msg('Clap'), icon: 'ph:hands-clapping' },
  uh_oh: { label: () => msg('Uh-oh'), icon: 'ph:smiley-nervous' },
  ...CRIES,
} as const satisfies Choices;
export type SoundName = keyof typeof SOUNDS;

export const TUNES = {
  happy: { label: () => msg('Happy', { id: 'Happy #tune' }), icon: 'ph:sun' },
  chase: { label: () => msg('Chase'), icon: 'ph:person-simple-run' },
  sneaky: { label: () => msg('Sneaky'), icon: 'ph:detective' },
  dreamy: { label: () => msg('Dreamy'), icon: 'ph:moon-stars' },
} as const satisfies Choices;
export type TuneName = keyof typeof TUNES;
