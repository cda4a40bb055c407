import type { Database } from './database.ts';
import { checked, VersionRecord } from './records.ts';
import { HAND_IN } from './summaries.ts';

function without(text: string, name: string, fields: readonly string[]): string {
  try {
    const story: unknown = JSON.parse(text, (field, value: unknown) =>
      fields.includes(field) && value === name ? undefined : value,
    );
    return JSON.stringify(story);
  } catch {
    // A damaged version is nobody's to read.
    return text;
  }
}

/** Takes a name out of the credits of every stored story, with its history, in the bin or not. */
export async function uncredit(database: Database, name: string): Promise<void> {
  const quoted = JSON.stringify(name);
  await database.write(async (writing) => {
    const versions = writing.objectStore('versions');
    for (const key of await versions.getAllKeys()) {
      const version = checked(VersionRecord, await versions.get(key));
      if (!version?.text.includes(quoted)) continue;
      // A hand-in that outlasts its author's namesake is somebody else's.
      const fields = version.storyId.startsWith(HAND_IN) ? ['remix_of'] : ['author', 'remix_of'];
      const text = without(version.text, name, fields);
      if (text === version.text) continue;
      await versions.delete(key);
      await versions.put({ ...version, text, size: text.length });
    }
  });
}
