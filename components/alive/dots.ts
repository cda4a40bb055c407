/** How the dots on a drawing are named, marked and joined. */
import { msg } from '../../src/i18n/words.ts';
import type { JointName, PlanName } from '../../src/scene/skeleton/plans.ts';
import { JOINT_WORDS } from '../../src/scene/summary.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { PAINTS } from '../../src/theme/tokens.ts';

export function dotLabel(name: JointName, plan: PlanName): string {
  if (name === 'neck') return msg('Neck');
  if (plan === 'four_legs' && name === 'left_hand') return msg('Left front foot');
  if (plan === 'four_legs' && name === 'right_hand') return msg('Right front foot');
  return JOINT_WORDS[name]();
}

/** The ends show what they are, so that a child who cannot read knows where each belongs. */
export function dotIcon(name: JointName, plan: PlanName): IconName | undefined {
  if (name === 'head') return 'ph:smiley';
  if (!/hand|foot/.test(name)) return undefined;
  if (plan === 'four_legs') return 'ph:paw-print';
  return name.endsWith('hand') ? 'ph:hand' : 'ph:sneaker';
}

export const WIRES: readonly { colour: string; through: readonly JointName[] }[] = [
  { colour: PAINTS.orange, through: ['neck', 'left_elbow', 'left_hand'] },
  { colour: PAINTS.orange, through: ['neck', 'right_elbow', 'right_hand'] },
  { colour: PAINTS.green, through: ['hip', 'left_knee', 'left_foot'] },
  { colour: PAINTS.green, through: ['hip', 'right_knee', 'right_foot'] },
  { colour: PAINTS.pink, through: ['head', 'neck', 'hip'] },
];

export const dotColour = (name: JointName): string | undefined =>
  WIRES.filter(({ through }) => through.includes(name)).at(-1)?.colour;
