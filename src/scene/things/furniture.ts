import { PROPS, type PropKind } from '../props.ts';
import type { Scene } from '../types.ts';

export const isSeat = (kind: PropKind): boolean => PROPS[kind].seat !== undefined;
export const isBed = (kind: PropKind): boolean => PROPS[kind].furniture === 'bed';

const NEEDS = new Map([
  ['sit_on', isSeat],
  ['go_to_bed', isBed],
]);

/** A card for furniture is in the menus only while the scene has some. Any other needs none. */
export function hasFurnitureFor(name: string, { props }: Scene): boolean {
  const fits = NEEDS.get(name);
  return !fits || props.some(({ kind }) => fits(kind));
}
