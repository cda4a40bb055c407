/** What is shown at each stage of a painting. */
import { html, nothing, type TemplateResult } from 'lit';
import { orderIcons } from '../../../components/kit/icon.ts';
import { button, tile } from '../../../components/kit/tile.ts';
import '../../../components/paint/face-fitter.ts';
import type { Fitted, Wearer } from '../../../components/paint/face-fitter.ts';
import '../../../components/paint/paint-box.ts';
import '../../../components/paint/paper.ts';
import '../../../components/paint/what-is-it.ts';
import type { Choice } from '../../../components/paint/what-is-it.ts';
import '../../../components/photo/camera.ts';
import { msg } from '../../i18n/words.ts';
import type { Nib } from '../../paint/marks.ts';
import { isBlank } from '../../paint/painting.ts';
import type { Use } from '../../paint/uses.ts';
import type { Picture } from '../../scene/pictures.ts';
import type { Easel } from './easel.ts';

/** How many medium strokes lie side by side across the paper. A face is seen small, so has few. */
const STROKES_ACROSS = { picture: 64, face: 20 };

/** What the screens know of the rest, and what their buttons do. */
export interface Deeds {
  readonly allowsPhotos: boolean;
  readonly barred: readonly Use[];
  readonly wearers: readonly Wearer[];
  /** Set when the painting is a face from the start. */
  readonly skin?: string;
  readonly cancel: () => void;
  readonly putBy: () => void;
  readonly unshelve: () => void;
  readonly lay: (photo: Picture) => void;
  readonly turn: () => void;
  readonly done: () => void;
  readonly back: () => void;
  readonly choose: (choice: Choice) => void;
  readonly fit: (fitted: Fitted) => void;
}

const detailTo =
  <Detail>(act: (detail: Detail) => void) =>
  ({ detail }: CustomEvent<Detail>) =>
    act(detail);

function paperScreen(easel: Easel, deeds: Deeds): TemplateResult {
  const { paper } = easel;
  const { skin, allowsPhotos } = deeds;
  const { size } = paper.painting;
  const showCamera = (shows: boolean) => () => (easel.showsCamera = shows);
  const camera = html`<sm-camera
    .side=${skin ? 'user' : 'environment'}
    @sm-photo=${detailTo(deeds.lay)}
    @sm-close=${showCamera(false)}
  ></sm-camera>`;
  const { lines } = easel;
  const surface = (nib: Nib) =>
    html`<sm-paper
      .paper=${paper}
      .nib=${nib}
      .skin=${skin}
      .lines=${lines}
      @sm-taken=${() => (easel.lines = [])}
    ></sm-paper>`;
  const later = { slot: 'leave', look: 'quiet', disabled: !easel.holdsWork } as const;
  return html`<sm-paint-box
      .surface=${surface}
      .width=${Math.max(size.x, size.y) / STROKES_ACROSS[skin ? 'face' : 'picture']}
      .steps=${paper}
      .blank=${isBlank(paper.painting)}
      @sm-undo=${() => paper.undo()}
      @sm-redo=${() => paper.redo()}
      @sm-done=${deeds.done}
      @sm-cancel=${deeds.cancel}
    >
      ${tile('ph:bookmark-simple', msg('Later', { id: 'Later #put by' }), deeds.putBy, later)}
      ${allowsPhotos ? tile('ph:camera', msg('Photo'), showCamera(true), { look: 'quiet' }) : nothing}
    </sm-paint-box>
    ${easel.showsCamera && allowsPhotos ? camera : nothing}`;
}

function choicesScreen({ sheet, origin, holdsWork, paper }: Easel, deeds: Deeds): TemplateResult {
  // One that came ready-made has no paper behind it to go back to.
  const cameReady = origin.kind === 'given' ? !paper.canUndo : !holdsWork;
  return html`<sm-what-is-it
    .sheet=${sheet}
    .barred=${deeds.barred}
    .noFace=${deeds.wearers.length === 0}
    @sm-choose=${detailTo(deeds.choose)}
    @sm-turn=${deeds.turn}
    @sm-close=${cameReady ? deeds.cancel : deeds.back}
  >
    ${
      cameReady
        ? [
            button('ph:x', msg('Cancel'), deeds.cancel),
            button('ph:palette', msg('Repaint'), deeds.back),
          ]
        : button(orderIcons()[0], msg('Back'), deeds.back)
    }
    ${holdsWork ? button('ph:bookmark-simple', msg('Later', { id: 'Later #put by' }), deeds.putBy) : button('ph:trash', msg('Delete'), deeds.unshelve, { once: true })}
  </sm-what-is-it>`;
}

const faceScreen = ({ paper, sheet }: Easel, deeds: Deeds): TemplateResult =>
  html`<sm-face-fitter
    .sheet=${paper.settled}
    .photo=${sheet?.photo === true}
    .wearers=${deeds.wearers}
    @sm-done=${detailTo(deeds.fit)}
    @sm-back=${deeds.back}
  ></sm-face-fitter>`;

/** The Alive screen shows itself. */
const SCREENS = {
  paper: paperScreen,
  choices: choicesScreen,
  face: faceScreen,
  alive: () => html``,
};

export const screenOf = (easel: Easel, deeds: Deeds): TemplateResult =>
  SCREENS[easel.screen](easel, deeds);
