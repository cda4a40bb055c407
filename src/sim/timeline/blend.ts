import { unwind } from '../../maths/angle.ts';
import { mix } from '../../maths/number.ts';
import { distance } from '../../maths/point.ts';
import type { FigureFrame, Frame, PropFrame } from '../frame.ts';
import { FIGURE_CHANNELS, PROP_CHANNELS, type Channels } from './channels.ts';

/** px in one tick. Nothing travels this far, so the thing was put there and must not be seen between. */
const LEAP = 120;

function blendThing<Thing extends FigureFrame | PropFrame>(
  channels: Channels<Thing>,
  from: Thing,
  to: Thing | undefined,
  share: number,
): Thing {
  if (!to || from === to || distance(from.position, to.position) > LEAP) return from;
  const starts = channels.numbersOf(from);
  const ends = channels.numbersOf(to);
  return channels.withNumbers(from, (channel) => {
    const start = starts[channel] ?? 0;
    const end = ends[channel] ?? 0;
    return mix(start, channels.angles.includes(channel) ? unwind(end, start) : end, share);
  });
}

function blendFigure(from: FigureFrame, to: FigureFrame | undefined, share: number): FigureFrame {
  const figure = blendThing(FIGURE_CHANNELS, from, to, share);
  // A bubble that is about to end, or to be replaced, must not grow young again.
  const ages = from.speech && figure.speech && figure.speech.age >= from.speech.age;
  return from.speech && !ages ? { ...figure, speech: from.speech } : figure;
}

/** The picture between two ticks. What is not a number stays as it was at the earlier one. */
export const blendFrames = (from: Frame, to: Frame, share: number): Frame => ({
  ...from,
  tick: from.tick + share,
  figures: from.figures.map((figure, index) => blendFigure(figure, to.figures[index], share)),
  props: from.props.map((prop, index) => blendThing(PROP_CHANNELS, prop, to.props[index], share)),
});
