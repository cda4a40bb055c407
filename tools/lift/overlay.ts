import { masked, type Pixels } from '../../src/lift/pixels.ts';
import type { RestName } from '../../src/scene/skeleton/plans.ts';
import type { Sample, Score } from './score.ts';

const TILE = 300;
const CHAINS: readonly (readonly RestName[])[] = [
  ['tail', 'hip', 'neck', 'head', 'mouth'],
  ...(['left', 'right'] as const).flatMap((side) => [
    ['neck', `${side}_shoulder`, `${side}_elbow`, `${side}_hand`] as const,
    ['hip', `${side}_hip`, `${side}_knee`, `${side}_foot`] as const,
  ]),
];

function canvasOf({ width, height, data }: Pixels): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Each picture beside what was lifted from it, with the guessed bones in red and the true joints in blue. */
export function sheetOf(results: readonly (readonly [Sample, Score])[]): string {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, {
    width: 6 * TILE,
    height: TILE * Math.max(1, Math.ceil(results.length / 3)),
  });
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#9d9';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  results.forEach(([{ name, pixels, joints = {} }, { cut, guess }], index) => {
    const scale = TILE / Math.max(pixels.width, pixels.height);
    pen.setTransform(scale, 0, 0, scale, 2 * TILE * (index % 3), TILE * Math.floor(index / 3));
    pen.drawImage(canvasOf(pixels), 0, 0);
    pen.translate(TILE / scale, 0);
    if (cut) pen.drawImage(canvasOf(masked(cut.clean, cut.mask)), 0, 0);
    const dot = ({ x, y }: { x: number; y: number }) =>
      pen.fillRect(x - 2.5 / scale, y - 2.5 / scale, 5 / scale, 5 / scale);
    Object.assign(pen, {
      fillStyle: 'blue',
      strokeStyle: 'red',
      lineWidth: 1 / scale,
      font: `${13 / scale}px sans-serif`,
    });
    pen.fillText(`${name}: ${guess?.plan ?? 'nothing'}`, 0, 13 / scale);
    Object.values(joints).forEach(dot);
    pen.fillStyle = 'red';
    for (const chain of CHAINS) {
      const places = chain.flatMap((joint) => guess?.joints[joint] ?? []);
      pen.beginPath();
      for (const { x, y } of places) pen.lineTo(x, y);
      pen.stroke();
      places.forEach(dot);
    }
  });
  return canvas.toDataURL();
}
