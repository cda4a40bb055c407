/** Things buried here and there in the earth, for a child to come across. */
import type { Box } from '../../maths/box.ts';
import { scatter } from '../../maths/scatter.ts';
import type { Pen } from '../drawing.ts';
import { discs, fill, line, moved, oval } from '../shapes.ts';

const CELL = { x: 520, y: 250 };
const MARGIN = 44;
const PALE = '#e3bd92';

const FINDS: readonly ((pen: Pen) => void)[] = [
  function bone(pen) {
    line(pen, 'M-22 0H22', PALE, 10);
    fill(
      pen,
      discs([
        [-25, -6, 8],
        [-25, 6, 8],
        [25, -6, 8],
        [25, 6, 8],
      ]),
      PALE,
    );
  },
  function shell(pen) {
    fill(pen, oval(0, 0, 24, 22), PALE);
    line(pen, 'M0 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11 11 0 0 1 22 0q0 12-8 20', '#c08552', 3);
  },
  function worm(pen) {
    line(pen, 'M-30 6q10-18 20-4t20 0t18-8', '#eda08f', 11);
    fill(pen, discs([[28, -7, 1.8]]), '#6e4426');
  },
  function fish(pen) {
    line(pen, 'M-24 0H18M-12-8v16M-2-11v22M8-12v24', PALE, 4);
    fill(pen, 'M16-14Q42 0 16 14ZM-20 0-34-12V12Z', PALE);
    fill(pen, discs([[22, -3, 2.2]]), '#c08552');
  },
];

export function paintFinds(pen: Pen, area: Box): void {
  for (let row = Math.floor(area.top / CELL.y); row * CELL.y < area.bottom; row++) {
    for (let column = Math.floor(area.left / CELL.x); column * CELL.x < area.right; column++) {
      const luck = (salt: number) => scatter(column * 5 + salt, row);
      const find = FINDS[Math.floor(luck(0) * FINDS.length * 1.8)];
      const x = column * CELL.x + MARGIN + luck(1) * (CELL.x - 2 * MARGIN);
      const y = row * CELL.y + MARGIN + luck(2) * (CELL.y - 2 * MARGIN);
      moved(pen, x, y, 1, () => {
        pen.rotate(luck(3) - 0.5);
        find?.(pen);
      });
    }
  }
}
