/**
 * What a person's stance means to an animal: it crouches as the hip sinks, drops its chest as the back
 * leans, and rears as both arms go up. So a wind-up, a flinch or a breath needs no second version.
 */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { blendInto, type Stance } from '../stance.ts';
import type { Animal } from './animal.ts';
import { rearing, type FourStance } from './stance.ts';

/** px of a person's hip, down and forward, that are as much as an animal's whole leg. */
const [SINKS, SHIFTS] = [170, 190];
/** Arms count as up from here, and wholly up so much higher. */
const ARMS_UP = { from: radians(80), over: radians(36) };
const REARING = rearing(38);

export function layEcho(stance: FourStance, person: Stance, state: Animal): void {
  const { rest, striding, flight } = state;
  const [sunk, lean] = [(person.hipY - rest.hipY) / SINKS, person.torso - rest.torso];
  const firm = flight ? 0 : 1 - 0.7 * striding;
  stance.shift += (firm * (person.hipX - rest.hipX)) / SHIFTS;
  stance.rump += firm * Math.max(0, sunk - (lean > 0 ? 0.15 : 0.6) * lean);
  stance.chest += firm * Math.max(0, sunk + 0.3 * lean);
  stance.neck += 0.7 * lean + 0.7 * (person.head - rest.head);
  stance.nod += 0.5 * (person.head - rest.head);
  const raised = Math.min(Math.abs(person.left_arm), Math.abs(person.right_arm));
  if (raised > ARMS_UP.from && !flight && !striding)
    blendInto(stance, REARING, smooth((raised - ARMS_UP.from) / ARMS_UP.over));
}
