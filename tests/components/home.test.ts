import axe from 'axe-core';
import { expect } from 'chai';
import { html, nothing, render } from 'lit';
import '../../components/home/history.ts';
import '../../components/home/save-trouble.ts';
import '../../components/home/screens.ts';
import '../../components/home/sorry.ts';
import { accentStyle, applyTheme } from '../../components/kit/theme.ts';
import '../../components/teacher/backup-page.ts';
import '../../components/teacher/children-page.ts';
import '../../components/teacher/corner.ts';
import '../../components/teacher/gate.ts';
import '../../components/teacher/install-help.ts';
import '../../components/class/catching.ts';
import '../../components/class/whose.ts';
import '../../components/class/work-sheet.ts';
import '../../components/teacher/lesson-page.ts';
import { describe as describeStory } from '../../src/scene/task/describe.ts';
import '../../components/teacher/shelf-form.ts';
import '../../components/teacher/switches-page.ts';
import { newStory } from '../../src/scene/new-scene.ts';
import { Settings } from '../../src/storage/settings.ts';

const place = document.body.appendChild(document.createElement('div'));
applyTheme();
place.style.cssText = accentStyle('edit');

const frame = () => new Promise(requestAnimationFrame);

async function show(template) {
  render(template, place);
  await frame();
  return place.firstElementChild!;
}

/** Through every shadow root. */
const all = (root, selector) =>
  [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
    ...(child.matches(selector) ? [child] : []),
    ...all(child, selector),
  ]);

const shelves = ['Ana', 'Ben'].map((name) => ({ id: name, name, animal: 'fish' }));
const summaries = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `s${index}`,
    shelfId: 'Ana',
    name: `Story ${index}`,
    usedAt: 1,
  }));
const stories = summaries(2);
const corner = (page) => html`<sm-corner>${page}</sm-corner>`;
const newest = { id: '~1', name: 'Ramp', author: 'Kim', receivedAt: 1 };
const ticks = [true, false].map((done) => ({
  check: { kind: 'rules' },
  text: 'A rule',
  icon: 'ph:lightning',
  done,
}));
const described = { ...describeStory(newStory()), story: newStory(), ideas: ['order'], ticks };
const works = [undefined, shelves[0]].map((child) => ({
  child,
  newest: { ...newest, id: `~${child?.id}` },
  handIns: [newest],
  described,
}));
const overview = {
  name: 'Ramps',
  checklist: ticks,
  missing: shelves,
  classSize: 9,
  works,
  isWhole: true,
};
const tasks = [{ key: 'k', id: 't', name: 'Ramps', children: 1, strangers: 1 }];

const SCREENS = {
  Home: html`<sm-home .stories=${stories} .shelves=${shelves} .shelfId=${'Ana'}></sm-home>`,
  'Who’s playing?': html`<sm-who .shelves=${shelves}></sm-who>`,
  'a story’s menu': html`<sm-story-menu .story=${stories[0]} .shelves=${shelves}></sm-story-menu>`,
  'the bin': html`<sm-bin .stories=${stories} .days=${30}></sm-bin>`,
  history: html`<sm-history .moments=${[3, 2, 1]}></sm-history>`,
  'a failed save': html`<sm-save-trouble></sm-save-trouble>`,
  sorry: html`<sm-sorry></sm-sorry>`,
  'the gate': html`<sm-gate></sm-gate>`,
  'the shelf form': html`<sm-shelf-form .shelf=${shelves[0]}></sm-shelf-form>`,
  switches: corner(html`<sm-switches-page .values=${new Settings().all}></sm-switches-page>`),
  children: corner(
    html`<sm-children-page .catalogue=${{ shelves, stories, figures: [] }}></sm-children-page>`,
  ),
  lesson: corner(html`<sm-lesson-page .starter=${newStory()} .tasks=${tasks}></sm-lesson-page>`),
  'the class’s work': html`<sm-class-overview .overview=${overview}></sm-class-overview>`,
  'a child’s work': html`<sm-work-sheet
    .work=${works[1]}
    .shown=${newest}
    .described=${described}
  ></sm-work-sheet>`,
  'whose it is': html`<sm-whose .missing=${shelves}></sm-whose>`,
  'catching a class': html`<sm-class-catch .missing=${shelves}></sm-class-catch>`,
  backup: corner(html`<sm-backup-page .state=${{ step: 'working', share: 0.5 }}></sm-backup-page>`),
  installing: corner(html`<sm-install-help platform="ipad"></sm-install-help>`),
};

describe('Home and the teacher’s corner', () => {
  afterEach(() => render(nothing, place));

  for (const [name, template] of Object.entries(SCREENS)) {
    it(`${name} is accessible, with no control under 48 px`, async () => {
      await show(template);
      // Half faded in, text has too little contrast.
      for (const each of all(place, '.pops')) each.getAnimations().forEach((fade) => fade.finish());
      const { violations } = await axe.run(place);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.deep.equal([]);
      const sides = all(place, 'button, input')
        .filter((control) => control.checkVisibility())
        .flatMap((control) => [control.offsetWidth, control.offsetHeight]);
      expect(sides).not.to.be.empty;
      expect(Math.min(...sides)).to.be.at.least(48);
    });
  }

  it('a shelf of 500 reads only the stories in view, and scrolls to the last', async () => {
    const read = new Set();
    const glimpses = { glimpse: async (id) => void read.add(id) };
    const home = await show(
      html`<sm-home .stories=${summaries(500)} .glimpses=${glimpses}></sm-home>`,
    );
    while (read.size === 0) await frame();
    expect(read.size).to.be.below(12);
    const cards = () => home.shadowRoot!.querySelectorAll('sm-story-card').length;
    expect(cards()).to.be.below(30);

    const main = home.shadowRoot!.querySelector('main')!;
    while (!read.has('s499')) {
      main.scrollTop = main.scrollHeight;
      await frame();
    }
    expect(cards()).to.equal(500);
  });

  it('the gate opens for the right answer alone', async () => {
    let passes = 0;
    const gate = await show(html`<sm-gate @sm-pass=${() => passes++}></sm-gate>`);
    async function answer(mistake) {
      const [a, b] = gate.shadowRoot!.querySelector('.sum')!.textContent!.match(/\d+/g)!;
      for (const key of String(+a * +b + mistake))
        gate.dispatchEvent(new KeyboardEvent('keydown', { key }));
      await frame();
    }
    await answer(1);
    expect(passes).to.equal(0);
    await answer(0);
    expect(passes).to.equal(1);
  });
});
