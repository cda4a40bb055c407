import { between, type Point } from '../../../maths/point.ts';

/** The cells that a dragged finger has passed through, on a lattice that starts where it landed. */
export class Stride {
  private readonly visited = new Map<string, Point>();
  private last: Point;

  constructor(
    private readonly start: Point,
    private readonly cell: Point,
  ) {
    this.last = start;
    this.visit(start);
  }

  /** How far each cell is from the first. */
  get offsets(): Point[] {
    return [...this.visited.values()];
  }

  /** A quick finger skips pixels, so the way from its last place is walked in small steps. */
  moveTo(to: Point): void {
    const across = Math.abs(to.x - this.last.x) / this.cell.x;
    const down = Math.abs(to.y - this.last.y) / this.cell.y;
    const steps = Math.ceil(4 * Math.max(across, down));
    for (let step = 1; step <= steps; step += 1) this.visit(between(this.last, to, step / steps));
    this.last = to;
  }

  visit({ x, y }: Point): void {
    const column = Math.round((x - this.start.x) / this.cell.x);
    const row = Math.round((y - this.start.y) / this.cell.y);
    this.visited.set(`${column},${row}`, { x: column * this.cell.x, y: row * this.cell.y });
  }
}
