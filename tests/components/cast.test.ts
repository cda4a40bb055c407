import axe from 'axe-core';
import { expect } from 'chai';
import '../../components/cast/cast-shelf.ts';
import '../../components/cast/figure-maker.ts';
import { CLOSE_UPS } from '../../components/cast/sketch-pad.ts';
import { MODEL } from '../../components/cast/sketching.ts';
import { accentStyle, applyTheme } from '../../components/kit/theme.ts';
import { viewOf } from '../../src/art/pictures.ts';
import { toScreen } from '../../src/maths/view.ts';
import { PIP, READY_MADE_CAST, readyMadeAnimal } from '../../src/scene/cast.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { deepAll } from './direct-bench.ts';

const MINE = { ...PIP, key: 'mine', name: '<b>Ada</b>' };

let element;
let raised;

/** The last, since the paint box lies over the maker. */
const find = (selector) => deepAll(element.shadowRoot, selector).at(-1) ?? null;
const buttonFor = (label) => find(`sm-button[label="${label}"], button[aria-label="${label}"]`);
const nextFrame = () => new Promise(requestAnimationFrame);

async function open(tag, properties) {
  element = Object.assign(document.createElement(tag), properties);
  raised = [];
  for (const name of ['done', 'cancel', 'choose', 'edit', 'new', 'remove', 'restore', 'export']) {
    element.addEventListener(`sm-${name}`, ({ detail }) => raised.push([name, detail]));
  }
  document.body.append(element);
  await nextFrame();
}

async function press(...labels) {
  for (const label of labels) {
    const found = buttonFor(label);
    (found.shadowRoot?.querySelector('button') ?? found).click();
    await nextFrame();
  }
}

async function finished() {
  if (find('sm-paint-box')) await press('Done');
  await press('Done');
  return raised.at(-1)[1];
}

async function typeName(name) {
  const input = find('sm-text-field').shadowRoot.querySelector('input');
  input.value = name;
  input.dispatchEvent(new Event('input'));
  await nextFrame();
}

function touch(type, point, pointerId = 1, more = {}) {
  const pad = find('sm-sketch-pad');
  const { left, top } = pad.getBoundingClientRect();
  const { x, y } = toScreen(
    viewOf(CLOSE_UPS.whole, { x: pad.clientWidth, y: pad.clientHeight }),
    point,
  );
  const event = new PointerEvent(`pointer${type}`, {
    pointerId,
    clientX: left + x,
    clientY: top + y,
    ...more,
  });
  pad.dispatchEvent(event);
  return nextFrame();
}

async function expectAccessible() {
  for (const part of [element, ...deepAll(element.shadowRoot, 'sm-dialog')]) {
    for (const animation of part.shadowRoot.getAnimations()) animation.finish();
  }
  const { violations } = await axe.run(element);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
}

before(() => {
  document.documentElement.style.cssText = accentStyle('edit');
  applyTheme();
});
afterEach(() => element.remove());

describe('sm-figure-maker', () => {
  it('is accessible', async () => {
    await open('sm-figure-maker', { member: MINE });
    await expectAccessible();
    await press('Draw');
    await expectAccessible();
  });

  it('gives back the member with each choice that was made', async () => {
    await open('sm-figure-maker', { member: MINE });
    await press('Robot', 'Green', 'Giant', 'Face', 'Glasses', 'Skin 4', 'Hair', 'Curly', 'Pink');
    await press('Hat', 'Crown', 'Clothes', 'Cape', 'Red');
    await typeName(' Zed ');
    expect(await finished()).to.eql({
      key: 'mine',
      name: 'Zed',
      scale: 1.5,
      look: {
        body: 'robot',
        colour: PAINTS.green,
        face: 'glasses',
        skin: '#a86b42',
        hair: 'curly',
        hair_colour: PAINTS.pink,
        hat: 'crown',
        clothes: 'cape',
        clothes_colour: PAINTS.red,
      },
    });
  });

  it('makes a new figure of a ready-made one, and never a nameless one', async () => {
    await open('sm-figure-maker', { member: PIP });
    await press('Ideas', 'Otto');
    await typeName('  ');
    const { key, ...member } = await finished();
    const { key: readyKey, ...otto } = READY_MADE_CAST.find(({ name }) => name === 'Otto');
    expect(member).to.eql(otto);
    expect(key).not.to.be.oneOf([PIP.key, readyKey]);
  });

  it('offers an animal only what shows on it, and gives back its own colour', async () => {
    await open('sm-figure-maker', { member: PIP });
    await press('Ideas', 'Fox', 'Hat', 'Crown', 'Body');
    const coat = find('[role=group][aria-label=Colour]');
    const dye = (label) => coat.querySelector(`[label=${label}]`).click();
    dye('Blue');
    expect(['Hair', 'Clothes', 'Draw', 'Robot'].filter(buttonFor)).to.eql([]);
    const look = { ...readyMadeAnimal('fox').look, hat: 'crown' };
    expect(await finished()).to.deep.include({ name: 'Fox', species: 'fox' });
    expect(await finished()).to.have.nested.property('look.colour', PAINTS.blue);
    dye('Natural');
    expect((await finished()).look).to.eql(look);
    await press('Ideas', 'Otto');
    expect(await finished()).not.to.have.property('species');
  });

  it('keeps the child’s name through a surprise, which Undo takes back', async () => {
    await open('sm-figure-maker', { member: MINE });
    await press('Surprise me');
    const surprised = await finished();
    expect(surprised.name).to.equal(MINE.name);
    expect(surprised.look).not.to.eql(MINE.look);
    await press('Undo');
    expect(await finished()).to.eql(MINE);
    expect(buttonFor('Undo').disabled).to.equal(true);
  });

  it('hands over unfinished work when it is closed', async () => {
    await open('sm-figure-maker', { member: MINE });
    await press('Round');
    find('sm-dialog').shadowRoot.querySelector('dialog').dispatchEvent(new Event('cancel'));
    expect(raised).to.eql([['cancel', { ...MINE, look: { ...MINE.look, body: 'round' } }]]);
  });

  it('draws with one finger, ignores a second and a cancelled one, wipes and undoes', async () => {
    const { head, right_knee: knee } = MODEL.joints;
    await open('sm-figure-maker', { member: MINE });
    await press('Draw', 'Purple', 'Thick');
    await touch('down', head);
    await touch('down', knee, 2);
    await touch('up', knee, 2);
    await touch('move', { x: head.x + 20, y: head.y });
    await touch('up', head);
    await touch('down', knee);
    await touch('cancel', knee);
    const points = [
      { x: 0, y: 0 },
      { x: 20, y: 0 },
    ];
    const drawings = { head: [{ colour: PAINTS.purple, width: 11, points }] };
    expect((await finished()).look.drawings).to.eql(drawings);
    await press('Draw', 'Wipe off');
    expect(await finished()).to.eql(MINE);
    await press('Undo');
    expect((await finished()).look.drawings).to.eql(drawings);
  });

  it('takes back all that was painted when the paint box is cancelled, and nothing else', async () => {
    await open('sm-figure-maker', { member: MINE });
    await press('Round', 'Draw', 'Fill');
    await touch('down', MODEL.joints.head);
    await touch('up', MODEL.joints.head);
    expect(find('sm-sketch-pad').look.skin).to.equal(PAINTS.black);
    await press('Cancel');
    expect((await finished()).look).to.eql({ ...MINE.look, body: 'round' });
  });

  it('wears a face picture, which goes along with the member until it is wiped off', async () => {
    const face = { type: 'image/png', data: 'AAAA', width: 1, height: 1 };
    await open('sm-figure-maker', { member: MINE, paintFace: (_, give) => give(face) });
    await press('Face', 'My own face');
    const { look, pictures } = await finished();
    expect(pictures).to.eql({ [look.face_picture]: face });
    await press('Wipe off');
    expect(await finished()).to.eql(MINE);
  });

  it('draws nothing with a palm, nor with the knuckle that lands before a pen', async () => {
    const { head, right_knee: knee } = MODEL.joints;
    await open('sm-figure-maker', { member: MINE });
    await press('Draw');
    await touch('down', knee, 1, { width: 230 });
    await touch('up', knee);
    await touch('down', knee, 2, { width: 60 });
    await touch('down', head, 3, { pointerType: 'pen' });
    await touch('up', head, 3);
    await touch('up', knee, 2);
    expect((await finished()).look.drawings).to.have.all.keys('head');
  });

  it('leaves no touch on the pad to the browser', async () => {
    await open('sm-figure-maker', { member: MINE });
    await press('Draw');
    for (const type of ['touchstart', 'touchmove', 'touchend']) {
      const event = new Event(type, { cancelable: true });
      find('sm-sketch-pad').dispatchEvent(event);
      expect(event.defaultPrevented, type).to.equal(true);
    }
  });

  it('shows the real simulation moving, carries on under a new look, and stops when closed', async () => {
    let [runs, latest] = [0, undefined];
    const rehearse = (scene) => {
      const simulation = new Simulation(scene);
      runs++;
      return (tick) => {
        while (simulation.frame().tick < tick) simulation.step();
        return (latest = simulation.frame());
      };
    };
    await open('sm-figure-maker', { member: MINE, rehearse });
    await press('Run');
    const picture = () => find('sm-figure-preview').shadowRoot.querySelector('canvas').toDataURL();
    const [first, started] = [picture(), runs];
    while (latest.figures[0].position.x < 30) await nextFrame();
    expect(picture()).not.to.equal(first);
    await press('Green');
    expect(runs).to.equal(started);

    element.remove();
    latest = undefined;
    await nextFrame().then(nextFrame);
    expect(latest).to.equal(undefined);
  });
});

describe('sm-cast-shelf', () => {
  beforeEach(() => open('sm-cast-shelf', { members: [MINE] }));

  it('is accessible, and shows a name as plain text', async () => {
    await expectAccessible();
    expect(buttonFor(MINE.name).shadowRoot.textContent).to.contain('<b>Ada</b>');
  });

  it('raises each request for the marked figure', async () => {
    await press('Put on stage', 'Delete', 'Pip', 'Dress up', 'Save a file', 'New');
    expect(raised).to.eql([
      ['choose', MINE],
      ['remove', MINE],
      ['edit', PIP],
      ['export', PIP],
      ['new', null],
    ]);
  });

  it('offers Undo in place of Delete after a deletion', async () => {
    Object.assign(element, { members: [], removed: MINE });
    await nextFrame();
    await press('Undo');
    expect(raised).to.eql([['restore', MINE]]);
  });

  it('cannot delete a ready-made figure, or save a file where that is turned off', async () => {
    element.noExport = true;
    await press('Pip', 'Delete');
    expect(raised).to.eql([]);
    expect(buttonFor('Save a file')).to.equal(null);
  });
});
