import { labelOf } from '../../scene/credits.ts';
import { recordingsUsed, writeFigure, writeScene, writeStory } from '../../scene/file/write.ts';
import { withPicturesUsed } from '../../scene/picture-uses.ts';
import type { CastMember, Scene, Story } from '../../scene/types.ts';
import { fileName } from './names.ts';

export const JSON_TYPE = 'application/json';

const jsonFile = (text: string, name: string): File => new File([text], name, { type: JSON_TYPE });

/** A voice that the child has taken out of the story must not leave the tablet with it. */
export const withoutSpareRecordings = (story: Story): Story => ({
  ...story,
  recordings: recordingsUsed(story, story.recordings),
});

export const storyFile = (story: Story): File =>
  jsonFile(writeStory(withoutSpareRecordings(story)), fileName(labelOf(story), 'story.json'));

/** A scene with no name of its own goes by the story's. */
export function sceneFile(story: Story, scene: Scene): File {
  const name = scene.name || story.name;
  const { author, remix_of } = story;
  return jsonFile(
    writeScene({ ...scene, name, author, remix_of }, story.recordings, story.pictures),
    fileName(labelOf({ ...story, name }), 'scene.json'),
  );
}

export const figureFile = (member: CastMember): File =>
  jsonFile(writeFigure(withPicturesUsed(member)), fileName(member.name, 'stk'));
