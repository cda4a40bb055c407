/** What a real tablet needs, with stand-ins for the ways in which Safari differs. */
import { expect } from 'chai';
import { html, nothing, render } from 'lit';
import '../../components/kit/text-field.ts';
import { applyTheme } from '../../components/kit/theme.ts';
import '../../components/share/beam.ts';
import '../../components/teacher/install-page.ts';
import { blankPen } from '../../src/art/drawing.ts';
import { Stage } from '../../src/render/stage.ts';
import { newScene } from '../../src/scene/new-scene.ts';
import { exportStage } from '../../src/share/picture.ts';
import { restingFrame } from '../../src/sim/resting.ts';
import { untilWhole } from '../../src/state/on-demand.ts';

const place = document.body.appendChild(document.createElement('div'));
applyTheme();
const frame = () => new Promise(requestAnimationFrame);

async function show(template) {
  render(template, place);
  await frame();
  return place.firstElementChild;
}

afterEach(() => render(nothing, place));

describe('a subset of the font, where loadingdone never fires,', () => {
  function subset(name, unicodeRange) {
    const url = `/node_modules/@fontsource-variable/nunito/files/nunito-${name}-wght-normal.woff2`;
    const face = new FontFace('Nunito Variable', `url(${url})`, {
      unicodeRange,
      weight: '200 1000',
    });
    document.fonts.add(face);
    return face;
  }
  document.fonts.addEventListener('loadingdone', (event) => event.stopImmediatePropagation());

  it('is loaded for the first bubble that needs it, which is then drawn again', async () => {
    const cyrillic = subset('cyrillic', 'U+0400-045F');
    const stage = await Stage.create({ resolution: 1, renderer: 'canvas' });
    expect(cyrillic.status).to.equal('unloaded');

    const scene = newScene();
    const resting = restingFrame(scene);
    const speech = { kind: 'speak', text: 'Привіт', duration: 9, age: 2 };
    const [pip] = resting.figures;
    const shot = {
      scene,
      frame: { ...resting, figures: [{ ...pip, speech }] },
      view: { centre: pip.joints.head, zoom: 0.5, size: { x: 400, y: 400 } },
      audience: true,
    };
    const picture = () => (stage.draw(shot), stage.canvas.toDataURL());
    const first = await untilWhole(picture);
    await new Promise((resolve) => (stage.onNeedsRedraw = resolve));
    expect(cyrillic.status).to.equal('loaded');
    expect(picture()).not.to.equal(first);
    stage.destroy();
  });

  it('is there before an export draws anything', async () => {
    const faces = [
      subset('latin-ext', 'U+0100-02BA'),
      subset('vietnamese', 'U+1EA0-1EF9'),
      subset('cyrillic-ext', 'U+0460-052F'),
    ];
    (await exportStage(320)).destroy();
    expect(faces.map(({ status }) => status)).to.deep.equal(['loaded', 'loaded', 'loaded']);
  });
});

it('no box of a dialog that can scroll leaves zooming to the browser', async () => {
  const { shadowRoot } = await show(html`<sm-dialog heading="Hi">Hello</sm-dialog>`);
  const styles = [...shadowRoot.querySelectorAll('*')].map((box) => getComputedStyle(box));
  const scrolling = styles.filter(({ overflowY }) => overflowY === 'auto');
  expect(scrolling.map(({ touchAction }) => touchAction)).to.deep.equal(['none', 'pan-x pan-y']);
});

it('the Enter that confirms Japanese in Safari leaves the field open, and the next closes it', async () => {
  const { shadowRoot } = await show(html`<sm-text-field label="Name"></sm-text-field>`);
  const input = shadowRoot.querySelector('input');
  input.focus();
  const staysOpen = [229, 13].map((keyCode) => {
    input.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Enter', keyCode, isComposing: false, bubbles: true }),
    );
    return shadowRoot.activeElement === input;
  });
  expect(staysOpen).to.deep.equal([true, false]);
});

it('a beam’s code is as large as the screen allows beside its steps', async () => {
  const { canvas } = blankPen(77, 77);
  await show(html`<sm-beam .codes=${canvas}></sm-beam>`);
  const { width, height, top } = canvas.getBoundingClientRect();
  const side = Math.min(innerHeight, innerWidth - 256);
  expect([width, height, top]).to.deep.equal([side, side, (innerHeight - side) / 2]);
});

it('the licences open in a dialog, as plain text', async () => {
  const realFetch = window.fetch;
  window.fetch = async (url) => new Response(`<b>Terms</b> of ${url}`);
  const { shadowRoot } = await show(html`<sm-install-page></sm-install-page>`);
  shadowRoot.querySelector('sm-button').click();
  window.fetch = realFetch;
  while (!shadowRoot.querySelector('sm-dialog')) await frame();
  expect(shadowRoot.querySelector('pre').textContent).to.equal('<b>Terms</b> of ./licences.txt');
  expect(shadowRoot.querySelector('a')).to.equal(null);

  shadowRoot.querySelector('sm-dialog').shadowRoot.querySelector('sm-button').click();
  await frame();
  expect(shadowRoot.querySelector('sm-dialog')).to.equal(null);
});
