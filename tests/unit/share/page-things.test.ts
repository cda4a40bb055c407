import { expect, it } from 'vitest';
import { artworksOf, findArtworksIn } from '../../../src/art/props/library.ts';
import { artworksOn } from '../../../tools/things/sources.ts';

it('a page gets the pictures of its story’s things, and no others', async () => {
  findArtworksIn(async (tab) => artworksOn(tab));
  const artworks = await artworksOf(['crate', 'bed', 'sword', 'bed'].map((kind) => ({ kind })));
  expect(Object.keys(artworks)).toEqual(['bed', 'sword']);
  expect(artworks.sword.strokes.length).toBeGreaterThan(0);
});
