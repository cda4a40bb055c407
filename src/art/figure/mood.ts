import { scatter } from '../../maths/scatter.ts';
import { TICKS_PER_SECOND, type FigureFrame } from '../../sim/frame.ts';
import { secondsToSay } from '../../sim/manner.ts';
import { WIDEST_MOUTH, type Mood } from './face.ts';

const BLINK = { everyTicks: 3.5 * TICKS_PER_SECOND, ticks: 7, earliest: 20 };
const SYLLABLES_PER_SECOND = 9;
/** How far up or down the eyes must point for the pupils to move. */
const GLIMPSE = 0.3;

/** Once in each period, at a moment of the figure's own, and never on a scene's first picture. */
function isBlinking(id: number, tick: number): boolean {
  const period = Math.floor(tick / BLINK.everyTicks);
  const start = BLINK.earliest + scatter(id, period) * (BLINK.everyTicks - 2 * BLINK.earliest);
  const since = (tick % BLINK.everyTicks) - start;
  return since >= 0 && since < BLINK.ticks;
}

/** With no recording to follow, it chatters for about as long as the words take to say. */
function chatter({ id, speech }: FigureFrame): number | undefined {
  if (speech?.kind !== 'speak') return undefined;
  if (speech.age > secondsToSay(speech.text)) return undefined;
  const beat = Math.floor(speech.age * SYLLABLES_PER_SECOND);
  return (beat % 2 ? 0 : 0.55) + scatter(id, beat) * 0.45;
}

/** `voice` is how far a recording holds the mouth open, from 0 to 1. */
export function moodOf(figure: FigureFrame, tick: number, voice?: number): Mood {
  const open = voice ?? chatter(figure);
  const gaze = figure.manner?.gaze ?? 0;
  return {
    gaze: Math.abs(gaze) > GLIMPSE ? Math.sign(gaze) : 0,
    expression: figure.expression,
    blinking: isBlinking(figure.id, tick),
    mouth: open === undefined ? undefined : Math.round(Math.min(1, open) * WIDEST_MOUTH),
  };
}
