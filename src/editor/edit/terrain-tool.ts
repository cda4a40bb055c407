import { msg } from '../../i18n/words.ts';
import { add, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import type { SceneCommand } from '../../scene/commands/command.ts';
import { paintTerrain, shapeTerrain } from '../../scene/commands/landscape.ts';
import { terrainHolds } from '../../scene/geometry/hit.ts';
import { TERRAIN_SHAPES } from '../../scene/terrain.ts';
import type { Terrain } from '../../scene/types.ts';
import { signal } from '../../state/signals.ts';
import { commandDrag } from '../command-drag.ts';
import type { Drag, Tool } from '../tool.ts';
import { slopeAlong } from './land/slope.ts';
import { Stride } from './land/stride.ts';
import { earthworksOf } from './land/trace.ts';
import { moveDrag, type MovingParts } from './moving.ts';
import { waterTool } from './water-tool.ts';
import type { Brush, Workbench } from './workbench.ts';

type TerrainBrush = Extract<Brush, { kind: 'terrain' }>;

/** A tap places one block under the finger. A drag traces the top of the land, or paints blocks. */
function landTool(parts: MovingParts, { shape, flip }: TerrainBrush): Tool {
  const { document, options, snapped } = parts;
  const size = TERRAIN_SHAPES[shape].block;
  const stroke = signal<readonly Point[]>([]);
  let tapped: Terrain | undefined;

  function paint(at: Point, offsets: readonly Point[] = [ORIGIN]) {
    const first = snapped(subtract(at, times(size, 0.5)));
    const { material } = options();
    return paintTerrain(
      offsets.map((offset) => ({
        shape,
        position: add(first, offset),
        size,
        ...(flip && { flip }),
        ...(material !== 'grass' && { material }),
      })),
    );
  }

  function traced(): SceneCommand | undefined {
    const { terrain } = document.scene;
    const brush = { ...options(), flip, snapped };
    const works =
      shape === 'ground'
        ? earthworksOf(terrain, stroke.value, brush)
        : {
            material: brush.material,
            blocks: slopeAlong(terrain, stroke.value, { ...brush, shape }),
          };
    return works && shapeTerrain(works);
  }

  function trace(from: Point): Drag {
    const stride = new Stride(from, size);
    stroke.value = [from];
    const drag = commandDrag(parts, (to) => {
      stroke.value = [...stroke.value, to];
      stride.moveTo(to);
      return traced() ?? paint(from, stride.offsets);
    });
    const afterwards = (finish: () => void) => () => {
      stroke.value = [];
      finish();
    };
    return { ...drag, end: afterwards(() => drag.end()), cancel: afterwards(() => drag.cancel()) };
  }

  /** Ground is paint, and a drag from it paints on. A ramp just placed is a thing to be moved. */
  const justPlaced = (at: Point) =>
    shape !== 'ground' &&
    tapped &&
    tapped === document.scene.terrain.at(-1) &&
    terrainHolds(tapped, at)
      ? tapped.id
      : undefined;

  return {
    hint: () => msg('Tap to build, or draw a hill'),
    hover(at) {
      document.preview(at && justPlaced(at) === undefined ? paint(at) : undefined);
    },
    tap(at) {
      if (!document.apply(paint(at))) tapped = document.scene.terrain.at(-1);
    },
    drag(from) {
      const id = justPlaced(from);
      return id === undefined ? trace(from) : moveDrag(parts, id, from);
    },
    overlays: () =>
      stroke.value.length > 1
        ? [{ kind: 'path', points: stroke.value, tone: 'edit', dashed: true }]
        : [],
  };
}

/** The material can be changed while the tool is in hand. */
export function terrainTool(parts: MovingParts & Workbench<'camera'>, brush: TerrainBrush): Tool {
  const [land, water] = [landTool(parts, brush), waterTool(parts)];
  const tool = () => (parts.options().material === 'water' ? water : land);
  return {
    get hint() {
      return tool().hint;
    },
    hover: (at) => tool().hover?.(at),
    tap: (at) => tool().tap?.(at),
    drag: (from) => tool().drag?.(from),
    overlays: () => tool().overlays?.() ?? [],
  };
}
