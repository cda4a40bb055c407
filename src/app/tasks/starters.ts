import type { ExampleGroup } from '../../../components/examples/gallery.ts';
import { msg } from '../../i18n/words.ts';
import { newStory } from '../../scene/new-scene.ts';
import type { Story } from '../../scene/types.ts';
import type { Summary } from '../../storage/records.ts';
import { TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import type { Autosave } from '../keeping/autosave.ts';
import { exampleGroups } from '../examples/groups.ts';

export interface StarterGroup extends Omit<ExampleGroup, 'stories'> {
  readonly starters: readonly Starter[];
}

/** One that is kept on this tablet is read only when it is seen or chosen. */
export interface Starter {
  readonly name: string;
  readonly note?: string;
  readonly story?: Story;
  readonly kept?: Summary;
}

/** All that a task can start from. The first group has a little of each, for the fewest taps. */
export async function starterGroups({ library, onStage }: Autosave): Promise<StarterGroup[]> {
  const { stories, shelves } = await library.catalogue();
  const kept = (summary: Summary): Starter => ({
    name: summary.name,
    note: shelves.find(({ id }) => id === summary.shelfId)?.name,
    kept: summary,
  });
  const isTeachers = ({ shelfId }: Summary) => shelfId === TEACHER_SHELF_ID;
  const examples = exampleGroups({ offersGames: true, basicsOnly: false }).map((group) => ({
    ...group,
    starters: group.stories.map((story) => ({ name: story.name, story })),
  }));
  const isWorkedOn = stories.some(({ id }) => id === onStage.id);
  const groups: StarterGroup[] = [
    {
      icon: 'ph:star',
      label: msg('Start here'),
      starters: [
        { name: msg('Empty stage'), story: { ...newStory(), name: msg('Our task') } },
        ...(isWorkedOn
          ? [{ name: onStage.story.name, note: msg('On stage'), story: onStage.story }]
          : []),
        ...examples.slice(0, 2).flatMap(({ starters }) => starters.slice(0, 5)),
      ],
    },
    ...examples,
    {
      icon: 'ph:books',
      label: msg('On this tablet'),
      // A class's copies of one task would bury all else.
      starters: stories
        .filter((each) => each.removedAt === undefined)
        .sort((a, b) => +(!!a.task && !isTeachers(a)) - +(!!b.task && !isTeachers(b)))
        .map(kept),
    },
    {
      icon: 'ph:trash',
      label: msg('Bin'),
      starters: stories
        .filter((each) => isTeachers(each) && each.removedAt !== undefined)
        .map(kept),
    },
  ];
  return groups.filter(({ starters }) => starters.length > 0);
}
