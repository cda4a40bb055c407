import { sendKeys } from '@web/test-runner-commands';
import axe from 'axe-core';
import { expect } from 'chai';
import { applyTheme } from '../../components/kit/theme.ts';
import '../../components/share/comic.ts';
import { newStory } from '../../src/scene/new-scene.ts';
import { makeBook } from '../../src/share/comic/comic.ts';

describe('the comic’s sheet', () => {
  afterEach(() => document.querySelector('sm-share-comic').remove());

  it('leafs through a book that one bad story has not held back', async () => {
    applyTheme();
    const sheet = Object.assign(document.createElement('sm-share-comic'), { heading: 'Class 3' });
    document.body.append(sheet);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const { shadowRoot } = sheet;
    const button = (label) => shadowRoot.querySelector(`sm-button[label="${label}"]`);
    const shown = async () => {
      await sheet.updateComplete;
      return shadowRoot.querySelector('img').alt;
    };
    expect([!!button('Cancel'), !!button('Save PDF')]).to.eql([true, false]);

    const entries = [
      { name: 'Omar', load: () => Promise.reject(new Error('damaged')) },
      { name: 'Zoë', load: async () => ({ ...newStory(), name: '<b>Picnic</b>' }) },
    ];
    const job = { style: sheet.printStyle, signal: new AbortController().signal, onProgress() {} };
    const { pages, leftOut } = await makeBook({ title: 'Class 3', entries }, job);
    expect(leftOut).to.eql(['Omar']);
    sheet.pages = pages;
    expect(await shown()).to.equal('Class 3');
    expect([!!button('Cancel'), !!button('Save PDF')]).to.eql([false, true]);

    button('Next').click();
    expect(await shown()).to.equal('Contents\nZoë <b>Picnic</b> 1');
    button('Next').focus();
    for (const press of ['ArrowRight', 'ArrowRight']) await sendKeys({ press });
    expect(await shown()).to.equal('<b>Picnic</b>\nby \u2068Zoë\u2069');
    const page = shadowRoot.querySelector('.page');
    page.dispatchEvent(new PointerEvent('pointerdown', { clientX: 100 }));
    page.dispatchEvent(new PointerEvent('pointerup', { clientX: 200 }));
    expect(await shown()).to.match(/^Contents/);

    const styles = [];
    sheet.addEventListener('sm-style', ({ detail }) => styles.push(detail));
    for (const label of ['A4', 'Outlines', 'US Letter']) button(label).click();
    expect(styles).to.eql([
      { paper: 'a4', isOutline: true },
      { paper: 'letter', isOutline: false },
    ]);
    expect((await axe.run(sheet)).violations).to.eql([]);
  }).timeout(20_000);
});
