import { msg, type Words } from '../i18n/words.ts';

interface Backdrop {
  readonly label: Words;
  /** As a share of the usual. */
  readonly gravity: number;
}

export const BACKDROPS = {
  meadow: { label: () => msg('Meadow'), gravity: 1 },
  beach: { label: () => msg('Beach'), gravity: 1 },
  town: { label: () => msg('Town'), gravity: 1 },
  snow: { label: () => msg('Snow'), gravity: 1 },
  castle: { label: () => msg('Castle'), gravity: 1 },
  night: { label: () => msg('Night'), gravity: 1 },
  moon: { label: () => msg('Moon'), gravity: 1 / 6 },
} as const satisfies Record<string, Backdrop>;

export type BackdropName = keyof typeof BACKDROPS;

export const backdropOf = (scene: { backdrop?: BackdropName }): BackdropName =>
  scene.backdrop ?? 'meadow';
