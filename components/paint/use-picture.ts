import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bounds, type Pen } from '../../src/art/drawing.ts';
import { paintScene, viewOf } from '../../src/art/pictures.ts';
import type { Box } from '../../src/maths/box.ts';
import type { Point } from '../../src/maths/point.ts';
import type { Cutting } from '../../src/paint/cutting.ts';
import { stand, type Use } from '../../src/paint/uses.ts';
import type { SceneCommand } from '../../src/scene/commands/command.ts';
import { giveFace, hangBackdrop } from '../../src/scene/commands/pictures.ts';
import { GROUND_LEVEL, newScene } from '../../src/scene/new-scene.ts';
import type { Picture } from '../../src/scene/pictures.ts';
import type { Scene } from '../../src/scene/types.ts';
import { PaintedElement } from '../cast/painted-element.ts';

/** A painting in each of its forms. The later ones take a moment to make. */
export interface Forms {
  readonly sheet?: Picture;
  readonly cutting?: Cutting;
  readonly face?: Picture;
}

const MEADOW = newScene();
const PIP_AT = MEADOW.stickmen[0]?.position.x ?? 0;

const around = (x: number, half: number, top: number, bottom: number) =>
  bounds(PIP_AT + x - half, GROUND_LEVEL - top, PIP_AT + x + half, GROUND_LEVEL - bottom);

const after = (command: SceneCommand | undefined): Scene => {
  const result = command?.run(MEADOW);
  return result?.ok ? result.value : MEADOW;
};

/** Made by the very commands that put it on the stage, so that it shows what the child will get. */
function exampleOf(use: Use, { sheet, cutting, face }: Forms): { scene: Scene; box: Box } {
  if (use === 'alive') return { scene: { ...MEADOW, stickmen: [] }, box: around(0, 200, 400, -50) };
  if (use === 'backdrop')
    return { scene: after(sheet && hangBackdrop(sheet)), box: around(260, 400, 800, -60) };
  if (use === 'face') {
    const ids = MEADOW.stickmen.map(({ id }) => id);
    return { scene: after(face && giveFace(ids, face)), box: around(0, 70, 330, 170) };
  }
  // Pip stands beside a thing, before what is behind, and half hidden by what is in front.
  let [x, half, top] = [0, 200, 330];
  const footFor = (size: Point) => {
    x = { thing: size.x / 2 + 70, behind: size.x * 0.15, front: size.x / 2 - 24 }[use];
    [half, top] = [size.x / 2 + 130, Math.max(size.y, 300) + 40];
    return { x: PIP_AT + x, y: GROUND_LEVEL };
  };
  const scene = after(cutting && stand(cutting, use, footFor));
  return { scene, box: around(use === 'behind' ? x : x - 50, half, top, -50) };
}

/** Pip in a meadow, with the child's picture put to one use. It is decoration, and has no name. */
@customElement('sm-use-picture')
export class SmUsePicture extends PaintedElement {
  @property() use: Use = 'thing';
  @property({ attribute: false }) forms: Forms = {};

  protected paint(pen: Pen, size: Point) {
    const { scene, box } = exampleOf(this.use, this.forms);
    const view = viewOf(box, size);
    // Room to spare goes to the sky.
    const y = this.use === 'face' ? view.centre.y : box.bottom - size.y / view.zoom / 2;
    paintScene(pen, scene, { ...view, centre: { x: view.centre.x, y } });
  }

  override render() {
    return html`<canvas aria-hidden="true"></canvas>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-use-picture': SmUsePicture;
  }
}
