/** What a line does with the hands and the head: one shape for each beat, with a stress as it lands. */
import { arch } from '../../maths/easing.ts';
import { scatter } from '../../maths/scatter.ts';
import { secondsToSay } from '../manner.ts';
import type { RunnerState } from '../runner/state.ts';
import { ticksIn } from '../tuning.ts';
import { shape, type Bearing, type Shape } from './bearing.ts';

export type Tone = 'telling' | 'asking' | 'exclaiming' | 'thinking';

interface Delivery {
  /** Degrees by which the forearms and the head dip on a stress. */
  readonly chop: number;
  readonly nod: number;
  readonly shapes: readonly Shape[];
  /** How it waits, once the words are out. With none, it stays as it is. */
  readonly after?: Shape;
}

const ON_HIP = [-56, 96] as const;

const DELIVERIES: Readonly<Record<Tone, Delivery>> = {
  telling: {
    chop: 26,
    nod: 7,
    after: shape({ front: [14, 22], back: ON_HIP, torso: -1, head: -2 }),
    shapes: [
      shape({ front: [42, 72], back: [-10, 24], torso: 3, head: -2 }),
      shape({ front: [62, 46], back: [14, 84], torso: 6, head: -5 }),
      shape({ front: [36, 104], back: ON_HIP, torso: -3, head: 1 }),
      shape({ front: [20, 52], back: [38, 76], torso: 1, head: -4 }),
    ],
  },
  asking: {
    chop: -14,
    nod: -4,
    shapes: [
      shape({ front: [36, 88], back: [-36, -88], torso: -3, head: -13 }),
      shape({ front: [48, 66], back: [-46, -68], torso: 5, head: 10 }),
    ],
  },
  exclaiming: {
    chop: 30,
    nod: 10,
    after: shape({ front: [52, -92], back: ON_HIP, torso: -4, head: -5 }),
    shapes: [
      shape({ front: [116, 34], back: [-112, -34], torso: -8, head: -10 }),
      shape({ front: [58, 78], back: [34, 96], torso: 13, head: -14 }),
      shape({ front: [124, 22], back: ON_HIP, torso: -5, head: -6 }),
    ],
  },
  thinking: {
    chop: 7,
    nod: 0,
    shapes: [shape({ front: [4, 84], back: [34, 152], torso: -3, head: -11 })],
  },
};

/** Ticks: a beat of the slowest speaker and of the quickest, and a stress. */
const BEAT = { slow: 42, quick: 32 };
const STRESS = 16;
/** Ticks for which the last shape is held once the words are out. */
const HOLDS = 20;

const ASKS = /[?？؟]/u;
/** With whatever spaces and pictures follow it. */
const ENDING = /[.。!！?？؟][^\p{L}\p{N}]*/gu;

/** Of the sentence that it has got to, a share of the way through. */
export function toneOf(text: string, share: number): Tone {
  const place = Math.min(share * text.length, text.length - 1);
  const ending = [...text.matchAll(ENDING)].find((found) => found.index + found[0].length > place);
  const marks = ending?.[0] ?? '';
  if (ASKS.test(marks)) return 'asking';
  return /[!！]/u.test(marks) ? 'exclaiming' : 'telling';
}

export function talk(bearing: Bearing, line: NonNullable<RunnerState['bubble']>, id: number): void {
  const { action, ticks } = line;
  const { text, duration } = action;
  const isTimed = action.type === 'speak' && !action.recording;
  const length = Math.max(1, ticksIn(isTimed ? Math.min(duration, secondsToSay(text)) : duration));
  const pace = BEAT.quick + (BEAT.slow - BEAT.quick) * scatter(id, 3);
  const beats = Math.max(1, Math.round(length / pace));
  const beat = Math.min(beats - 1, Math.floor((ticks * beats) / length));
  const tone = action.type === 'think' ? 'thinking' : toneOf(text, (beat + 0.5) / beats);
  const { shapes, after, chop, nod } = DELIVERIES[tone];
  // Lines that tell begin each with a shape of its own; the others with the one that says most.
  const first = tone === 'telling' ? Math.floor(scatter(id, text.length) * shapes.length) : 0;
  const stress = arch((ticks - (beat * length) / beats - 10) / STRESS);
  bearing.shape = (ticks > length + HOLDS && after) || shapes[(first + beat) % shapes.length];
  bearing.weight = 1;
  bearing.chop = chop * stress;
  bearing.nod = nod * stress;
  if (tone === 'thinking') bearing.gaze = -1;
}
