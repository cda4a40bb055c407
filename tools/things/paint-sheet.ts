/** Paints a tab's things with their bodies, grips and seats over them. */
import { blankPen, putOnCanvas } from '../../src/art/drawing.ts';
import type { Artworks } from '../../src/art/props/artwork.ts';
import { findArtworksIn } from '../../src/art/props/library.ts';
import { putProp } from '../../src/art/props/prop.ts';
import { disc, fill, line, moved, polygon, slab } from '../../src/art/shapes.ts';
import { ORIGIN } from '../../src/maths/point.ts';
import { LIBRARY } from '../../src/scene/things/library.ts';
import { LIBRARY_KINDS } from '../../src/sim/props/library.ts';
import { untilWhole } from '../../src/state/on-demand.ts';

const [CELL, COLUMNS] = [176, 10];

export async function paintSheet(tab: string, artworks: Artworks): Promise<string> {
  findArtworksIn(() => Promise.resolve(artworks));
  const things = LIBRARY.filter((thing) => thing.tab === tab);
  const pen = blankPen(CELL * COLUMNS, CELL * Math.ceil(things.length / COLUMNS));
  await untilWhole(() => {
    fill(pen, slab(0, 0, pen.canvas.width, pen.canvas.height), '#d8efff');
    things.forEach(({ kind, size, seat }, at) => {
      const [x, y] = [(at % COLUMNS) * CELL, Math.floor(at / COLUMNS) * CELL];
      const scale = Math.min(1.5, (CELL - 28) / Math.max(size.x, size.y));
      const { parts } = LIBRARY_KINDS[kind];
      moved(pen, x + CELL / 2, y + CELL / 2 - 8, scale, () => {
        putProp(putOnCanvas(pen), { kind }, { position: ORIGIN, rotation: 0, motion: 0 });
        for (const shape of parts[0]?.shapes ?? [])
          if ('corners' in shape) line(pen, polygon(shape.corners), '#ff00c8', 1 / scale);
        const mark = parts[0]?.handle ?? seat;
        if (mark) fill(pen, disc(mark.x, mark.y, 5 / scale), '#00d000');
      });
      Object.assign(pen, { fillStyle: '#000', font: '13px sans-serif' });
      pen.fillText(`${kind} ${size.x}×${size.y} ${parts[0]?.mass ?? ''}`, x + 6, y + CELL - 4);
    });
  });
  return pen.canvas.toDataURL();
}
