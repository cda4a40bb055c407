import { SUBSTEP, type Springiness } from './state.ts';

/** A spring that swings a mass `hertz` times a second. At a `dampingRatio` of 1 it just fails to. */
export function springFor(mass: number, hertz: number, dampingRatio: number): Springiness {
  const pace = 2 * Math.PI * hertz;
  return { stiffness: mass * pace * pace, damping: 2 * mass * dampingRatio * pace };
}

/** A spring over one substep: the share of its stretch mended in a second, and the px/s given up for each unit of impulse. */
export function softnessOfSpring({ stiffness, damping }: Springiness) {
  const resistance = damping + SUBSTEP * stiffness;
  return { rate: stiffness / resistance, give: 1 / (SUBSTEP * resistance) };
}

/** Contacts and joints are very stiff springs. This is for each unit of mass that one holds. */
export const softnessOf = (hertz: number, dampingRatio: number) =>
  softnessOfSpring(springFor(1, hertz, dampingRatio));
