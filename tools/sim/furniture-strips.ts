/** Sitting, lying, and things that are held by a handle. */
import { PROPS, type PropKind } from '../../src/scene/props.ts';
import { PICK_UP, PROP_ID, type Step, type Strip } from './strips.ts';

const standing = (kind: PropKind, x: number, scale = 1) => [
  { kind, scale, position: { x, y: (-PROPS[kind].size.y * scale) / 2 } },
];
const rest = (type: 'sit_on' | 'go_to_bed'): Step[] => [
  { type, prop_id: PROP_ID, duration: 0.3 },
  { type: 'move_to', target: { x: 300, y: 0 }, style: 'walk' },
];
const BRANDISH: Step[] = [PICK_UP, { type: 'move_to', target: { x: -300, y: 0 }, style: 'walk' }];

const sitOn = {
  queue: rest('sit_on'),
  props: standing('chair', -52),
  from: 0,
  every: 9,
  still: true,
};
const goToBed = {
  ...sitOn,
  queue: rest('go_to_bed'),
  props: standing('bed', -56),
  every: 14,
  wide: 1.4,
};

export const FURNITURE_STRIPS: Readonly<Record<string, Strip>> = {
  'sit-on': sitOn,
  'sit-high': { ...sitOn, props: standing('throne', -76, 2), wide: 1.6 },
  'go-to-bed': goToBed,
  'go-to-bed-dog': { ...goToBed, species: 'dog' },
  brandish: { queue: BRANDISH, props: standing('sword', 150), from: 10, every: 9, wide: 1.2 },
};
