import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { addRule } from '../../src/scene/commands/rules.ts';
import { goTo, PIP, say, sceneWith, storyOf, wait, whenTapped } from '../support/stories.ts';
import { Bench, deepAll } from './direct-bench.ts';

describe('no panel is left stale:', () => {
  let bench;
  const count = (name, within) => bench.buttons(name, within).length;
  const stripText = () =>
    deepAll(bench.find('sm-queue-strip').shadowRoot, '.card')
      .map((card) => card.textContent)
      .join();

  async function direct(...scenes) {
    bench.editor.open(storyOf(scenes));
    await bench.settled();
    await bench.pressIn('sm-top-bar', 'Direct');
  }

  beforeEach(async () => {
    await setViewport({ width: 1180, height: 820 });
    bench = await Bench.open();
  });

  it('Rules is in Direct again after Pause and Stop', async () => {
    await bench.press('Play', 'Pause');
    expect([count('Speak', 'sm-action-rail'), count('Rules')]).to.eql([1, 0]);
    await bench.press('Stop');
    expect(count('Rules')).to.equal(1);
  });

  it('the cards are those of the scene that Go to scene leads to, and then the first again', async () => {
    await direct(
      sceneWith(1, [say('First', 1), goTo(2)]),
      sceneWith(2),
      sceneWith(3, [say('Third', 9)]),
    );
    await bench.press('Play');
    while (bench.editor.playback.scene.key === 1) bench.editor.playback.advance(0.5);
    await bench.settled();
    await bench.press('Next');
    expect(stripText()).to.contain('Third');
    await bench.press('Stop');
    expect(stripText()).to.contain('First').and.not.contain('Third');
  });

  it('the cards show after Go to scene where the chosen figure is not in the new scene', async () => {
    const next = sceneWith(2, [say('Second', 9)]);
    await direct(sceneWith(1, [wait(1), goTo(2)]), {
      ...next,
      stickmen: [{ ...next.stickmen[0], id: 70 }],
    });
    await bench.press('Play');
    while (bench.editor.playback.scene.key === 1) bench.editor.playback.advance(0.5);
    await bench.settled();
    expect(stripText()).to.contain('Second');
  });

  it('the Rules list stays open through Undo, and loses the rule', async () => {
    const [rule] = storyOf([sceneWith(1, [], { rules: [whenTapped(PIP, say('Boo'))] })]).scenes[0]
      .rules;
    const listed = () => bench.find('sm-rule-list').shadowRoot.textContent;
    bench.editor.apply(addRule(rule));
    await bench.press('Rules');
    expect(listed()).to.contain('Boo');
    await bench.press('Undo');
    expect(listed()).not.to.contain('Boo');
  });

  it('a new story opens in Edit, whatever the last was in', async () => {
    for (const mode of ['direct', 'play']) {
      bench.editor.setMode(mode);
      await bench.settled();
      bench.editor.open(storyOf([sceneWith(1)]));
      await bench.settled();
      expect(bench.find('sm-tool-rail')).not.to.equal(undefined);
      expect(bench.find('sm-action-rail, sm-transport')).to.equal(undefined);
    }
  });
});
