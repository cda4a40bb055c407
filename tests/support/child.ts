import type { Locator } from 'playwright-core';
import type { Point } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';
import type { Scene } from '../../src/scene/types.ts';
import type { Tablet } from './tablet.ts';

/** A child at the built app. Everything is done by touch; the editor is only ever read. */
export class Child {
  taps = 0;

  constructor(readonly tablet: Tablet) {}

  button(name: string | RegExp, within?: string): Locator {
    const { page } = this.tablet;
    return (within ? page.locator(within) : page).getByRole('button', { name, exact: true });
  }

  /** Presses buttons one after another, each found by its name. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.tap(this.button(name));
  }

  async pressIn(within: string, ...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.tap(this.button(name, within));
  }

  async tap(target: Locator | Point): Promise<void> {
    this.taps += 1;
    await this.tablet.hand.tap(target);
  }

  /** Where a point of the world is on the screen. */
  async onScreen(world: Point): Promise<Point> {
    await this.settled();
    return toScreen(await this.read((editor) => editor.camera.view), world);
  }

  async tapStage(x: number, y: number): Promise<void> {
    await this.tap(await this.onScreen({ x, y }));
  }

  async dragStage(from: Point, to: Point): Promise<void> {
    await this.tablet.hand.drag(await this.onScreen(from), await this.onScreen(to));
  }

  async scene(): Promise<Scene> {
    await this.settled();
    return this.read((editor) => editor.scene);
  }

  /** The function runs in the page, so it can use nothing from outside itself. */
  read<Value>(get: (editor: HTMLElementTagNameMap['sm-app']['editor']) => Value): Promise<Value> {
    return this.tablet.page.evaluate(`(${get})(document.querySelector('sm-app').editor)`);
  }

  async until(
    holds: (editor: HTMLElementTagNameMap['sm-app']['editor']) => unknown,
  ): Promise<void> {
    await this.tablet.page.locator('sm-top-bar .go').waitFor({ state: 'attached' });
    // Playwright's own polling needs eval, which the page forbids.
    const cameTrue = await this.tablet.page.evaluate(`(async () => {
      const deadline = Date.now() + 90_000;
      const { editor } = document.querySelector('sm-app');
      // On a busy machine a test is quicker than any child, and could act before its tool has come.
      while (!editor.simulator || !(${holds})(editor)) {
        if (Date.now() > deadline) return false;
        await new Promise(requestAnimationFrame);
      }
      return true;
    })()`);
    if (!cameTrue) throw new Error(`Never came true: ${holds}`);
  }

  /** Two frames on, the last touch has been handled and the panels have found their places. */
  async settled(): Promise<void> {
    await this.until(() => true);
    await this.tablet.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
}
