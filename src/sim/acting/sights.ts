/** What there is to look at on the stage. */
import { length, type Point } from '../../maths/point.ts';
import { positionOf, velocityOf } from '../physics/bodies.ts';
import { looseBodyOf, type PropState } from '../props/state.ts';
import { mirrorOf } from '../rig/stance.ts';
import type { FigureState } from '../rig/state.ts';
import { headOf, isSeen } from './freedom.ts';
import type { ActingState, Actor, Sight, SightKind } from './state.ts';

interface Pull {
  /** The higher wins a look. */
  readonly rank: number;
  /** px within which it is noticed. */
  readonly reach: number;
  /** Ticks: the slowest figure's delay, and for how long it holds the eye once it is over. */
  readonly delay: number;
  readonly lingers: number;
  /** Worth turning right round for. */
  readonly turns: boolean;
}

export const PULLS: Readonly<Record<SightKind, Pull>> = {
  doer: { rank: 1, reach: 1300, delay: 24, lingers: 36, turns: false },
  speaker: { rank: 2, reach: 2000, delay: 30, lingers: 30, turns: true },
  flying: { rank: 3, reach: 900, delay: 8, lingers: 24, turns: false },
  wonder: { rank: 4, reach: 1100, delay: 14, lingers: 60, turns: false },
  treat: { rank: 4, reach: 1100, delay: 14, lingers: 60, turns: false },
  listener: { rank: 5, reach: Infinity, delay: 0, lingers: 20, turns: true },
  crash: { rank: 6, reach: 900, delay: 10, lingers: 45, turns: false },
  flop: { rank: 7, reach: 1100, delay: 16, lingers: 80, turns: true },
  bang: { rank: 8, reach: 2400, delay: 6, lingers: 60, turns: false },
};

/** px/s from which a thing catches the eye. */
const FLYING = 380;
/** Of each kind. More at once would only be a blur. */
const MOST = 4;

export function sightOf(
  kind: SightKind,
  tick: number,
  at: Point,
  { figure, prop, maker = figure }: Partial<Pick<Sight, 'figure' | 'prop' | 'maker'>>,
): Sight {
  return { kind, since: tick, until: tick + PULLS[kind].lingers, at, figure, prop, maker };
}

export function addSight({ sights }: ActingState, sight: Sight): void {
  let alike = 0;
  for (const { kind } of sights) if (kind === sight.kind) alike++;
  if (alike < MOST) sights.push(sight);
}

export const isSpeaking = ({ runner }: FigureState): boolean =>
  runner.bubble?.action.type === 'speak';

/** Moves a sight along with its thing, and says whether it is still there to be seen. */
export function follow(sight: Sight, tick: number): boolean {
  const { figure, prop } = sight;
  const body = prop && looseBodyOf(prop);
  if (figure ? !isSeen(figure) : prop && !body) sight.until = 0;
  else if (figure) sight.at = headOf(figure);
  else if (body) sight.at = positionOf(body);
  return tick < sight.until;
}

/** It is up to something, and not on the sly. */
const isDoing = ({ state, task, gesture, drive, locomotion }: FigureState): boolean =>
  task
    ? task.action.type !== 'sneak'
    : state !== 'animated' || !!gesture || (!!drive && locomotion.speed !== 0);

export function spotDoers(state: ActingState, tick: number): void {
  for (const { figure } of state.actors) {
    if (!isSeen(figure) || !isDoing(figure)) continue;
    const known = state.sights.find((sight) => sight.figure === figure && sight.kind === 'doer');
    if (known) known.until = tick + PULLS.doer.lingers;
    else addSight(state, sightOf('doer', tick, headOf(figure), { figure }));
  }
}

export function spotFlying(state: ActingState, props: readonly PropState[], tick: number): void {
  for (const prop of props) {
    if (prop.bodies[0]?.isSleeping) continue;
    const body = looseBodyOf(prop);
    if (!body || body.tag.heldBy !== undefined || length(velocityOf(body)) < FLYING) continue;
    const known = state.sights.find((sight) => sight.prop === prop && sight.kind === 'flying');
    if (known) known.until = tick + PULLS.flying.lingers;
    else addSight(state, sightOf('flying', tick, positionOf(body), { prop }));
  }
}

const wordsOf = (text: string): string => ` ${text.toLowerCase().replace(/[\s\p{P}]+/gu, ' ')} `;

/** Whoever the line names, else whoever it answers, else the nearest, and rather one in front. */
function listenerOf({ actors, spoke }: ActingState, speaker: Actor, text: string) {
  const [words, from] = [wordsOf(text), headOf(speaker.figure)];
  const way = speaker.way || mirrorOf(speaker.figure.locomotion.facing);
  const answered = spoke.find((figure) => figure !== speaker.figure);
  let [best, least]: [FigureState | undefined, number] = [undefined, Infinity];
  for (const { figure, name } of actors) {
    if (figure === speaker.figure || !isSeen(figure)) continue;
    const { x, y } = headOf(figure);
    const apart = Math.abs(x - from.x) + Math.abs(y - from.y);
    if (apart > PULLS.speaker.reach) continue;
    const isNamed = name !== '' && words.includes(wordsOf(name));
    const cost = apart * ((x - from.x) * way < 0 ? 3 : 1);
    const rank = cost - (isNamed ? 2e4 : figure === answered ? 1e4 : 0);
    if (rank < least) [best, least] = [figure, rank];
  }
  return best;
}

export function beginLine(state: ActingState, speaker: Actor, text: string, tick: number): void {
  const { figure } = speaker;
  const listener = listenerOf(state, speaker, text);
  speaker.listener = listener && sightOf('listener', tick, headOf(listener), { figure: listener });
  state.spoke = [figure, ...state.spoke.filter((each) => each !== figure).slice(0, 1)];
  if (!state.sights.some((sight) => sight.kind === 'speaker' && sight.figure === figure))
    addSight(state, sightOf('speaker', tick, headOf(figure), { figure }));
}
