import { applyTheme, accentStyle } from '../../components/kit/theme.ts';
import { storedPaintDraft } from '../../src/app/paint/paint-draft.ts';
import { PaintRoom } from '../../src/app/paint/room.ts';
import { blankPen, pictureFrom } from '../../src/paint/canvases.ts';
import { Paper } from '../../src/paint/paper.ts';
import { pictureKey } from '../../src/scene/pictures.ts';
import { TestEditor } from '../support/test-editor.ts';
import { deepAll } from './direct-bench.ts';

export const colourIn = (canvas, x, y) => {
  const pen = blankPen({ x: 1, y: 1 });
  pen.drawImage(canvas, -x, -y);
  return [...pen.getImageData(0, 0, 1, 1).data];
};

/** Grey paper with a dark square on it, from 100 to 200 each way. */
export function photo() {
  const pen = blankPen({ x: 400, y: 300 });
  pen.fillStyle = '#ccc';
  pen.fillRect(0, 0, 400, 300);
  pen.fillStyle = '#a00';
  pen.fillRect(100, 100, 100, 100);
  return pictureFrom(pen, true);
}

const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** One opening of the app with the paint box in it. The disk holds only what has been written. */
export class PaintBench {
  editor = new TestEditor();
  allowsPhotos = true;
  /** What the Alive screen was opened with, and the way to close it. */
  alive = [];

  constructor(disk = [], shelf = []) {
    document.documentElement.style.cssText = accentStyle('edit');
    applyTheme();
    this.disk = new Map(disk);
    this.shelf = [...shelf];
    const without = (key) => this.shelf.filter((each) => pictureKey(each) !== key);
    this.attachments = {
      of: async () => new Map(this.disk),
      put: async (_, name, value) => this.disk.set(name, structuredClone(value)),
    };
    const pictures = {
      list: async () => this.shelf,
      put: async (picture) => (this.shelf = [picture, ...without(pictureKey(picture))]),
      remove: async (key) => (this.shelf = without(key)),
    };
    this.room = new PaintRoom({
      editor: this.editor,
      keeping: { attachments: this.attachments, pictures, shelfId: 'shelf' },
      allowsPhotos: () => this.allowsPhotos,
      bringAlive: (picture, signal) =>
        new Promise((close) => this.alive.push({ picture, signal, close })),
    });
    this.editor.edit.paintRequests.listen((request) => this.room.open(request));
  }

  /** The page dies with no goodbye, and starts again. */
  async reloaded() {
    const next = new PaintBench(this.disk, this.shelf);
    this.close();
    next.editor.open(this.editor.story);
    await next.room.takeUp();
    await nextFrame();
    return next;
  }

  close() {
    this.editor.leave();
    document.querySelector('sm-toast')?.remove();
  }

  async open(request = { kind: 'new' }) {
    await this.room.open(request);
    await nextFrame();
    await nextFrame();
    return this;
  }

  /** Whatever the room was doing is done. */
  async settled() {
    await this.room.turn;
    await nextFrame();
  }

  find = (selector) => deepAll(document, selector).at(-1);

  button = (name) =>
    deepAll(document, 'button').findLast(
      (button) =>
        (button.ariaLabel ?? button.textContent).trim() === name && button.checkVisibility(),
    );

  async press(...names) {
    for (const name of names) {
      this.button(name).click();
      await this.settled();
    }
  }

  async escape() {
    this.find('dialog').dispatchEvent(new Event('cancel', { cancelable: true }));
    await this.settled();
  }

  get canvas() {
    return this.find('sm-paper').paper.canvas;
  }

  colourAt = (x, y) => colourIn(this.canvas, x, y);

  /** Places are in the paper's pixels. */
  pointer(type, [x, y], more = {}) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const zoom = width / this.canvas.width;
    const at = { clientX: left + x * zoom, clientY: top + y * zoom };
    return new PointerEvent(`pointer${type}`, { pointerId: 1, ...at, ...more });
  }

  touch(type, at, more) {
    this.find('sm-paper').dispatchEvent(this.pointer(type, at, more));
  }

  async draw(points, more) {
    points.forEach((at, index) => this.touch(index === 0 ? 'down' : 'move', at, more));
    this.touch('up', points.at(-1), more);
    await this.settled();
  }

  /** 400 wide and 500 tall between the middles of its lines, in two strokes. */
  async drawHouse() {
    await this.press('Square');
    await this.draw([
      [300, 350],
      [700, 650],
    ]);
    await this.press('Triangle');
    await this.draw([
      [300, 150],
      [700, 350],
    ]);
  }

  /** The stored draft as pixels. */
  async storedCanvas() {
    const draft = await storedPaintDraft(this.attachments, 'shelf');
    return draft && (await Paper.open(draft.painting)).canvas;
  }
}
