import { distance, type Point } from '../maths/point.ts';
import { tiePoint } from '../scene/geometry/outlines.ts';
import type { Scene } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';
import { edgeOf } from './colour.ts';
import type { Put } from './drawing.ts';
import { indexesOf } from './joint-places.ts';
import { arcBetween, nib, putLine } from './lines.ts';
import { ROPE } from './props/art.ts';

const STRANDS = [nib(edgeOf(ROPE), 7), nib(ROPE, 3.5)];
const KNOTS = [nib(edgeOf(ROPE), 13), nib(ROPE, 9)];
const PIECES = 12;

/** A rope hangs nearly as a parabola, whose length is about span + 8 sag² / (3 span). */
export function ropeCurve(from: Point, to: Point, length: number): Point[] {
  const span = distance(from, to);
  const slack = length - span;
  if (slack < 0.5) return [from, to];
  const sag = Math.sqrt((3 * span * slack) / 8 + (slack * slack) / 4);
  const steepness = Math.abs(to.y - from.y) / (span || 1);
  return arcBetween(
    from,
    to,
    { x: sag * 0.6 * steepness ** 4, y: sag * (1 - 0.6 * steepness ** 4) },
    PIECES,
  );
}

export function putRopes(put: Put, scene: Scene, frame: Frame, audience: boolean): void {
  for (const rope of scene.ropes ?? []) {
    if (frame.cut?.includes(rope.id)) continue;
    const [from, to] = [rope.from_id, rope.to_id].map((id) => {
      const index = indexesOf(scene.props).get(id) ?? -1;
      const [prop, now] = [scene.props[index], frame.props[index]];
      if (!prop || !now || (now.hidden && audience)) return undefined;
      return { start: tiePoint(prop), now: tiePoint({ ...prop, ...now }) };
    });
    if (!from || !to) continue;
    const curve = ropeCurve(from.now, to.now, distance(from.start, to.start));
    for (const strand of STRANDS) putLine(put, strand, curve);
    for (const at of [from.now, to.now]) for (const { dot } of KNOTS) put(dot, { at });
  }
}
