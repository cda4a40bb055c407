/** The painting in hand is stored at each step, beside the shelf, so that a reload keeps it. */
import * as v from 'valibot';
import { PAINT_TOOLS } from '../../paint/marks.ts';
import type { Painting } from '../../paint/painting.ts';
import { readPicture } from '../../scene/file/pictures.ts';
import { colour } from '../../scene/file/schemas/parts.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Picture } from '../../scene/pictures.ts';
import type { Keeping } from '../keeping/connect.ts';

const NAME = 'draft painting';

const finite = v.pipe(v.number(), v.finite());
const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.pictureSide));

const mark = v.object({
  tool: v.optional(v.picklist(PAINT_TOOLS)),
  colour,
  width: v.pipe(finite, v.gtValue(0)),
  points: v.pipe(
    v.array(v.object({ x: finite, y: finite, pressure: v.optional(finite) })),
    v.nonEmpty(),
  ),
});

const origin = v.variant('kind', [
  v.object({ kind: v.picklist(['new', 'given']) }),
  v.object({ kind: v.literal('shelved'), key: v.string() }),
  v.object({
    kind: v.literal('repaint'),
    key: v.string(),
    sceneKey: v.optional(v.number()),
    thingId: v.optional(v.number()),
  }),
]);

/** Where a painting came from. `key` is that of the picture that it began as. */
export type Origin = v.InferOutput<typeof origin>;

const SCREENS = ['paper', 'choices', 'face', 'alive'] as const;
export type Screen = (typeof SCREENS)[number];

export interface PaintDraft {
  readonly painting: Painting;
  readonly origin: Origin;
  /** Absent while it is put by. */
  readonly screen?: Screen;
}

const stored = v.object({
  painting: v.object({
    size: v.object({ x: side, y: side }),
    // One that is damaged costs only itself.
    base: v.fallback(v.optional(v.custom<Picture>((base) => readPicture(base).ok)), undefined),
    marks: v.array(mark),
  }),
  origin: v.fallback(origin, { kind: 'new' }),
  screen: v.fallback(v.optional(v.picklist(SCREENS)), undefined),
});

export type DraftStore = Pick<Keeping['attachments'], 'of' | 'put'>;

export const storePaintDraft = (store: DraftStore, shelfId: string, draft?: PaintDraft): void =>
  void store.put(shelfId, NAME, draft);

export async function storedPaintDraft(
  store: DraftStore,
  shelfId: string,
): Promise<PaintDraft | undefined> {
  const found = await store.of(shelfId);
  return v.parse(v.fallback(v.optional(stored), undefined), found.get(NAME));
}
