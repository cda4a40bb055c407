/** The working props. Their drawings are loaded apart, when one is first shown. */
import { WORKING_PROPS } from '../../scene/works/props.ts';
import { onDemand } from '../../state/on-demand.ts';
import { WHITE } from '../colour.ts';
import type { PropArt } from './art.ts';

type WorkingKind = keyof typeof WORKING_PROPS;

const drawings = onDemand(() => import('./works-art.ts'));

const lateArt = (kind: WorkingKind): PropArt => ({
  colour: WHITE,
  layers: [],
  late: () => drawings()?.WORKING_ART[kind],
});

export const WORKING_PROP_ART = Object.fromEntries(
  Object.keys(WORKING_PROPS).map((kind) => [kind, lateArt(kind as WorkingKind)]),
) as Record<WorkingKind, PropArt>;
