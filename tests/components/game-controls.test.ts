import axe from 'axe-core';
import { expect } from 'chai';
import '../../components/game/controls.ts';
import { applyTheme } from '../../components/kit/theme.ts';

applyTheme();

const HERO = { id: 1, part: 'hero', hearts: 5 };
const STRENGTHS = { hearts: 1, bonk: 1, luck: 0.1, shield: 0 };
const key = (type, code) =>
  window.dispatchEvent(new KeyboardEvent(type, { code, cancelable: true }));

describe('sm-game-controls', () => {
  let controls, inputs;

  async function show(tick, game = {}) {
    controls.frame = { tick, game: { fighters: [HERO], score: 0, ...game } };
    await controls.updateComplete;
    await new Promise(requestAnimationFrame);
  }
  const answers = () =>
    [...controls.shadowRoot.querySelectorAll('sm-button')].map(({ label }) => label);

  beforeEach(() => {
    controls = document.body.appendChild(document.createElement('sm-game-controls'));
    inputs = [];
    controls.addEventListener('sm-input', ({ detail }) => inputs.push(detail));
  });
  afterEach(() => controls.remove());

  it('passes an accessibility check as a pad and as answers', async () => {
    for (const game of [{}, { result: { outcome: 'won', since: 0 } }]) {
      await show(100, game);
      controls.shadowRoot.getAnimations().forEach((animation) => animation.finish());
      expect((await axe.run(controls)).violations.map(({ id }) => id)).to.eql([]);
    }
  });

  it('tells only changes, and the later of left and right wins', async () => {
    await show(1);
    for (const code of ['ArrowLeft', 'ArrowLeft', 'KeyD']) key('keydown', code);
    key('keyup', 'KeyD');
    window.dispatchEvent(new Event('blur'));
    expect(inputs.map(({ move }) => move)).to.eql([-1, 1, -1, 0]);
  });

  it('lets go of a key that was held into a pause', async () => {
    await show(1);
    key('keydown', 'ArrowRight');
    controls.frame = undefined;
    await controls.updateComplete;
    await show(2);
    expect(inputs.map(({ move }) => move)).to.eql([1, 0]);
  });

  it('leaves the keys alone when there is no Hero', async () => {
    await show(1, { fighters: [{ ...HERO, part: 'rival' }] });
    expect(key('keydown', 'Space')).to.equal(true);
    expect(inputs).to.eql([]);
  });

  it('waits before a card can be answered, and offers no trade that cannot be paid', async () => {
    const offer = { trade: 'strong', since: 100, before: STRENGTHS };
    await show(110, { offer });
    expect(answers()).to.eql([]);
    await show(160, { offer });
    expect(answers()).to.eql(['No thanks']);
  });
});
