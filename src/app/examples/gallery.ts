import { html } from 'lit';
import '../../../components/examples/gallery.ts';
import type { ExampleGroup } from '../../../components/examples/gallery.ts';
import type { Editor } from '../../editor/editor.ts';
import { challengesOffered, STORIES } from '../../examples/catalogue.ts';
import { storyOf, type Example } from '../../examples/example.ts';
import { GAMES } from '../../examples/games.ts';
import { msg } from '../../i18n/words.ts';
import type { Story } from '../../scene/types.ts';
import type { Keeping } from '../keeping/connect.ts';
import { Layer } from '../layer.ts';

const layer = new Layer();

const storiesOf = (examples: Record<string, Example>) => Object.values(examples).map(storyOf);

/** A chosen example goes on the shelf as the child's own copy, and on stage. */
export function showGallery(
  keeping: Keeping,
  { offersGames, basicsOnly }: Pick<Editor, 'offersGames' | 'basicsOnly'>,
): void {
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

  function choose({ detail }: CustomEvent<Story>) {
    layer.hide();
    void keeping.addStory(detail, { open: true });
  }

  layer.show(
    html`<sm-example-gallery
      .groups=${groups}
      @sm-choose=${choose}
      @sm-close=${layer.hide}
    ></sm-example-gallery>`,
  );
}
