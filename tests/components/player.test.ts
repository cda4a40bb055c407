import axe from 'axe-core';
import { expect } from 'chai';
import { applyTheme } from '../../components/kit/theme.ts';
import '../../components/player/player.ts';
import { Loudspeaker } from '../../src/audio/loudspeaker.ts';
import { Show } from '../../src/share/show/show.ts';
import { localJobs } from '../../src/sim/jobs/local-jobs.ts';
import { sceneWith, storyOf } from '../support/stories.ts';

describe("the player with a class's stories", function () {
  this.timeout(120_000);
  let player;
  const button = (label) =>
    [...player.shadowRoot.querySelectorAll('sm-button')].find((each) => each.label === label);
  const place = () => `${player.show.storyIndex} ${player.show.status}`;
  const nextPicture = () => new Promise(requestAnimationFrame).then(() => player.updateComplete);

  beforeEach(async () => {
    applyTheme();
    const stories = ['Ada', 'Bo'].map((name) => storyOf([sceneWith(1)], { name }));
    player = document.createElement('sm-player');
    player.show = await Show.create(stories, new Loudspeaker(), { jobs: localJobs });
    document.body.append(player);
    await nextPicture();
  });

  afterEach(() => {
    player.remove();
    player.show.destroy();
  });

  it('passes an accessibility check, and steps between stories', async () => {
    expect(button('Story before').disabled).to.equal(true);
    button('Next story').click();
    await nextPicture();
    expect([place(), button('Next story').disabled]).to.eql(['1 cover', true]);
    expect((await axe.run(player)).violations).to.eql([]);
  });

  it('goes on to the next story by itself, and the keyboard keeps its place', async () => {
    button('Play').click();
    await nextPicture();
    expect(player.shadowRoot.activeElement.label).to.equal('Pause');
    player.show.skip();
    const places = new Set();
    for (; place() !== '1 playing'; await nextPicture()) places.add(place());
    expect([...places]).to.eql(['0 over', '1 cover']);
  });
});
