import { crc32, deflateSync } from 'node:zlib';
import { PIP } from '../../src/scene/cast.ts';
import { newStory } from '../../src/scene/new-scene.ts';
import { byKey, pictureKey } from '../../src/scene/pictures.ts';

function chunk(name, content) {
  const body = Buffer.concat([Buffer.from(name), content]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(content.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A real PNG. `pixel` gives the red, green and blue of each pixel in turn, and its alpha if it has one. */
export function png(width, height, pixel, hasAlpha = false) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, hasAlpha ? 6 : 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = () => [0, ...Array.from({ length: width }, pixel).flat()];
  const rows = Buffer.from(Array.from({ length: height }, row).flat());
  const bytes = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return { type: 'image/png', data: bytes.toString('base64'), width, height };
}

/** Colours that nothing of the app's own has. */
export const INKS = { thing: [255, 0, 255], face: [0, 255, 0], backdrop: [0, 0, 255] };

export const HOUSE = png(8, 8, () => INKS.thing);
export const FACE = { ...png(8, 8, () => INKS.face), photo: true };
export const SKY = png(16, 9, () => INKS.backdrop);

export const FACED = { ...PIP, look: { ...PIP.look, face_picture: pictureKey(FACE) } };

/** Pip has a photo for a face, beside a drawn house and before a painted sky. */
export function paintedStory(house = HOUSE) {
  const story = newStory();
  const [scene] = story.scenes;
  const thing = { id: 10, kind: 'picture', name: 'House', picture: pictureKey(house) };
  return {
    ...story,
    name: 'Painted',
    scenes: [
      {
        ...scene,
        backdrop_picture: pictureKey(SKY),
        props: [{ ...thing, position: { x: 1000, y: 746 }, size: { x: 300, y: 300 } }],
        stickmen: [{ ...scene.stickmen[0], look: FACED.look }],
      },
    ],
    pictures: byKey([house, FACE, SKY]),
  };
}
