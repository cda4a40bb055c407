import { sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { followVisibleArea } from '../../components/kit/visible-area.ts';
import { EditorElement } from '../../components/shell/editor-element.ts';
import { Bench, deepAll, GROUND } from './direct-bench.ts';

describe('the shell', () => {
  let bench;
  const labelsIn = (selector) =>
    deepAll(bench.find(selector).shadowRoot, 'sm-button').map(({ label }) => label);

  beforeEach(async () => {
    await setViewport({ width: 1180, height: 820 });
    bench = await Bench.open({
      props: [{ id: 9, kind: 'sign', position: { x: 1100, y: GROUND - 112 } }],
    });
  });

  for (const [width, height, keyboard] of [
    [1180, 820, 420],
    [820, 1180, 400],
    [1024, 600, 280],
  ]) {
    it(`keeps the field in use above the keyboard at ${width} by ${height}`, async () => {
      await setViewport({ width, height });
      const viewport = Object.assign(new EventTarget(), { height, offsetTop: 0 });
      followVisibleArea(viewport);
      await bench.pressIn('sm-action-rail', 'Speak');
      const field = bench.find('input[type=text]');
      field.focus();
      viewport.height = height - keyboard;
      viewport.dispatchEvent(new Event('resize'));
      await bench.settled();
      const box = field.getBoundingClientRect();
      const shown = bench
        .find('sm-sheet')
        .shadowRoot.querySelector('.scrolls')
        .getBoundingClientRect();
      document.documentElement.style.removeProperty('--visible-height');
      expect(box.bottom).to.be.at.most(Math.min(viewport.height, shown.bottom + 1));
      expect(box.top).to.be.at.least(shown.top - 1);
    });
  }

  it('follows the editor with an element whose code arrives after it is in the page', async () => {
    const { editor } = bench;
    const late = Object.assign(document.createElement('late-panel'), { editor });
    document.body.append(late);
    customElements.define(
      'late-panel',
      class extends EditorElement {
        watched = () => [editor.mode];
        render() {
          return this.editor.mode;
        }
      },
    );
    await bench.press('Edit');
    expect(late.shadowRoot.textContent).to.equal('edit');
    late.remove();
  });

  it('keeps a draft whole when the tablet is turned', async () => {
    await bench.pressIn('sm-action-rail', 'Speak');
    await bench.press('Hello!');
    await setViewport({ width: 820, height: 1180 });
    await bench.settled();
    await bench.press('Done');
    expect(bench.queue[0].text).to.equal('Hello!');
  });

  it("keeps a sign's words when the child taps the stage instead of Done", async () => {
    await bench.press('Edit');
    await bench.tapStage(1100, GROUND - 150);
    await bench.pressIn('sm-tray', 'More');
    bench.find('input[type=text]').focus();
    await sendKeys({ type: 'Zoo' });
    await bench.tapStage(300, 300);
    expect(bench.find('sm-details')).to.equal(undefined);
    expect(bench.editor.scene.props[0].text).to.equal('Zoo');
  });

  it('with Just the basics offers every tool, a few props and the first actions, with Jump and Dance', async () => {
    bench.editor.basicsOnly = true;
    await bench.settled();
    expect(labelsIn('sm-action-rail')).to.eql([
      'Move To',
      'Speak',
      'Wait',
      'Flop',
      'Get Up',
      'Jump',
      'Dance',
    ]);
    await bench.pressIn('sm-action-rail', 'Jump', 'Dance');
    expect(bench.queue.map((card) => card.gesture ?? card.type)).to.eql(['jump', 'dance']);
    await bench.press('Add');
    expect(bench.find('sm-dropdown').options).to.have.length(7);
    await bench.press('Edit', 'Things');
    expect(labelsIn('sm-tool-rail')).to.eql([
      'Select',
      'Figures',
      'Land',
      'Things',
      'Draw',
      'Sky',
      'Erase',
    ]);
    expect(labelsIn('sm-tray')).to.eql(['Ball', 'Crate', 'Plank', 'Trampoline', 'Balloon']);
  });
});
