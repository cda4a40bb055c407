/** How each kind takes to water. Masses were chosen for pushing and throwing, so they cannot say. */
import { holdsOf, opensUpward } from '../../scene/geometry/holds.ts';
import { hasTrait, PROPS, type PropKind } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import { slab, type Kind, type BodyPart } from './kind.ts';

/** Against water's. Whatever is not listed floats as wood does. */
const WOOD = 0.6;
// prettier-ignore
const DENSITIES: readonly (readonly [number, readonly PropKind[]])[] = [
  [0.04, ['balloon']],
  [0.08, ['beach_ball']],
  [0.2, ['football', 'basketball', 'leaf', 'clover', 'popcorn', 'letter', 'map', 'nest', 'umbrella', 'globe']],
  [0.35, ['ball', 'duck', 'hen', 'owl', 'drum', 'guitar', 'top_hat', 'hamper', 'bucket', 'bread', 'baguette',
    'doughnut', 'sunflower', 'tulip', 'rose', 'scroll']],
  [0.8, ['apple', 'orange', 'lemon', 'strawberry', 'watermelon', 'pineapple', 'pumpkin', 'banana', 'candle',
    'turtle', 'snowman', 'ice_cream']],
  [1.25, ['egg', 'potato', 'carrot', 'tomato', 'pear', 'grapes', 'cherries', 'beans', 'cheese', 'lollipop', 'honey',
    'milk', 'porridge', 'noodles', 'rice', 'stew', 'crab', 'snail', 'boot', 'dice', 'books', 'bone']],
  [2, ['television', 'clock', 'alarm_clock', 'telephone', 'radio', 'pot_plant', 'vase', 'bin', 'barrier', 'shell',
    'teapot', 'car', 'taxi', 'police_car', 'racing_car', 'bus', 'ambulance', 'fire_engine', 'lorry', 'tractor',
    'rickshaw', 'train', 'carriage', 'bicycle', 'motorbike', 'scooter', 'wheelchair', 'trolley', 'helicopter',
    'rocket', 'treasure_chest', 'crystal_ball', 'lantern', 'hourglass', 'telescope', 'laptop', 'camera',
    'microscope', 'microphone', 'slipper', 'gem']],
  [7.8, ['anvil', 'anchor', 'sword', 'shield', 'crown', 'ring', 'coin', 'money_bag', 'key', 'padlock', 'lamp',
    'trophy', 'medal', 'bell', 'scissors', 'magnet', 'trumpet', 'hammer', 'axe', 'spanner']],
];

const DENSITY_OF = new Map(
  DENSITIES.flatMap(([density, kinds]) => kinds.map((kind) => [kind, density] as const)),
);

/** From one lip of its tray round to the other. */
const CART_HOLD = [1, 2, 3, 0].flatMap((at) => slab(-92, -48, 92, -16).corners[at] ?? []);

function hollowsOf({ kind, outline }: Prop): BodyPart['hollows'] {
  if (kind === 'cart') return [CART_HOLD];
  return outline && PROPS[kind].outlined ? holdsOf(outline) : undefined;
}

/** A square would float on its corner, and a duck or a boat with a sail any way up. Long things lie as they will. */
function uprightsOf(prop: Prop): BodyPart['uprights'] {
  const { kind, outline } = prop;
  if (outline && hollowsOf(prop)?.some(opensUpward)) return 1;
  const { tab, size, round, deck } = PROPS[kind];
  if (kind === 'crate') return 4;
  const hasTop = kind === 'cake' || deck || (tab && !round && size.y < 1.35 * size.x);
  return hasTop ? 1 : undefined;
}

export function floating(prop: Prop, kind: Kind): Kind {
  const density = DENSITY_OF.get(prop.kind) ?? WOOD;
  const main = {
    hollows: hollowsOf(prop),
    uprights: uprightsOf(prop),
    isPaddle: hasTrait(prop, 'wheel'),
  };
  const parts = kind.parts.map((part, at) => ({ density, ...(at === 0 && main), ...part }));
  return { ...kind, parts };
}
