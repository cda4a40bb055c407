import type { LocomotionState } from '../locomotion/state.ts';
import type { Fours, Trunk } from './state.ts';

export type Animal = LocomotionState & { readonly fours: Fours };

export const hasFours = (state: LocomotionState): state is Animal => state.fours !== undefined;

export const trunkOf = ({ hip, breadth, fours: { pitch, crane } }: Animal): Trunk => ({
  hip,
  pitch,
  crane,
  breadth,
});
