/** Trails, and what the instruments read. They are part of the picture, and so of a video too. */
import { INK, sheer, WHITE } from '../art/colour.ts';
import type { Put } from '../art/drawing.ts';
import { nib, putBar, type Nib } from '../art/lines.ts';
import { FACE } from '../art/measuring/instruments.ts';
import { putFaintTrails, putTrails, trailColourOf } from '../art/measuring/trails.ts';
import { putDigits, tagDrawing, wordDrawing } from '../art/measuring/words.ts';
import { hundredthsText, metresText, unitText } from '../i18n/measures.ts';
import { centreOf } from '../maths/box.ts';
import { perObject } from '../maths/memory.ts';
import { add, between, distance, rotate, subtract, times, type Point } from '../maths/point.ts';
import { boxOfThings } from '../scene/geometry/hit.ts';
import { figureBox, propBox } from '../scene/geometry/outlines.ts';
import { fallingWith, heightOf } from '../scene/measuring/height.ts';
import { isInstrument, PX_PER_METRE, trailedIn } from '../scene/measuring/instruments.ts';
import { endsOf, headingOf, metresOf } from '../scene/measuring/tape.ts';
import { isUntimed, timedBy, timingsOf, untilOf } from '../scene/measuring/timings.ts';
import type { Prop, Scene } from '../scene/types.ts';
import { COLOURS, PAINTS } from '../theme/tokens.ts';
import type { Shot } from './shot.ts';

const CHEQUERS = [nib(WHITE, 7), nib(INK, 7)] as const;
const GUIDE = nib(sheer(INK, 0.55), 3);
/** px of one dash, and the most of them in a line. */
const DASHES = { length: 16, most: 400 };
/** The zoom below which marks stop shrinking. */
const LEGIBLE = 0.6;

function putDashes(put: Put, pens: readonly (Nib | undefined)[], from: Point, to: Point): void {
  const count = Math.min(DASHES.most, Math.ceil(distance(from, to) / DASHES.length));
  for (let dash = 0; dash < count; dash++) {
    const pen = pens[dash % pens.length];
    if (pen)
      putBar(put, pen, between(from, to, dash / count), between(from, to, (dash + 1) / count));
  }
}

/** It has no ends, so it is drawn across the whole view. Its squares stay put as the view moves. */
function putFinishLine(put: Put, { view }: Shot, watch: Prop): void {
  const { position, rotation = 0, scale = 1 } = watch;
  const pair = 2 * DASHES.length;
  const reach = Math.ceil(Math.hypot(view.size.x, view.size.y) / 2 / view.zoom / pair) * pair;
  const middle = Math.round(rotate(subtract(view.centre, position), -rotation).y / pair) * pair;
  const at = (y: number) => add(position, rotate({ x: 0, y }, rotation));
  const clear = propBox(watch).bottom * scale;
  if (middle - reach < -clear) putDashes(put, CHEQUERS, at(-clear), at(middle - reach));
  if (middle + reach > clear) putDashes(put, CHEQUERS, at(clear), at(middle + reach));
}

function faceOf({ scene, frame }: Shot, watch: Prop): string {
  const timed = timedBy(scene, watch);
  if (!timed) return '?';
  const index = timingsOf(scene).findIndex((each) => each.watch === watch && each.thing === timed);
  const { seconds = 0, ending } = frame.measures?.readings[index] ?? {};
  if (isUntimed(untilOf(watch), ending)) return '–';
  return hundredthsText(seconds) + (ending === 'time_up' ? '+' : '');
}

function putStopwatch(put: Put, shot: Shot, watch: Prop): void {
  const { position, scale = 1 } = watch;
  const onFace = (y: number) => add(position, times({ x: FACE.x, y: FACE.y + y }, scale));
  const face = faceOf(shot, watch);
  if (untilOf(watch) === 'line') putFinishLine(put, shot, watch);
  putDigits(put, face, face.length > 4 ? 40 : 50, onFace(-4), scale);
  put(wordDrawing(unitText('second'), 24, COLOURS.inkSoft), { at: onFace(36), scale });
}

const heightsIn = perObject((scene: Scene) =>
  trailedIn(scene).flatMap(({ id, position }) => {
    const [metres = 0, box] = [heightOf(scene, id), boxOfThings(scene, fallingWith(scene, id))];
    return box && metres >= 0.02 ? { id, metres, x: position.x, box } : [];
  }),
);

/** For the author: how high each thing is put, and which stopwatch shows which. */
function putSetUp(put: Put, { scene, view }: Shot): void {
  for (const { thing, watch } of timingsOf(scene)) {
    if (!watch || timedBy(scene, watch) !== thing) continue;
    const to = 'kind' in thing ? thing.position : centreOf(figureBox(thing));
    const share = (propBox(watch).bottom * (watch.scale ?? 1)) / distance(watch.position, to);
    const link = nib(sheer(trailColourOf(scene, thing.id), 0.6), 3);
    if (share < 1) putDashes(put, [link, undefined], between(watch.position, to, share), to);
  }
  for (const { id, metres, x, box } of heightsIn(scene)) {
    const [from, to] = [0, metres * PX_PER_METRE].map((down) => ({ x, y: box.bottom + down }));
    if (!from || !to) continue;
    putDashes(put, [GUIDE, undefined], from, to);
    const middle = between(from, to, 0.5);
    const at =
      distance(from, to) * view.zoom > 64 ? middle : { ...middle, x: box.left - 56 / view.zoom };
    put(tagDrawing(metresText(metres), trailColourOf(scene, id)), { at, scale: 1 / view.zoom });
  }
}

export function putMeasures(put: Put, shot: Shot): void {
  const { scene, frame, view, audience, lastTrail = [] } = shot;
  const dotScale = Math.max(1, LEGIBLE / view.zoom);
  putFaintTrails(put, lastTrail, dotScale);
  putTrails(put, scene, frame.dots ?? [], dotScale);
  if (!audience) putSetUp(put, shot);
  scene.props.forEach((prop, index) => {
    if (!isInstrument(prop) || (audience && frame.props[index]?.hidden)) return;
    if (prop.kind === 'stopwatch') return putStopwatch(put, shot, prop);
    const [from, to] = endsOf(prop);
    const heading = headingOf(from, to);
    // Beside its case, where it hides nothing that is being measured.
    const away = 40 + (20 + 30 * Math.abs(Math.sin(heading))) / view.zoom;
    const at = add(to, rotate({ x: 36, y: -away }, heading));
    put(tagDrawing(metresText(metresOf(prop)), PAINTS.yellow), { at, scale: 1 / view.zoom });
  });
}
