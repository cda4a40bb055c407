/** A figure on a seat or a bed. It is held there as a climber is, and gets off by the way that it got on. */
import { radians } from '../../../../maths/angle.ts';
import { smooth } from '../../../../maths/easing.ts';
import { mix } from '../../../../maths/number.ts';
import { samePoint } from '../../../../maths/point.ts';
import type { Solid } from '../../../terrain/solid.ts';
import { TICK } from '../../../tuning.ts';
import type { CastWorld } from '../../cast.ts';
import type { Perch, Playing } from '../../doings.ts';
import { LYING as LYING_DOWN, SITTING } from '../../four-legs/poses.ts';
import { onAllFours, head } from '../../four-legs/stance.ts';
import { CARRYING } from '../../load.ts';
import { setDown } from '../../locomotion/flight.ts';
import { legScaleOf } from '../../locomotion/proportions.ts';
import type { Wish } from '../../locomotion/state.ts';
import { arm, blendInto, type Stance } from '../../stance.ts';
import type { FigureState } from '../../state.ts';
import { beat, stanceAt } from '../clip.ts';
import { BREATH } from '../sleeping.ts';

export const [STANDING, SEATED, LYING] = [0, 34, 70];

/** px/s of a knock that unseats it. */
const UNSEATS = 60;
/** px within which it gets up for someone who comes to do something with it. */
const COMPANY = 420;
/** px at scale 1: the lowest that a foot hangs below a seat, and the hop on to one that needs a hop. */
const [DANGLE, HOP] = [78, 56];

const LYING_STANCE: Partial<Stance> = {
  ...{ hipX: 0, hipY: -15, torso: radians(-77), head: radians(6) },
  ...{ ...arm('left', -6, 62), ...arm('right', -16, 50) },
  ...{ leftX: 112, leftY: -3, rightX: 136, rightY: -3 },
};
const CURLED_UP = { ...LYING_DOWN, ...head(38, -16) };

export const isSettled = (perch?: Perch): boolean =>
  perch !== undefined && perch.along === perch.goal;

export const cushionUnder = ({ perch }: FigureState): Solid | undefined =>
  perch && perch.along >= SEATED ? perch.cushion : undefined;

function wishOf(
  { floor, seat, cushion, along, nap }: Perch,
  { locomotion, load }: FigureState,
): Wish {
  const { rest, scale } = locomotion;
  const [on, down] = [smooth(along / SEATED), smooth((along - SEATED) / (LYING - SEATED))];
  // Stances go by the length of the legs, and nothing can be below the figure's position.
  const leg = legScaleOf(locomotion);
  const height = (floor.y - seat.y) / leg;
  const drop = cushion ? 0 : Math.min(height, DANGLE);
  const seated = {
    ...{ hipX: 0, hipY: -13 - drop, torso: radians(-4), head: radians(3) },
    ...{ leftX: 74, leftY: -4, rightX: 56, rightY: 0 },
    ...{ ...arm('left', 22, 44), ...arm('right', 6, 48) },
  };
  const stance = stanceAt(rest, [[SEATED, seated]], along);
  // It leans over its knees on the way down and up, and lifts its feet before it lies back.
  const midway = 4 * on * (1 - on);
  const breath = nap ? smooth(nap.age / 30) * beat(nap.age * TICK, 1 / (BREATH * TICK)) : 0;
  blendInto(stance, { torso: radians(34), head: radians(-18) }, midway);
  const hanging = drop * (1 - smooth(down * 3));
  stance.hipY += drop - hanging;
  blendInto(stance, { rightX: 96, leftX: 84 }, smooth(down * 3));
  blendInto(stance, { ...LYING_STANCE, head: radians(6 - 5 * breath) }, down);
  if (load) blendInto(stance, CARRYING);
  const fours = blendInto(blendInto(onAllFours(), SITTING, on * on * on), CURLED_UP, down);
  const hops = cushion !== undefined || height > -rest.hipY - 20;
  const y = mix(floor.y, seat.y + hanging * leg, on) - (hops ? midway * HOP * scale : 0);
  return { stance, fours, hangsAt: { x: mix(floor.x, seat.x, on), y } };
}

function isWantedUp(perch: Perch, figure: FigureState, { cast }: CastWorld): boolean {
  const { id, task, answering, detour, drive, locomotion } = figure;
  if (answering !== undefined || detour || drive) return true;
  const { action } = task ?? {};
  if (action?.type === 'sit_on' || action?.type === 'go_to_bed')
    return action.prop_id !== perch.propId || (action.type === 'go_to_bed' && perch.isAside);
  if (action) return true;
  return [...cast.values()].some(
    (other) =>
      other.task &&
      'other_id' in other.task.action &&
      other.task.action.other_id === id &&
      Math.abs(other.locomotion.position.x - locomotion.position.x) < COMPANY,
  );
}

/** It sleeps on after its card, until it speaks, waves, or is given another face. */
function napOn(perch: Perch, figure: FigureState, world: CastWorld): void {
  const { id, task, face, gesture, runner, locomotion } = figure;
  const { nap } = perch;
  if (!nap) return;
  const stirs = gesture || face !== nap.face || runner.bubble?.action.type === 'speak';
  if (perch.goal !== LYING || (stirs && !task)) perch.nap = undefined;
  else if (isSettled(perch) && nap.age++ % BREATH === 0)
    world.cue({ type: 'snore', id, at: locomotion.joints.head, size: locomotion.scale });
}

/** One tick of a figure that is on furniture. A knock, or the furniture's going, leaves it to fall. */
export function stayPerched(figure: FigureState, world: CastWorld): Playing | undefined {
  const { perch, locomotion } = figure;
  if (!perch) return undefined;
  const isKnocked = Math.abs(locomotion.speed) + Math.abs(locomotion.flight?.fall ?? 0) > UNSEATS;
  const prop = world.field().props.find(({ id }) => id === perch.propId);
  if (isKnocked || !prop || !samePoint(prop.position, perch.propAt))
    return (figure.perch = undefined);
  if (isWantedUp(perch, figure, world)) perch.goal = STANDING;
  if (perch.along === STANDING && perch.goal === STANDING) {
    setDown(locomotion, perch.floorPropId);
    return (figure.perch = undefined);
  }
  locomotion.speed = 0;
  const wasUp = perch.along >= SEATED;
  perch.along += Math.sign(perch.goal - perch.along);
  napOn(perch, figure, world);
  const face = perch.nap && (isSettled(perch) ? 'asleep' : 'yawning');
  const wish = wishOf(perch, figure);
  if (!perch.cushion || !wasUp || perch.along < SEATED) return { wish, face };
  setDown(locomotion);
  return { wish: { ...wish, hangsAt: undefined, facing: perch.facing }, face };
}
