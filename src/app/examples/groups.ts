import type { ExampleGroup } from '../../../components/examples/gallery.ts';
import type { Editor } from '../../editor/editor.ts';
import { challengesOffered, STORIES } from '../../examples/catalogue.ts';
import { storyOf, type Example } from '../../examples/example.ts';
import { GAMES } from '../../examples/games.ts';
import { msg } from '../../i18n/words.ts';

export type Offered = Pick<Editor, 'offersGames' | 'basicsOnly'>;

const storiesOf = (examples: Record<string, Example>) => Object.values(examples).map(storyOf);

export function exampleGroups({ offersGames, basicsOnly }: Offered): ExampleGroup[] {
  const groups: ExampleGroup[] = [
    { icon: 'ph:book-open', label: msg('Stories'), stories: storiesOf(STORIES) },
    {
      icon: 'ph:puzzle-piece',
      label: msg('Challenges'),
      stories: challengesOffered(basicsOnly).map(storyOf),
    },
  ];
  if (offersGames)
    groups.push({ icon: 'ph:game-controller', label: msg('Games'), stories: storiesOf(GAMES) });
  return groups;
}
