/** Stores the open story's drafts beside it at each step, and takes them up when it opens again. */
import * as v from 'valibot';
import { DRAFT_RULES } from '../../editor/drafts/rules.ts';
import type { StoryDraft } from '../../editor/drafts/states.ts';
import { storedDraft } from '../../editor/drafts/stored.ts';
import type { Editor } from '../../editor/editor.ts';
import { recordings } from '../../scene/file/schemas/scene.ts';
import type { Story } from '../../scene/types.ts';
import type { KeptDrafts } from '../../state/drafts.ts';
import { sameData } from '../../state/same-data.ts';
import { batch, watch } from '../../state/signals.ts';
import type { Keeping } from './connect.ts';

const DRAFTS = 'drafts';
/** Apart from the drafts, so that a voice is not written again with each key. */
const VOICES = 'draft voices';

const soundOne = v.fallback(v.optional(storedDraft), undefined);
const storedDrafts = v.fallback(v.object({ open: soundOne, putBy: v.array(soundOne) }), {
  putBy: [],
});

function readDrafts(stored: unknown): KeptDrafts<StoryDraft> {
  const { open, putBy } = v.parse(storedDrafts, stored);
  return { open, putBy: putBy.flatMap((state) => state ?? []) };
}

function voicesIn(drafts: KeptDrafts<StoryDraft>, voices: Story['recordings']) {
  const text = JSON.stringify(drafts);
  return Object.entries(voices).filter(([key]) => text.includes(JSON.stringify(key)));
}

/** Gives the function that says when the drafts of the story on stage are taken up. */
export function keepDrafts(
  { document, drafts }: Pick<Editor, 'document' | 'drafts'>,
  keeping: Pick<Keeping, 'attachments' | 'storyId' | 'ensureStored'>,
): () => Promise<void> {
  const { attachments } = keeping;
  drafts.rules = DRAFT_RULES;
  /** What is stored for one opening of a story. Nothing is written until that has been read. */
  let stored: { opening: number; drafts: unknown; voiceKeys: string[] } | undefined;
  /** A page can close between the two writes, so a voice stays until no stored draft can name it. */
  let named: Story['recordings'] = {};

  function writeVoices(voices: Story['recordings']) {
    const voiceKeys = Object.keys(voices);
    if (!stored || sameData(voiceKeys, stored.voiceKeys)) return;
    void attachments.put(keeping.storyId, VOICES, voiceKeys.length > 0 ? voices : undefined);
    stored.voiceKeys = voiceKeys;
  }

  function write() {
    if (stored?.opening !== document.opening) return;
    const kept = drafts.kept.open || drafts.kept.putBy.length > 0 ? drafts.kept : undefined;
    if (sameData(kept, stored.drafts)) return;
    // The story stops storing a voice when its card goes, though a draft may still have it.
    const voices = kept ? voicesIn(kept, { ...document.story.recordings, ...document.voices }) : [];
    if (kept) keeping.ensureStored();
    named = kept ? { ...named, ...Object.fromEntries(voices) } : {};
    writeVoices(named);
    stored.drafts = kept;
    void attachments.put(keeping.storyId, DRAFTS, kept).then((isStored) => {
      if (!isStored || stored?.opening !== document.opening || stored.drafts !== kept) return;
      named = Object.fromEntries(voices);
      // A performance is written again in a second anyway.
      if (kept?.open?.kind !== 'performance') writeVoices(named);
    });
  }

  async function takeUp() {
    const { opening } = document;
    const found = await attachments.of(keeping.storyId);
    if (opening !== document.opening) return;
    const voices = v.parse(v.fallback(recordings, {}), found.get(VOICES));
    stored = { opening, drafts: found.get(DRAFTS), voiceKeys: Object.keys(voices) };
    named = voices;
    batch(() => {
      document.voices = { ...voices, ...document.voices };
      drafts.restore(readDrafts(found.get(DRAFTS)));
    });
    write();
  }

  let takenUp = takeUp();
  watch(
    () => document.opening,
    () => void (takenUp = takeUp()),
  );
  watch(() => drafts.kept, write);
  return () => takenUp;
}
