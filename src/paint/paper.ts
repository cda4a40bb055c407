import type { Pen } from '../art/drawing.ts';
import { decodePicture } from '../art/images.ts';
import type { Box } from '../maths/box.ts';
import { clamp } from '../maths/number.ts';
import { ORIGIN, samePoint, type Point } from '../maths/point.ts';
import type { Picture } from '../scene/pictures.ts';
import { batch, tracked } from '../state/signals.ts';
import { blankPen, pictureFrom, pixelsOf, sizeOf } from './canvases.ts';
import { pour } from './fill.ts';
import { paintMark, paintOnward, reachOf } from './ink.ts';
import { isShape, type Mark } from './marks.ts';
import { paintingOf, type Painting } from './painting.ts';

/** So many marks become one picture, so that storing and reopening never grow slow. */
const MOST_MARKS = 24;
/** Undo keeps the pixels that each step covered: fifteen whole sheets, or hundreds of strokes. */
const UNDO_BYTES = 48_000_000;

/** The painting on the other side of a step, and its pixels where the two differ. */
interface Step {
  readonly painting: Painting;
  readonly corner: Point;
  readonly pixels: ImageData;
}

/** Says whether it changed anything. */
function make(pen: Pen, mark: Mark): boolean {
  if (mark.tool !== 'fill') return (paintMark(pen, mark), true);
  const pixels = pixelsOf(pen);
  if (!pour(pixels, mark.points[0] ?? ORIGIN, mark.colour)) return false;
  pen.putImageData(pixels, 0, 0);
  return true;
}

async function painted({ size, base, marks }: Painting): Promise<Pen> {
  const pen = blankPen(size);
  if (base) {
    const [left, top] = [(size.x - base.width) >> 1, (size.y - base.height) >> 1];
    pen.drawImage(await decodePicture(base), left, top, base.width, base.height);
  }
  for (const mark of marks) make(pen, mark);
  return pen;
}

/** A painting and its pixels. No step costs more for the strokes that came before it. */
export class Paper {
  @tracked painting: Painting;
  @tracked private past: readonly Step[] = [];
  @tracked private future: readonly Step[] = [];
  /** The settled pixels, and over them the mark that is under the finger. */
  private readonly shown: Pen;
  private onward = 0;
  private isFlattening = false;

  private constructor(
    painting: Painting,
    /** Only to be read. */
    readonly settled: Pen,
  ) {
    this.painting = painting;
    this.shown = blankPen(painting.size, true);
    this.preview(undefined);
  }

  static async open(painting: Painting): Promise<Paper> {
    return new Paper(painting, await painted(painting));
  }

  get canvas(): HTMLCanvasElement {
    return this.shown.canvas;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Shows a mark as it grows, or with none takes it away again. */
  preview(mark: Mark | undefined): void {
    const { shown } = this;
    if (mark && !isShape(mark)) {
      if (mark.tool !== 'fill') this.onward = paintOnward(shown, mark, this.onward);
      return;
    }
    this.onward = 0;
    shown.clearRect(0, 0, shown.canvas.width, shown.canvas.height);
    shown.drawImage(this.settled.canvas, 0, 0);
    if (mark) paintMark(shown, mark);
  }

  add(mark: Mark): void {
    const { painting, settled } = this;
    const before = this.stepOver(mark.tool === 'fill' ? undefined : reachOf(mark));
    if (before && make(settled, mark))
      this.push(before, { ...painting, marks: [...painting.marks, mark] });
    this.preview(undefined);
    if (this.painting.marks.length >= MOST_MARKS && !this.isFlattening) {
      this.isFlattening = true;
      // If it fails the marks are all still there, and the next one tries again.
      const done = () => (this.isFlattening = false);
      this.flatten().then(done, done);
    }
  }

  /** A photo is the paper itself. It goes under what has been painted, and over another photo. */
  async lay(photo: Picture): Promise<void> {
    const hasPaint = this.painting.marks.length > 0 || this.painting.base?.photo !== true;
    const isBare = !hasPaint || pixelsOf(this.settled).data.every((value) => value === 0);
    await this.become(isBare ? photo : await this.joinedWith(photo));
  }

  /** A quarter clockwise. A tablet that is held over a table cannot tell which way up the page is. */
  async turn(): Promise<void> {
    const { size, base } = this.painting;
    const pen = blankPen({ x: size.y, y: size.x });
    pen.setTransform(0, 1, -1, 0, size.y, 0);
    pen.drawImage(this.settled.canvas, 0, 0);
    await this.become(await pictureFrom(pen, base?.photo));
  }

  undo(): void {
    const step = this.past.at(-1);
    if (!step) return;
    batch(() => {
      this.past = this.past.slice(0, -1);
      this.future = [...this.future, this.swap(step)];
    });
  }

  redo(): void {
    const step = this.future.at(-1);
    if (!step) return;
    batch(() => {
      this.future = this.future.slice(0, -1);
      this.past = [...this.past, this.swap(step)];
    });
  }

  /** Gives the whole sheet as one picture, which from now on stands for the marks made so far. */
  async flatten(): Promise<Picture> {
    const { size, base, marks } = this.painting;
    if (base && marks.length === 0 && samePoint(size, sizeOf(base))) return base;
    const picture = await pictureFrom(this.settled, base?.photo);
    const now = this.painting;
    if (now.base === base && marks.every((mark, index) => mark === now.marks[index]))
      this.painting = { size, base: picture, marks: now.marks.slice(marks.length) };
    return picture;
  }

  private async become(picture: Picture): Promise<void> {
    const painting = paintingOf(picture);
    const pixels = pixelsOf(await painted(painting));
    this.push(this.swap({ painting, corner: ORIGIN, pixels }), painting);
  }

  private async joinedWith(photo: Picture): Promise<Picture> {
    const { size, base } = this.painting;
    const fit = Math.min(size.x / photo.width, size.y / photo.height);
    const [width, height] = [photo.width * fit, photo.height * fit];
    const pen = blankPen(size);
    pen.drawImage(this.settled.canvas, 0, 0);
    if (!base?.photo) pen.globalCompositeOperation = 'destination-over';
    const image = await decodePicture(photo);
    pen.drawImage(image, (size.x - width) / 2, (size.y - height) / 2, width, height);
    return pictureFrom(pen, true);
  }

  /** What a box holds now, or the whole sheet. Nothing, if the box is off the paper. */
  private stepOver(box?: Box): Step | undefined {
    const { painting, settled } = this;
    if (!box) return { painting, corner: ORIGIN, pixels: pixelsOf(settled) };
    const onPaper = (x: number, y: number) => ({
      x: clamp(Math.round(x), 0, painting.size.x),
      y: clamp(Math.round(y), 0, painting.size.y),
    });
    const [corner, end] = [onPaper(box.left, box.top), onPaper(box.right, box.bottom)];
    if (corner.x === end.x || corner.y === end.y) return undefined;
    const pixels = settled.getImageData(corner.x, corner.y, end.x - corner.x, end.y - corner.y);
    return { painting, corner, pixels };
  }

  private push(before: Step, painting: Painting): void {
    let bytes = 0;
    const newestFirst = [...this.past, before].reverse();
    batch(() => {
      this.past = newestFirst
        .filter(({ pixels }) => (bytes += pixels.data.length) <= UNDO_BYTES)
        .reverse();
      this.future = [];
      this.painting = painting;
    });
  }

  /** Crosses a step, and gives the step that leads back. */
  private swap({ painting, corner, pixels }: Step): Step {
    const { settled } = this;
    const isResized = !samePoint(painting.size, this.painting.size);
    const here = isResized
      ? pixelsOf(settled)
      : settled.getImageData(corner.x, corner.y, pixels.width, pixels.height);
    const back = { painting: this.painting, corner, pixels: here };
    if (isResized) {
      for (const { canvas } of [settled, this.shown])
        Object.assign(canvas, { width: painting.size.x, height: painting.size.y });
    }
    settled.putImageData(pixels, corner.x, corner.y);
    this.painting = painting;
    this.preview(undefined);
    return back;
  }
}
