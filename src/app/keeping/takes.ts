/** Stores the open story's takes beside it, and takes them up when it opens again. */
import * as v from 'valibot';
import type { Editor } from '../../editor/editor.ts';
import { take } from '../../scene/file/schemas/take.ts';
import type { Takes } from '../../scene/takes.ts';
import { sameData } from '../../state/same-data.ts';
import { watch } from '../../state/signals.ts';
import type { Attachments } from '../../storage/attachments.ts';
import type { Keeping } from './connect.ts';

const TAKES = 'takes';

const ofOneScene = v.fallback(v.optional(v.tuple([v.number(), v.array(take)])), undefined);
const storedTakes = v.fallback(v.array(ofOneScene), []);

const readTakes = (stored: unknown): Takes =>
  new Map(v.parse(storedTakes, stored).filter((each) => each !== undefined));

export function storeTakes(attachments: Attachments, storyId: string, takes: Takes): void {
  void attachments.put(storyId, TAKES, takes.size > 0 ? [...takes] : undefined);
}

export function keepTakes(
  { document, takes }: Pick<Editor, 'document' | 'takes'>,
  keeping: Pick<Keeping, 'attachments' | 'storyId'>,
): void {
  /** What is stored for one opening of a story. Nothing is written until that has been read. */
  let stored: { opening: number; takes: Takes } | undefined;

  function write() {
    if (stored?.opening !== document.opening || sameData([...takes.all], [...stored.takes])) return;
    storeTakes(keeping.attachments, keeping.storyId, takes.all);
    stored = { ...stored, takes: takes.all };
  }

  async function takeUp() {
    const { opening } = document;
    const found = readTakes((await keeping.attachments.of(keeping.storyId)).get(TAKES));
    if (opening !== document.opening) return;
    stored = { opening, takes: found };
    takes.restore(found);
  }

  void takeUp();
  watch(
    () => document.opening,
    () => void takeUp(),
  );
  watch(() => takes.all, write);
}
