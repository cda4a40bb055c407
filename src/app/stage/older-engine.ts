/** Says once of each scene that was made with older physics that its things may now fall otherwise. */
import * as v from 'valibot';
import type { Editor } from '../../editor/editor.ts';
import { mayTumbleOtherwise, ENGINE } from '../../scene/engine.ts';
import { keyOf } from '../../scene/takes.ts';
import { watch } from '../../state/signals.ts';
import type { Keeping } from '../keeping/connect.ts';

const NAME = `engine ${ENGINE}`;

/** Keys of scenes. Those that are due are stored too, since an edit gives a scene this engine's number. */
const keys = v.fallback(v.array(v.number()), []);
const stored = v.fallback(v.object({ due: keys, told: keys }), { due: [], told: [] });

export function tellOfOlderEngine(
  { document, scenePlayed }: Pick<Editor, 'document' | 'scenePlayed'>,
  keeping: Pick<Keeping, 'attachments' | 'storyId'>,
  tell: () => void,
): void {
  const store = (due: Set<number>, told: Set<number>) =>
    void keeping.attachments.put(keeping.storyId, NAME, { due: [...due], told: [...told] });

  async function read() {
    const { opening, story } = document;
    const found = v.parse(stored, (await keeping.attachments.of(keeping.storyId)).get(NAME));
    const told = new Set(found.told);
    const older = story.scenes.filter(mayTumbleOtherwise).map(keyOf);
    const due = new Set([...found.due, ...older].filter((key) => !told.has(key)));
    if (opening === document.opening && due.size > found.due.length) store(due, told);
    return { opening, due, told };
  }

  let known = read();
  watch(
    () => document.opening,
    () => void (known = read()),
  );
  scenePlayed.listen((scene) => {
    void known.then(({ opening, due, told }) => {
      if (opening !== document.opening || !due.delete(keyOf(scene))) return;
      store(due, told.add(keyOf(scene)));
      tell();
    });
  });
}
