import { SUBSTEP, type Springiness } from './state.ts';

/** A spring over one substep: the share of its stretch mended in a second, and the px/s given up for each unit of impulse. */
export function softnessOfSpring({ stiffness, damping }: Springiness) {
  const resistance = damping + SUBSTEP * stiffness;
  return { rate: stiffness / resistance, give: 1 / (SUBSTEP * resistance) };
}

/** Contacts and joints are springs that would swing each unit of their mass `hertz` times a second. */
export function softnessOf(hertz: number, dampingRatio: number) {
  const pace = 2 * Math.PI * hertz;
  return softnessOfSpring({ stiffness: pace * pace, damping: 2 * dampingRatio * pace });
}
