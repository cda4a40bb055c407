import { sendKeys, setViewport } from '@web/test-runner-commands';
import axe from 'axe-core';
import { expect } from 'chai';
import { toWorld } from '../../src/maths/view.ts';
import { Bench, deepAll, GROUND } from './direct-bench.ts';

describe('the quick Move To panel', () => {
  let bench;
  const openAt = async (x) => {
    await bench.pressIn('sm-action-rail', 'Move To');
    await bench.tapStage(x);
  };
  const style = () => bench.find('sm-dropdown').value;

  beforeEach(async () => {
    await setViewport({ width: 1180, height: 820 });
    bench = await Bench.open();
  });

  it('is accessible, and as large as small fingers need', async () => {
    await openAt(1000);
    const host = bench.find('sm-quick-move-panel');
    await Promise.all(
      deepAll(host.shadowRoot, '.pops')
        .flatMap((each) => each.getAnimations())
        .map(({ finished }) => finished),
    );
    expect((await axe.run(host)).violations).to.eql([]);
    const [panel] = deepAll(host.shadowRoot, '.panel');
    const [dropdown, ...buttons] = deepAll(host.shadowRoot, 'button');
    expect(panel.offsetWidth).to.be.at.least(380);
    expect(panel.offsetHeight).to.be.at.least(172);
    expect(dropdown.offsetWidth).to.be.at.least(210);
    expect(dropdown.offsetHeight).to.be.at.least(54);
    for (const control of [dropdown, ...buttons]) {
      expect(control.offsetHeight).to.be.at.least(52);
      expect(getComputedStyle(control).fontSize).to.equal('22px');
    }
  });

  for (const [width, height] of [
    [1180, 820],
    [1024, 600],
    [507, 820],
  ]) {
    it(`is wholly on a screen of ${width} by ${height} for a place at either edge`, async () => {
      await setViewport({ width, height });
      await bench.settled();
      for (const x of [2, width - 2]) {
        await openAt(toWorld(bench.editor.camera.view, { x, y: 0 }).x);
        const box = deepAll(
          bench.find('sm-beside').shadowRoot,
          '.panel',
        )[0].getBoundingClientRect();
        expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).to.be.at.least(
          0,
        );
      }
    });
  }

  it('adds nothing before Add Move To, and one move on a double tap', async () => {
    await openAt(1000);
    await bench.choose('Run');
    expect(bench.queue).to.eql([]);
    const add = bench.button('Add Move To');
    add.click();
    add.click();
    expect(bench.queue).to.eql([
      { id: 4, type: 'move_to', target: { x: 1000, y: GROUND }, style: 'run' },
    ]);
  });

  it('starts at Walk, then at the style last added for that figure, until the scene is closed', async () => {
    await openAt(1000);
    expect(style()).to.equal('walk');
    await bench.choose('Run');
    await bench.press('Add Move To', 'Zoë');
    await openAt(1100);
    expect(style()).to.equal('walk');
    await bench.press('Pip', 'Edit', 'Direct');
    await openAt(1200);
    expect(style()).to.equal('run');
    bench.editor.open(bench.editor.story);
    bench.editor.setMode('direct');
    await bench.settled();
    await openAt(1200);
    expect(style()).to.equal('walk');
  });

  const waysOut = {
    Cancel: () => bench.press('Cancel'),
    Escape: () => sendKeys({ press: 'Escape' }),
    'a right click': () => bench.rightClick(),
    'a tap on the stage': () => bench.tapStage(300, 300),
    'a tap on another panel': () => bench.press('Look'),
    'leaving Direct': () => bench.press('Edit', 'Direct'),
  };
  for (const [name, leave] of Object.entries(waysOut)) {
    it(`drops the draft and remembers nothing after ${name}`, async () => {
      await openAt(1000);
      await bench.choose('Run');
      await leave();
      await bench.settled();
      expect(bench.find('sm-quick-move-panel')).to.equal(undefined);
      expect(bench.editor.document.canUndo).to.equal(false);
      await openAt(1000);
      expect(style()).to.equal('walk');
    });
  }

  it('ends when choosing the place is cancelled', async () => {
    await bench.pressIn('sm-action-rail', 'Move To');
    await bench.press('Cancel');
    expect(bench.editor.idle).to.equal(true);
  });
});
