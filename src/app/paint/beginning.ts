/** The draft that each request begins with. */
import type { PaintRequest } from '../../editor/edit/paint-request.ts';
import { isOpaque } from '../../lift/photo/encode.ts';
import { penWith, pixelsOf } from '../../paint/canvases.ts';
import { FACE_PAPER } from '../../paint/face.ts';
import { blankPainting, paintingOf, paintingRound, type Painting } from '../../paint/painting.ts';
import { figureIn } from '../../scene/lookup.ts';
import { pictureShownBy } from '../../scene/picture-uses.ts';
import { pictureKey, pictureOf, type Picture } from '../../scene/pictures.ts';
import type { Scene } from '../../scene/types.ts';
import type { PaintDraft } from './paint-draft.ts';

const screenSize = () => ({ x: innerWidth, y: innerHeight });

/** One that fills its box is its own paper. Any other gets room round it. */
async function paperFor(picture: Picture | undefined): Promise<Painting> {
  if (!picture) return blankPainting(screenSize());
  const fillsItsBox = isOpaque(pixelsOf(await penWith(picture)));
  const isPaper = fillsItsBox && (picture.photo === true || picture.width >= FACE_PAPER.x);
  return isPaper ? paintingOf(picture) : paintingRound(picture, screenSize());
}

const facePaper = (face: Picture | undefined): Painting =>
  face ? paintingOf(face) : { size: FACE_PAPER, marks: [] };

async function repainting(scene: Scene, thingId: number | undefined): Promise<PaintDraft> {
  const key = pictureShownBy(scene, thingId) ?? '';
  const picture = pictureOf(key);
  const origin = { kind: 'repaint', key, sceneKey: scene.key, thingId } as const;
  const figure = figureIn(scene, thingId);
  if (figure && !figure.look?.drawing) return { origin, painting: facePaper(picture) };
  const isBackdrop = thingId === undefined && picture;
  return { origin, painting: isBackdrop ? paintingOf(picture) : await paperFor(picture) };
}

export async function draftFor(request: PaintRequest, scene: Scene): Promise<PaintDraft> {
  switch (request.kind) {
    case 'new':
      return { origin: { kind: 'new' }, painting: blankPainting(screenSize()) };
    case 'face':
      return {
        origin: { kind: 'new' },
        painting: facePaper(pictureOf(request.look.face_picture ?? '')),
      };
    case 'given':
      return {
        origin: { kind: 'given' },
        painting: paintingOf(request.picture),
        screen: 'choices',
      };
    case 'shelved': {
      const origin = { kind: 'shelved', key: pictureKey(request.picture) } as const;
      return { origin, painting: await paperFor(request.picture), screen: 'choices' };
    }
    case 'repaint':
      return repainting(scene, request.thingId);
  }
}
