import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { machineTiles } from '../../components/edit/machine-door.ts';
import { addProp } from '../../src/scene/commands/things.ts';
import { nameOf } from '../../src/scene/summary.ts';
import { untilWhole } from '../../src/state/on-demand.ts';
import { Bench, deepAll } from './direct-bench.ts';

describe('things in Edit', () => {
  let bench;
  const labels = () =>
    deepAll(bench.find('sm-tray').shadowRoot, 'sm-button').map(({ label }) => label);

  beforeEach(async () => {
    bench = await Bench.open();
    bench.editor.setMode('edit');
    await bench.settled();
  });

  it('are reached by keys, along the tabs and along a tab’s tiles', async () => {
    await bench.press('Things');
    expect(labels()).to.include('Crate').and.not.include('Chair');
    bench.button('Toys').focus();
    for (const press of ['ArrowRight', 'ArrowRight', 'Enter']) await sendKeys({ press });
    await bench.settled();
    bench.button('Chair').focus();
    for (const press of ['End', 'ArrowLeft', 'Enter']) await sendKeys({ press });
    expect(bench.editor.edit.brush).to.eql({ kind: 'prop', prop: 'suitcase' });
  });

  it('have the recent ones first, but none slides while its tray is open', async () => {
    const fruit = () => labels().filter((label) => ['Apple', 'Pear', 'Lemon'].includes(label));
    await bench.press('Things', 'Food', 'Lemon');
    await bench.tapStage(1000, 500);
    await bench.press('Pear');
    await bench.tapStage(1300, 500);
    expect(fruit()).to.eql(['Apple', 'Pear', 'Lemon']);
    await bench.press('Land', 'Things');
    expect(fruit()).to.eql(['Pear', 'Lemon', 'Apple']);
    expect(bench.editor.edit.brush).to.eql({ kind: 'prop', prop: 'pear' });
  });

  it('are sized by keys, and the focus goes into the steps and out again', async () => {
    bench.editor.edit.select([2]);
    await bench.settled();
    bench.find('[data-handle=size]').focus();
    for (const press of ['Enter', 'ArrowRight', 'Enter', 'Tab', 'Enter']) {
      await sendKeys({ press });
      await bench.settled();
    }
    expect(bench.editor.scene.stickmen[0].scale).to.equal(1.25);
    expect(bench.button('Dress up').matches(':focus-within')).to.equal(true);
  });

  it('are joined and set going by keys, but not in Just the basics', async () => {
    const { editor } = bench;
    editor.apply(addProp({ kind: 'plank', position: { x: 900, y: 500 } }));
    await untilWhole(machineTiles);
    const enter = async (...names) => {
      for (const name of names) {
        await bench.settled();
        bench.button(name).focus();
        await sendKeys({ press: 'Enter' });
      }
    };
    await enter('Things', 'Machines', 'Join', 'Motor', 'Pointer up', 'Tap Plank');
    await enter('Tap Motor', 'Spin left', 'Speed', 'Fast');
    expect(editor.scene.joints.map(({ motor }) => motor)).to.eql([-8]);
    await sendKeys({ press: 'Delete' });
    expect(editor.scene.joints).to.equal(undefined);
    editor.basicsOnly = true;
    await enter('Things');
    await bench.settled();
    expect(labels()).to.include('Plank').and.not.include('Join').and.not.include('Machines');
  });

  it('are named, made scenery and brought in front under More, one Undo each', async () => {
    const { editor } = bench;
    editor.apply(addProp({ kind: 'car', position: { x: 900, y: 500 } }));
    const car = () => editor.scene.props.at(-1);
    const before = car();
    editor.edit.select([before.id]);
    await bench.settled();
    expect(labels().indexOf('More')).to.be.within(1, 7);
    await bench.pressIn('sm-tray', 'More');
    const { shadowRoot } = bench.find('sm-details');
    const [name] = deepAll(shadowRoot, 'input');
    const toggle = deepAll(shadowRoot, 'sm-toggle').find(({ label }) =>
      label.startsWith('Scenery'),
    );
    const [scenery] = deepAll(toggle.shadowRoot, 'input');
    name.focus();
    name.select();
    await sendKeys({ type: 'Beep' });
    await bench.press('In front');
    await bench.click(scenery);
    expect(car()).to.include({ layer: 'front', scenery: true });
    expect(nameOf(editor.scene, before.id)).to.equal('Beep');
    for (let step = 0; step < 3; step++) editor.undo();
    expect(car()).to.eql(before);
  });
});
