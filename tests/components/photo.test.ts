import axe from 'axe-core';
import { expect } from 'chai';
import { zlibSync } from 'fflate';
import { applyTheme } from '../../components/kit/theme.ts';
import '../../components/photo/camera.ts';
import { readPhoto } from '../../src/lift/lifter.ts';
import { blankPen, penWith } from '../../src/paint/canvases.ts';

const bytesOf = (text) => Uint8Array.from(text, (each) => each.charCodeAt(0));
const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

/** Red on its left, and blue or clear on its right. */
function flag(width, height, isClear = false) {
  const pen = blankPen({ x: width, y: height });
  pen.fillStyle = '#00f';
  if (!isClear) pen.fillRect(0, 0, width, height);
  pen.fillStyle = '#f00';
  pen.fillRect(0, 0, width / 2, height);
  return pen.canvas;
}

const fileOf = (canvas, type) => new Promise((done) => canvas.toBlob(done, type));

async function colourIn(picture, x, y) {
  const { data } = (await penWith(picture)).getImageData(x, y, 1, 1);
  return [...data].map((channel) => Math.round(channel / 255));
}

/** Its tag says to turn it a quarter clockwise, and it names a place. */
async function phonePhoto() {
  const jpeg = await fileOf(flag(1600, 1200), 'image/jpeg');
  const tags = '\0\x02\x01\x0e\0\x02\0\0\0\x0a\0\0\0\x26\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0';
  const exif = `Exif\0\0MM\0*\0\0\0\x08${tags}12 Elm St\0`;
  const segment = bytesOf(`\xff\xe1\0${String.fromCharCode(exif.length + 2)}${exif}`);
  return new Blob([jpeg.slice(0, 2), segment, jpeg.slice(2)], { type: 'image/png' });
}

/** Black, at one bit a pixel. Only `rows` of it are really there. */
function hugePng(width, height, rows) {
  const chunk = (name, data) => {
    const body = [...bytesOf(name), ...data];
    let sum = -1;
    for (const byte of body) {
      sum ^= byte;
      for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    }
    return Uint8Array.from([...word(data.length), ...body, ...word(~sum)]);
  };
  return new Blob([
    bytesOf('\x89PNG\r\n\x1a\n'),
    chunk('IHDR', [...word(width), ...word(height), 1, 0, 0, 0, 0]),
    chunk('IDAT', zlibSync(new Uint8Array(rows * (1 + width / 8)), { level: 1 })),
    chunk('IEND', []),
  ]);
}

describe('reading a photo', () => {
  it('stands it upright, scales it down, and keeps nothing of its tags', async () => {
    const file = await phonePhoto();
    expect(await file.text()).to.include('Elm St');
    const { value: picture } = await readPhoto(file);
    expect(picture).to.include({ type: 'image/jpeg', width: 768, height: 1024, photo: true });
    expect(await colourIn(picture, 700, 100)).to.eql([1, 0, 0, 1]);
    expect(await colourIn(picture, 100, 900)).to.eql([0, 0, 1, 1]);
    expect(atob(picture.data)).not.to.match(/Exif|Elm St/);
  });

  it('keeps what is clear, and never enlarges', async () => {
    const { value: picture } = await readPhoto(await fileOf(flag(60, 40, true), 'image/png'));
    expect(picture).to.include({ width: 60, height: 40 });
    expect((await colourIn(picture, 50, 20))[3]).to.equal(0);
  });

  it('takes 50 megapixels', async () => {
    const { value: picture } = await readPhoto(hugePng(8192, 6144, 6144));
    expect(picture).to.include({ width: 1024, height: 768 });
  });

  it('names what is wrong with a file', async () => {
    const [jpeg, png] = await Promise.all(
      ['image/jpeg', 'image/png'].map((type) => fileOf(flag(600, 400), type)),
    );
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    for (const [name, file, trouble] of [
      ['text', new Blob(['Dear Santa'], { type: 'image/png' }), 'not-a-picture'],
      ['nothing', new Blob([]), 'not-a-picture'],
      ['markup', new Blob([svg], { type: 'image/svg+xml' }), 'unknown-kind'],
      ['half a JPEG', jpeg.slice(0, jpeg.size / 2), 'damaged'],
      ['the start of a JPEG', jpeg.slice(0, 30), 'damaged'],
      ['half a PNG', png.slice(0, png.size / 2), 'damaged'],
      // Had it been decoded, it would have been found damaged.
      ['a bomb', hugePng(24_000, 24_000, 1), 'too-big'],
    ])
      expect(await readPhoto(file), name).to.eql({ ok: false, error: trouble });
  });
});

describe('the camera', () => {
  let camera, asked;
  const part = (selector) => camera.shadowRoot.querySelector(selector);
  const button = (label) => part(`sm-button[label="${label}"]`);
  const advice = () => part('[role=status]').textContent;
  const photo = () =>
    new Promise((done) => camera.addEventListener('sm-photo', ({ detail }) => done(detail)));
  const lights = () => asked.map(({ side, track }) => `${side} ${track.readyState}`);

  async function until(holds) {
    while (!holds()) await new Promise((done) => setTimeout(done, 10));
  }

  async function open(getUserMedia) {
    applyTheme();
    asked = [];
    const enumerateDevices = async () => [{ kind: 'videoinput' }, { kind: 'videoinput' }];
    Object.assign(navigator.mediaDevices, { getUserMedia, enumerateDevices });
    camera = document.body.appendChild(document.createElement('sm-camera'));
    await camera.updateComplete;
  }

  async function filming({ video }) {
    const stream = flag(320, 240).captureStream();
    asked.push({ side: video.facingMode, track: stream.getTracks()[0] });
    return stream;
  }

  function choose(blob) {
    const files = new DataTransfer();
    files.items.add(new File([blob], 'picture.png'));
    part('input').files = files.files;
    part('input').dispatchEvent(new Event('change'));
  }

  afterEach(() => {
    camera.remove();
    delete navigator.mediaDevices.getUserMedia;
    delete navigator.mediaDevices.enumerateDevices;
  });

  it('turns round, takes one photo for a double tap, and is off once it has left', async () => {
    await open(filming);
    await until(() => !button('Snap!').disabled);
    button('Other camera').click();
    await until(() => asked.length === 2 && !button('Snap!').disabled);
    expect(lights()).to.eql(['environment ended', 'user live']);
    const dialog = part('sm-dialog').shadowRoot.querySelector('dialog');
    for (const animation of dialog.getAnimations()) animation.finish();
    expect((await axe.run(camera)).violations).to.eql([]);

    let count = 0;
    camera.addEventListener('sm-photo', () => count++);
    const taken = photo();
    button('Snap!').click();
    button('Snap!').click();
    const picture = await taken;
    expect(picture).to.include({ width: 320, height: 240, photo: true });
    // The view is a mirror, but the photo is not.
    expect(await colourIn(picture, 40, 120)).to.eql([1, 0, 0, 1]);
    await readPhoto(await fileOf(flag(8, 8), 'image/png'));
    expect(count).to.equal(1);
    camera.remove();
    expect(lights()).to.eql(['environment ended', 'user ended']);
  });

  it('is switched off if it is allowed only after the child has left', async () => {
    let allow;
    await open((wish) => new Promise((done) => (allow = () => done(filming(wish)))));
    camera.remove();
    allow();
    await until(() => lights()[0] === 'environment ended');
  });

  it('says that it was refused, and still reads a file, after a bad one', async () => {
    await open(() => Promise.reject(new DOMException('', 'NotAllowedError')));
    await until(() => advice().includes('not allowed'));
    expect(button('Snap!').disabled).to.equal(true);
    choose(new Blob(['Dear Santa']));
    await until(() => advice() === 'That file is not a picture.');
    const read = photo();
    choose(await fileOf(flag(60, 40), 'image/png'));
    expect(await read).to.include({ width: 60, height: 40 });
  });
});
