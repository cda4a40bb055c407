/** What a figure does with itself while somebody else talks, and when it gets a fright. */
import { arch, smooth } from '../../maths/easing.ts';
import { scatter } from '../../maths/scatter.ts';
import { shape, type Bearing } from './bearing.ts';
import { isSpeaking } from './sights.ts';
import type { Actor, Reaction } from './state.ts';

/** Each figure has a way of its own to listen. */
const ATTENTIVE = [
  shape({ front: [12, 16], back: [-56, 96], torso: -2, head: 3 }),
  shape({ front: [14, 14], back: [-8, 14], torso: 4, head: -5 }),
  shape({ front: [-14, 4], back: [-30, 22], torso: 5, head: -6 }),
  shape({ front: [10, 20], back: [-6, 48], torso: 1, head: 4 }),
];

const FROM_THE_FRONT = [
  shape({ front: [52, -92], back: [-52, 92], torso: 0, head: 4 }),
  shape({ front: [16, -6], back: [-52, 92], torso: 0, head: -5 }),
  shape({ front: [20, -14], back: [-20, 14], torso: 0, head: 3 }),
];

/** Ticks after which it listens to a new speaker in a new way. */
const SHIFTS = 300;
/** Ticks in which it may nod once, twice or not at all, and that a nod takes. Then degrees. */
const NODS = { every: 95, ticks: 17, by: 15 };
const SETTLES = 36;

export function listen(bearing: Bearing, actor: Actor, tick: number): void {
  const { figure, sight, lookingSince } = actor;
  const { id, locomotion } = figure;
  const listened = tick - lookingSince;
  if (!figure.load) {
    const shapes = locomotion.facing === 'forward' ? FROM_THE_FRONT : ATTENTIVE;
    bearing.shape = shapes[(id + Math.floor(lookingSince / SHIFTS)) % shapes.length];
    bearing.weight = smooth(listened / SETTLES) * (1 - locomotion.striding);
  }
  if (!sight?.figure || !isSpeaking(sight.figure) || figure.face === 'cross') return;
  const chance = scatter(id, lookingSince + Math.floor(listened / NODS.every));
  const nods = ((listened % NODS.every) - 24 - 36 * scatter(id, sight.since + 1)) / NODS.ticks;
  if (nods > 0 && nods < Math.floor(chance * 2.6 + 0.4)) bearing.nod = NODS.by * arch(nods % 1);
}

const STARTS = [
  shape({ front: [52, 104], back: [30, 118], torso: -13, head: -4 }),
  shape({ front: [70, 62], back: [-58, -64], torso: -11, head: -6 }),
];

export function start(bearing: Bearing, { since, until }: Reaction, id: number, tick: number) {
  bearing.shape = STARTS[Math.floor(scatter(id, since) * STARTS.length)];
  bearing.weight = smooth((until - tick) / 20);
  bearing.chop = bearing.nod = 0;
}
