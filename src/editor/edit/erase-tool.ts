import { msg } from '../../i18n/words.ts';
import { boxAround, cornersOf, grow } from '../../maths/box.ts';
import { add, between, distance, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import { inTurn, type Refusal, type SceneCommand } from '../../scene/commands/command.ts';
import { digTerrain } from '../../scene/commands/landscape.ts';
import { removeThings } from '../../scene/commands/things.ts';
import { actorAt, actorsNear, landAt, ropeAt, terrainAt } from '../../scene/geometry/hit.ts';
import { withWholeLandforms } from '../../scene/landforms.ts';
import { besideMarks, jointAt } from '../../scene/machines/marks.ts';
import { TERRAIN_SHAPES } from '../../scene/terrain.ts';
import type { Id } from '../../scene/types.ts';
import { commandDrag } from '../command-drag.ts';
import type { Drag, Tool } from '../tool.ts';
import { Stride } from './land/stride.ts';
import type { Workbench } from './workbench.ts';

const HOLE = TERRAIN_SHAPES.ground.block;

/**
 * A scrub takes what it crosses. It digs too, unless it met a thing before it was well into the land.
 * It takes water only if it meets nothing else, and goes around what a task keeps.
 */
export function eraseTool(parts: Workbench<'document' | 'camera' | 'snapped'>): Tool {
  const { document, camera, snapped } = parts;
  const reach = () => camera.reach / 2;

  function dig(at: Point, offsets: readonly Point[] = [ORIGIN]) {
    const first = snapped(subtract(at, times(HOLE, 0.5)));
    const corners = offsets.map((offset) => add(first, offset));
    return digTerrain(corners.map((corner) => boxAround([corner, add(corner, HOLE)])));
  }

  /** The whole pond that a point is in. */
  function waterAt(at: Point): Id[] {
    const { scene } = document;
    const id = landAt(scene, at) === undefined ? terrainAt(scene, at) : undefined;
    return id === undefined ? [] : [...withWholeLandforms(scene, [id])];
  }

  function scrub(from: Point): Drag {
    const { scene } = document;
    const taken = new Set<Id>();
    let digging: { readonly start: Point; readonly stride: Stride } | undefined;
    const crossed = new Set<Id>();
    let hasGoneDeep = false;
    let last = from;

    function pass(at: Point) {
      const isInLand = landAt(scene, at) !== undefined;
      // Digging beneath a thing's feet is not rubbing it out.
      const near = digging && isInLand ? 0 : reach();
      const tieId = jointAt(scene, at, near) ?? ropeAt(scene, at, near);
      if (tieId !== undefined) taken.add(tieId);
      else for (const { id } of actorsNear(scene, at, near)) taken.add(id);
      if (taken.size > 0 && !hasGoneDeep) digging = undefined;
      for (const id of waterAt(at)) crossed.add(id);
      if (!isInLand) return;
      if (taken.size === 0) digging ??= { start: at, stride: new Stride(at, HOLE) };
      if (!digging) return;
      digging.stride.visit(at);
      hasGoneDeep ||= landAt(scene, { x: at.x, y: at.y - camera.reach }) !== undefined;
    }

    const refusals = new Map<string, Refusal | undefined>();
    let why: Refusal | undefined;
    function isFree(name: string, part: SceneCommand): boolean {
      if (!refusals.has(name)) {
        const result = document.story.task && document.tryOut(part);
        refusals.set(name, result?.ok === false ? result.error : undefined);
      }
      why ??= refusals.get(name);
      return !refusals.get(name);
    }

    pass(from);
    const drag = commandDrag(parts, (to) => {
      // A quick finger skips pixels.
      const steps = Math.ceil(distance(last, to) / reach());
      for (let step = 1; step <= steps; step += 1) pass(between(last, to, step / steps));
      last = to;
      why = undefined;
      const ids = [...(digging || taken.size > 0 ? taken : crossed)];
      const removal = removeThings(ids.filter((id) => isFree(`${id}`, removeThings([id]))));
      if (!digging) return removal;
      const { start, stride } = digging;
      const holes = stride.offsets.filter((at) => isFree(`${at.x},${at.y}`, dig(start, [at])));
      return holes.length > 0 ? inTurn(removal, dig(start, holes)) : removal;
    });
    return {
      ...drag,
      end(...lifted) {
        drag.end(...lifted);
        if (why) document.refuse(why);
      },
    };
  }

  return {
    hint: () => msg('Tap or drag to rub out'),
    tap(at) {
      const { scene } = document;
      const id =
        jointAt(scene, at, camera.reach) ??
        ropeAt(scene, at, camera.reach) ??
        actorAt(scene, at, reach());
      const fingertip = [at, ...cornersOf(grow(boxAround([at]), reach()))];
      if (id !== undefined) document.apply(removeThings([id]));
      else if (waterAt(at).length > 0) document.apply(removeThings(waterAt(at)));
      else if (fingertip.some((point) => landAt(scene, point))) document.apply(dig(at));
    },
    aimAt: (id) => besideMarks(document.scene, id, camera.reach),
    drag: scrub,
  };
}
