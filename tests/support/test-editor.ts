import { deedsOf } from '../../components/edit/deeds.ts';
import { DRAWERS } from '../../components/edit/drawers.ts';
import { Editor } from '../../src/editor/editor.ts';
import { toScreen } from '../../src/maths/view.ts';
import { newScene } from '../../src/scene/new-scene.ts';
import { simulator } from './local.ts';

/** The new scene's ground level, and its figure. */
export const GROUND = 896;
export const PIP = 2;

export const CRATE = { id: 10, kind: 'crate', position: { x: 1024, y: GROUND - 48 } };

/** An editor played by a hand. Places are in the world, and go through the real gestures. */
export class TestEditor extends Editor {
  time = 0;
  told = [];

  constructor(scene = {}) {
    super({ name: 'Test', scenes: [{ ...newScene(), ...scene }], recordings: {} }, simulator);
    this.document.notices.listen((notice) => this.told.push(notice));
  }

  get pip() {
    return this.scene.stickmen[0];
  }

  down(x, y, { id = 0, width = 20, handle = undefined } = {}) {
    const at = toScreen(this.camera.view, { x, y });
    this.gestures.down({ id, at, time: this.time, width }, handle);
    return this;
  }

  moveTo(x, y, id = 0) {
    this.gestures.move({ id, at: toScreen(this.camera.view, { x, y }) });
    return this;
  }

  up(id = 0) {
    this.gestures.up(id);
    return this;
  }

  tap(x, y) {
    this.time += 500;
    return this.down(x, y).up();
  }

  doubleTap(x, y) {
    this.tap(x, y).time += 150;
    return this.down(x, y).up();
  }

  drag([x, y], ...through) {
    this.down(x, y);
    for (const point of through) this.moveTo(...point);
    return this.up();
  }

  handle(label) {
    const handle = this.tool.handles?.().find((each) => each.label === label);
    if (!handle) throw new Error(`No handle is named ${label}`);
    return handle;
  }

  tapHandle(label) {
    const handle = this.handle(label);
    this.time += 500;
    return this.down(handle.at.x, handle.at.y, { handle }).up();
  }

  dragHandle(label, x, y) {
    const handle = this.handle(label);
    return this.down(handle.at.x, handle.at.y, { handle }).moveTo(x, y).up();
  }

  /** Presses a tile of the chosen things: in the open drawer, in the dock or under More. */
  pressTile(label) {
    const { drawer } = this.edit.workbench.selection;
    const deeds = drawer ? DRAWERS[drawer](this) : Object.values(deedsOf(this)).flat();
    const [, , act] = deeds.find(([, name]) => name === label);
    act();
    return this;
  }

  take(brush) {
    this.edit.take(brush);
    return this;
  }

  /** Adds a Move To the quick way. */
  quickMove(x, style = undefined) {
    this.direct.begin('move_to');
    this.tap(x, GROUND - 100);
    if (style) this.direct.quickMove.setStyle(style);
    this.direct.quickMove.add();
    return this;
  }

  /** Plays on for this long, a display's frame at a time. */
  watch(seconds) {
    for (let frame = 0; frame < Math.round(seconds * 60); frame++) this.playback.advance(1 / 60);
    return this;
  }

  /** The same for Act it out, which may end meanwhile. */
  perform(seconds) {
    for (let frame = 0; frame < Math.round(seconds * 60); frame++)
      this.errand?.live.advance(1 / 60);
    return this;
  }

  /** How many undos it takes to get back to the start. */
  undoAll() {
    let steps = 0;
    for (; this.document.canUndo; steps++) this.undo();
    return steps;
  }
}
