import { blankPen } from '../../art/drawing.ts';
import { keepAwake } from '../keep-awake.ts';
import { FRAMES_PER_SECOND, type Beam } from './beam.ts';
import { codeOf } from './code.ts';

/** A canvas that shows the beam's codes one after another, until the signal stops it. */
export function shine(beam: Beam, signal: AbortSignal): HTMLCanvasElement {
  const side = codeOf(beam.frame(0)).width;
  const pen = blankPen(side, side);
  let drop = 0;
  const showNext = () => {
    pen.putImageData(new ImageData(codeOf(beam.frame(drop++)).data, side), 0, 0);
  };
  showNext();
  const timer = setInterval(showNext, 1000 / FRAMES_PER_SECOND);
  signal.addEventListener('abort', () => clearInterval(timer));
  keepAwake(signal);
  return pen.canvas;
}
