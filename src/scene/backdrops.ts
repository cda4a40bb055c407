import { msg, type Words } from '../i18n/words.ts';
import type { Material } from './terrain.ts';

export type BackdropTab = 'nature' | 'places' | 'far';

interface Backdrop {
  readonly label: Words;
  readonly tab: BackdropTab;
  /** As a share of the usual. */
  readonly gravity: number;
  /** What the land turns to when it is chosen. Grass when absent. */
  readonly ground?: Material;
  readonly isIndoors?: boolean;
}

const ENTRIES = {
  meadow: { label: () => msg('Meadow'), tab: 'nature', gravity: 1 },
  beach: { label: () => msg('Beach'), tab: 'nature', gravity: 1 },
  town: { label: () => msg('Town'), tab: 'places', gravity: 1 },
  snow: { label: () => msg('Snow'), tab: 'nature', gravity: 1 },
  castle: { label: () => msg('Castle'), tab: 'places', gravity: 1 },
  night: { label: () => msg('Night'), tab: 'nature', gravity: 1 },
  moon: { label: () => msg('Moon'), tab: 'far', gravity: 1 / 6 },
  forest: { label: () => msg('Forest'), tab: 'nature', gravity: 1 },
  cottage: { label: () => msg('Room'), tab: 'places', gravity: 1, ground: 'wood', isIndoors: true },
  classroom: {
    label: () => msg('Classroom'),
    tab: 'places',
    gravity: 1,
    ground: 'wood',
    isIndoors: true,
  },
  sea: { label: () => msg('Sea'), tab: 'far', gravity: 0.4, ground: 'sand' },
  space: { label: () => msg('Space'), tab: 'far', gravity: 1 / 6, ground: 'stone' },
} as const satisfies Record<string, Backdrop>;

export type BackdropName = keyof typeof ENTRIES;

export const BACKDROPS: Readonly<Record<BackdropName, Backdrop>> = ENTRIES;

export const groundOf = (name: BackdropName): Material => BACKDROPS[name].ground ?? 'grass';

export const backdropOf = (scene: { backdrop?: BackdropName }): BackdropName =>
  scene.backdrop ?? 'meadow';
