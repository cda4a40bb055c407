import { expect } from 'chai';
import { newStory } from '../../src/scene/new-scene.ts';
import { fingerprint } from '../../src/scene/fingerprint.ts';
import { pictureOf } from '../../src/scene/pictures.ts';
import { openBlob } from '../../src/share/files/open.ts';

const SIDE = 8;
const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
const [, data] = canvas.toDataURL().split(',');
const key = `paint-${fingerprint(data)}`;

const text = JSON.stringify({
  ...newStory().scenes[0],
  props: [{ id: 50, kind: 'picture', picture: key, position: { x: 0, y: 0 } }],
  pictures: { [key]: { type: 'image/png', data, width: SIDE, height: SIDE } },
  unknown: 'x'.repeat(5_000_000),
});

describe('a large file', () => {
  it('opens whole, with rising progress, and the page can find its pictures', async () => {
    const shares = [];
    const { value } = await openBlob(new Blob([text]), {
      onProgress: (share) => void shares.push(share),
    });
    expect(value.scene.unknown).to.have.length(5_000_000);
    expect(pictureOf(key)).to.equal(value.pictures[key]);
    expect(shares.length).to.be.above(2);
    expect(shares).to.deep.equal([...new Set(shares)].sort());
  });

  it('names its fault', async () => {
    const { error } = await openBlob(new Blob([text.replace('"picture",', '7,')]));
    expect(error.detail).to.contain('props[0].kind');
  });

  it('can be given up while it is parsed', async () => {
    const opening = new AbortController();
    const read = await openBlob(new Blob([text]), {
      signal: opening.signal,
      onProgress: (share) => void (share === 0.5 && setTimeout(() => opening.abort())),
    });
    expect(read.error.cause).to.equal('cut_off');
  });
});
