/** The figure in the maker is stored at each step, beside the shelf, so that a reload keeps it. */
import * as v from 'valibot';
import { withPicturesRead } from '../../scene/file/pictures.ts';
import { castMember } from '../../scene/file/schemas/figure.ts';
import type { CastMember } from '../../scene/types.ts';
import type { Keeping } from '../keeping/connect.ts';

const NAME = 'draft figure';

const wearer = v.object({
  storyId: v.string(),
  sceneKey: v.optional(v.number()),
  figureId: v.number(),
});

/** The figure on a stage that is being dressed up. */
export type Wearer = v.InferOutput<typeof wearer>;

export interface FigureDraft {
  readonly member: CastMember;
  readonly wearer?: Wearer;
}

const stored = v.fallback(
  v.optional(v.object({ member: castMember, wearer: v.optional(wearer) })),
  undefined,
);

type Shelf = Pick<Keeping, 'attachments' | 'shelfId'>;

export const storeFigureDraft = ({ attachments, shelfId }: Shelf, draft?: FigureDraft): void =>
  void attachments.put(shelfId, NAME, draft);

export async function storedFigureDraft(shelf: Shelf): Promise<FigureDraft | undefined> {
  const { shelfId } = shelf;
  const found = await shelf.attachments.of(shelfId);
  const draft = shelfId === shelf.shelfId ? v.parse(stored, found.get(NAME)) : undefined;
  return draft && { ...draft, member: withPicturesRead(draft.member, draft.member.pictures)[0] };
}
