import axe from 'axe-core';
import { expect } from 'chai';
import { applyTheme } from '../../components/kit/theme.ts';
import '../../components/share/video-choice.ts';

describe('the choice of video', () => {
  const LEVEL = { index: 0, isGame: true };
  afterEach(() => document.querySelector('sm-video-choice').remove());

  for (const [hasTakes, unplayed, note, offered] of [
    [false, LEVEL, 'This game has not been played yet', ['By itself', 'Play it now']],
    [
      true,
      LEVEL,
      'One level has not been played yet',
      ['As I played it', 'By itself', 'Play it now'],
    ],
    [true, undefined, undefined, ['As I played it', 'By itself']],
  ]) {
    it(`offers ${offered.join(', ')}, and passes an accessibility check`, async () => {
      applyTheme();
      const choice = Object.assign(document.createElement('sm-video-choice'), {
        hasTakes,
        unplayed,
      });
      document.body.append(choice);
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const { shadowRoot } = choice;
      const enabled = [...shadowRoot.querySelectorAll('sm-button')].filter(
        ({ disabled }) => !disabled,
      );
      expect(enabled.map(({ label }) => label)).to.eql(offered);
      expect(shadowRoot.querySelector('[role=note]')?.textContent.trim().split('.')[0]).to.equal(
        note,
      );
      const dialog = shadowRoot.querySelector('sm-dialog').shadowRoot.querySelector('dialog');
      for (const animation of dialog.getAnimations()) animation.finish();
      expect((await axe.run(choice)).violations).to.eql([]);
    });
  }
});
