import '../../components/edit/tray.ts';
import '../../components/edit/details.ts';
import '../../components/direct/elements.ts';
import { applyTheme } from '../../components/kit/theme.ts';
import '../../components/play/transport.ts';
import '../../components/access/narrator.ts';
import '../../components/access/stage-keys.ts';
import '../../components/shell/app.ts';
import { Editor } from '../../src/editor/editor.ts';
import { toScreen } from '../../src/maths/view.ts';
import { newScene } from '../../src/scene/new-scene.ts';
import { simulator } from '../support/local.ts';

export const GROUND = 896;

export const deepAll = (root, selector) =>
  [...root.querySelectorAll('*')].flatMap((element) => [
    ...(element.matches(selector) ? [element] : []),
    ...(element.shadowRoot ? deepAll(element.shadowRoot, selector) : []),
  ]);

/** The whole shell in Direct, with Pip and Zoë and without a canvas. */
export class Bench {
  stageTime = 0;

  static open(scene = {}) {
    const start = newScene();
    const zoe = { id: 3, name: 'Zoë', position: { x: 1500, y: GROUND }, facing: 'left', queue: [] };
    const scenes = [{ ...start, stickmen: [...start.stickmen, zoe], ...scene }];
    const editor = new Editor({ name: 'Test', scenes, recordings: {} }, simulator);
    editor.setMode('direct');
    return Bench.around(editor);
  }

  static async around(editor) {
    applyTheme();
    document.body.style.font = '700 18px sans-serif';
    document.querySelector('sm-app')?.remove();
    const bench = new Bench();
    bench.editor = editor;
    bench.app = Object.assign(document.createElement('sm-app'), { editor: bench.editor });
    document.body.append(bench.app);
    await bench.settled();
    return bench;
  }

  get queue() {
    return this.editor.direct.figure.queue;
  }

  find(selector) {
    return deepAll(document, selector).find((element) => element.checkVisibility());
  }

  buttons(name, within = 'sm-app') {
    const named = (button) => (button.ariaLabel ?? button.textContent).trim() === name;
    const host = this.find(within);
    return deepAll(host.shadowRoot, 'button').filter(
      (button) => button.checkVisibility() && named(button),
    );
  }

  button(name, within) {
    const found = this.buttons(name, within);
    if (found.length !== 1) throw new Error(`${found.length} buttons are named ${name}`);
    return found[0];
  }

  async press(...names) {
    for (const name of names) await this.click(this.button(name));
  }

  async pressIn(within, ...names) {
    for (const name of names) await this.click(this.button(name, within));
  }

  async click(element) {
    const pointer = { bubbles: true, composed: true, width: 20 };
    const { left, top } = element.getBoundingClientRect();
    for (const type of ['pointerdown', 'pointerup']) {
      element.dispatchEvent(new PointerEvent(type, { ...pointer, clientX: left, clientY: top }));
    }
    element.dispatchEvent(new MouseEvent('click', { ...pointer, detail: 1 }));
    await this.settled();
  }

  async choose(option) {
    await this.click(this.find('sm-dropdown').shadowRoot.querySelector('button'));
    await this.pressIn('sm-dropdown', option);
  }

  async tapStage(x, y = GROUND - 60) {
    const at = toScreen(this.editor.camera.view, { x, y });
    // Far enough apart not to be a double tap.
    this.stageTime += 500;
    for (const type of ['pointerdown', 'pointerup']) {
      const pointer = { bubbles: true, composed: true, clientX: at.x, clientY: at.y, width: 20 };
      const event = new PointerEvent(type, pointer);
      Object.defineProperty(event, 'timeStamp', { value: this.stageTime });
      this.find('sm-stage-view').dispatchEvent(event);
    }
    await this.settled();
  }

  async rightClick() {
    this.find('sm-stage-view').dispatchEvent(
      new MouseEvent('contextmenu', { button: 2, bubbles: true, composed: true }),
    );
    await this.settled();
  }

  settled() {
    return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
}
